/* The tiger's bones and body. */
#include "model/builtin/tiger.h"

#include "model/builtin/builtin.h"
#include "model/builtin/loft.h"
#include "model/builtin/shapes.h"
#include "support/memory.h"

enum {
    BARE,
    COAT,
    FACE
};

enum {
    COLOR_PALE = 0xfff5e0,
    COLOR_INK = 0x221818,
    COLOR_NOSE = 0xc9706a,
    COLOR_IRIS = 0xe8c53a
};

static const puppet_bone bones[TIGER_RIGHT_SIDE] = {
    [TIGER_BACK] = {"Back", TIGER_ROOT, {{0, 0.92f, 0}}},
    [TIGER_HIPS] = {"Hips", TIGER_BACK, {{0, 0.92f, -0.52f}}},
    [TIGER_CHEST] = {"Chest", TIGER_BACK, {{0, 0.95f, 0.52f}}},
    [TIGER_NECK] = {"Neck", TIGER_CHEST, {{0, 0.92f, 0.68f}}},
    [TIGER_HEAD] = {"Head", TIGER_NECK, {{0, 1.02f, 0.9f}}},
    [TIGER_EYES] = {"Eyes", TIGER_HEAD, {{0, 1.1f, 1.13f}}},
    [TIGER_TAIL] = {"Tail", TIGER_HIPS, {{0, 0.93f, -0.74f}}},
    {"TailMiddle", TIGER_TAIL, {{0, 0.66f, -1.02f}}},
    {"TailTip", TIGER_TAIL + 1, {{0, 0.52f, -1.28f}}},
    [TIGER_EAR] = {"Ear", TIGER_HEAD, {{0.135f, 1.17f, 0.96f}}},
    [TIGER_FORELEG] = {"Shoulder", TIGER_BACK, {{0.155f, 0.95f, 0.52f}}},
    {"Elbow", TIGER_FORELEG, {{0.155f, 0.54f, 0.36f}}},
    {"Wrist", TIGER_FORELEG + 1, {{0.155f, 0.2f, 0.44f}}},
    {"Forepaw", TIGER_FORELEG + 2, {{0.155f, 0.06f, 0.47f}}},
    [TIGER_HINDLEG] = {"Thigh", TIGER_BACK, {{0.145f, 0.92f, -0.52f}}},
    {"Knee", TIGER_HINDLEG, {{0.145f, 0.58f, -0.38f}}},
    {"Hock", TIGER_HINDLEG + 1, {{0.145f, 0.3f, -0.64f}}},
    {"Hindpaw", TIGER_HINDLEG + 2, {{0.145f, 0.06f, -0.58f}}},
};

const puppet tiger_puppet = {bones, TIGER_EAR, TIGER_RIGHT_SIDE, TIGER_BACK, TIGER_EYES};

/* An oval of a part that runs along the tiger, for a pen tipped forward. */
#define SLICE(ahead, height, half_width, half_height)                                              \
    {                                                                                              \
        {{0, ahead, -(height)}}, {                                                                 \
            { half_width, half_height }                                                            \
        }                                                                                          \
    }
/* An oval of a leg, for a pen turned to have +Z inward, where the fur is pale. */
#define RING(height, ahead, half_width, half_depth)                                                \
    {                                                                                              \
        {{ahead, height, 0}}, {                                                                    \
            { half_depth, half_width }                                                             \
        }                                                                                          \
    }

static void trunk(pen p) {
    static const oval body[] = {SLICE(-0.8f, 0.87f, 0, 0),
                                SLICE(-0.74f, 0.86f, 0.13f, 0.14f),
                                SLICE(-0.55f, 0.84f, 0.205f, 0.215f),
                                SLICE(-0.28f, 0.81f, 0.2f, 0.225f),
                                SLICE(0, 0.77f, 0.235f, 0.26f),
                                SLICE(0.28f, 0.77f, 0.245f, 0.295f),
                                SLICE(0.52f, 0.81f, 0.225f, 0.295f),
                                SLICE(0.72f, 0.91f, 0.185f, 0.225f),
                                SLICE(0.92f, 1, 0.165f, 0.175f),
                                SLICE(1, 1.02f, 0, 0)};
    static const oval tail[] = {
        SLICE(-1.56f, 0.66f, 0, 0),           SLICE(-1.52f, 0.63f, 0.042f, 0.05f),
        SLICE(-1.4f, 0.54f, 0.043f, 0.048f),  SLICE(-1.24f, 0.52f, 0.042f, 0.044f),
        SLICE(-1.04f, 0.64f, 0.042f, 0.056f), SLICE(-0.88f, 0.84f, 0.046f, 0.068f),
        SLICE(-0.74f, 0.93f, 0.062f, 0.065f), SLICE(-0.62f, 0.94f, 0, 0)};
    p = pen_tip(pen_with(p, COAT, 0xffffff), 90);
    skin spine = {
        4, {TIGER_NECK, TIGER_CHEST, TIGER_BACK, TIGER_HIPS}, {0.72f, 0.3f, -0.3f}, 0.18f};
    shape_loft(pen_skin(p, spine), body, COUNT_OF(body), 1);
    skin lash = {4,
                 {TIGER_HIPS, TIGER_TAIL, TIGER_TAIL + 1, TIGER_TAIL + 2},
                 {-0.76f, -1.02f, -1.28f},
                 0.1f};
    shape_loft(pen_skin(p, lash), tail, COUNT_OF(tail), 1.3f);
    shape_blob(pen_with(pen_fixed_to(p, TIGER_TAIL + 2), BARE, 0), COLOR_INK,
               xyz(0, -1.53f, -0.645f), xyz(0.047f, 0.058f, 0.056f));
}

static void leg(pen p, int side, int top, const oval *rings, int count) {
    const puppet_bone *joints = &bones[top];
    int first = tiger_bone_on(side, top);
    skin chain = {4,
                  {first, first + 1, first + 2, first + 3},
                  {joints[LEG_LOWER].joint.y, joints[LEG_CANNON].joint.y, 0.08f},
                  0.07f};
    p = pen_at(p, joints->joint.x, 0, 0);
    shape_loft(pen_skin(pen_turn(pen_with(p, COAT, 0xffffff), -90), chain), rings, count, 1.35f);

    p = pen_at(pen_fixed_to(p, first + LEG_PAW), 0, 0, joints[LEG_PAW].joint.z);
    shape_blob(p, COLOR_PALE, xyz(0, 0.055f, 0.025f), xyz(0.082f, 0.055f, 0.102f));
    for (int toe = 0; toe < 4; toe++) {
        float across = (float)toe - 1.5f;
        shape_blob(p, COLOR_PALE, xyz(0.038f * across, 0.034f, 0.115f - 0.02f * fabsf(across)),
                   xyz(0.025f, 0.034f, 0.04f));
    }
}

static void legs(pen p, int side) {
    static const oval fore[] = {
        RING(0.03f, 0.47f, 0, 0),           RING(0.08f, 0.47f, 0.064f, 0.068f),
        RING(0.2f, 0.445f, 0.062f, 0.066f), RING(0.38f, 0.41f, 0.075f, 0.088f),
        RING(0.56f, 0.4f, 0.092f, 0.122f),  RING(0.76f, 0.46f, 0.112f, 0.165f),
        RING(0.94f, 0.5f, 0.07f, 0.125f),   RING(1.03f, 0.5f, 0, 0)};
    static const oval hind[] = {RING(0.03f, -0.58f, 0, 0),
                                RING(0.08f, -0.585f, 0.058f, 0.062f),
                                RING(0.2f, -0.615f, 0.05f, 0.056f),
                                RING(0.32f, -0.625f, 0.054f, 0.072f),
                                RING(0.46f, -0.52f, 0.07f, 0.115f),
                                RING(0.62f, -0.48f, 0.1f, 0.18f),
                                RING(0.8f, -0.52f, 0.112f, 0.205f),
                                RING(0.95f, -0.53f, 0.06f, 0.135f),
                                RING(1, -0.53f, 0, 0)};
    leg(p, side, TIGER_FORELEG, fore, COUNT_OF(fore));
    leg(p, side, TIGER_HINDLEG, hind, COUNT_OF(hind));
}

static void head(pen p) {
    const float nape = 0.82f, length = 0.48f;
    static const oval skull[] = {SLICE(0, 1.03f, 0, 0),
                                 SLICE(0.04f, 1.03f, 0.14f, 0.14f),
                                 SLICE(0.14f, 1.025f, 0.205f, 0.19f),
                                 SLICE(0.25f, 1.03f, 0.18f, 0.17f),
                                 SLICE(0.335f, 1.01f, 0.115f, 0.118f),
                                 SLICE(0.41f, 0.99f, 0.085f, 0.082f),
                                 SLICE(0.465f, 0.985f, 0.06f, 0.06f),
                                 SLICE(0.48f, 0.985f, 0, 0)};
    p = pen_fixed_to(p, TIGER_HEAD);
    shape_loft(pen_tip(pen_at(pen_with(p, FACE, 0xffffff), 0, 0, nape), 90), skull, COUNT_OF(skull),
               1 / length);
    shape_blob(p, COLOR_PALE, xyz(0, 0.905f, 1.2f), xyz(0.062f, 0.04f, 0.08f));
    shape_blob(p, COLOR_INK, xyz(0, 0.93f, 1.225f), xyz(0.066f, 0.014f, 0.066f));
    shape_prism(pen_tip(pen_at(pen_color(p, COLOR_NOSE), 0, 1.015f, 1.3f), -15), -0.03f, 0.012f,
                POINTS({{0, -0.028f}}, {{0.04f, 0.014f}}, {{0, 0.022f}}, {{-0.04f, 0.014f}}));
}

/* The left half; `p` mirrors it for the right. */
static void face(pen p, int side) {
    p = pen_color(pen_fixed_to(p, TIGER_HEAD), COLOR_PALE);
    shape_blob(p, COLOR_PALE, xyz(0.042f, 0.968f, 1.255f), xyz(0.052f, 0.043f, 0.055f));
    for (int i = 0; i < 4; i++) {
        pen ruff = pen_roll(pen_turn(pen_at(p, 0.06f, 1.01f, 1.01f), 18), -108 - 16 * (float)i);
        shape_lock(pen_scale(ruff, 1, 1, 1.3f), 0.07f, 0.2f - 0.008f * (float)i);
        pen whisker = pen_roll(pen_turn(pen_at(p, 0.07f, 0.97f, 1.27f), 15), -80 - 11 * (float)i);
        shape_lock(whisker, 0.002f, 0.17f);
    }

    pen eye =
        pen_roll(pen_turn(pen_at(pen_fixed_to(p, TIGER_EYES), 0.083f, 1.097f, 1.14f), 32), 16);
    shape_blob(eye, COLOR_INK, xyz(0, 0, 0), xyz(0.04f, 0.025f, 0.022f));
    shape_blob(eye, COLOR_IRIS, xyz(-0.002f, 0, 0.009f), xyz(0.023f, 0.018f, 0.018f));
    shape_blob(eye, COLOR_INK, xyz(-0.005f, 0.001f, 0.021f), xyz(0.01f, 0.011f, 0.008f));

    /* Black behind, with the white spot that a rider sees. */
    vec3s root = bones[TIGER_EAR].joint;
    pen ear = pen_at(pen_fixed_to(p, tiger_bone_on(side, TIGER_EAR)), root.x, root.y, root.z);
    ear = pen_at(pen_roll(pen_turn(ear, 20), -24), 0, 0.022f, 0);
    shape_blob(ear, COLOR_INK, xyz(0, 0, 0), xyz(0.058f, 0.068f, 0.026f));
    shape_blob(ear, COLOR_PALE, xyz(0, -0.006f, 0.014f), xyz(0.042f, 0.052f, 0.018f));
    shape_blob(ear, COLOR_PALE, xyz(0, 0.022f, -0.018f), xyz(0.03f, 0.015f, 0.01f));
}

static void add_materials(workshop *shop) {
    model *tiger = shop->model;
    tiger->textures = allocate(tiger->texture_count = 2, sizeof *tiger->textures);
    tiger->textures[0] = pattern_texture(pattern_tiger_coat, "tiger coat", 512);
    tiger->textures[1] = pattern_texture(pattern_tiger_face, "tiger face", 256);
    const vec4s white = {{1, 1, 1, 1}};
    workshop_add_material(shop, (model_material){.color = white, .texture = MODEL_NONE}, 1);
    workshop_add_material(shop, (model_material){.color = white, .texture = 0}, 1.45f);
    workshop_add_material(shop, (model_material){.color = white, .texture = 1}, 1);
}

void builtin_tiger(model *tiger) {
    workshop shop;
    pen p = workshop_open(&shop, tiger, "Tiger");
    add_materials(&shop);
    trunk(p);
    head(p);
    for (int side = SIDE_RIGHT; side <= SIDE_LEFT; side += 2) {
        pen half = pen_scale(p, (float)side, 1, 1);
        face(half, side);
        legs(half, side);
    }
    puppet_bind(&tiger_puppet, tiger);
    tiger_motions_add(tiger);
}
