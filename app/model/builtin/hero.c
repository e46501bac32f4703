/* The hero's body: a fox in a tunic and scarf, with a shield on its back. */
#include "model/builtin/builtin.h"

#include "model/builtin/motions.h"
#include "model/builtin/palette.h"
#include "model/builtin/shapes.h"
#include "model/builtin/skeleton.h"

enum {
    COLOR_FUR = 0xee7d2e,
    COLOR_CREAM = 0xfff3df,
    COLOR_SOOT = 0x43302f,
    COLOR_EYE = 0x1f1a24,
    COLOR_TUNIC = 0x2c7f9b,
    COLOR_BREECHES = 0x3b4660,
    COLOR_LEATHER = 0x7d4e30
};

static pen at_joint(pen p, int bone) {
    vec3s joint = skeleton_joint(bone);
    return pen_at(p, joint.x, joint.y, joint.z);
}

static void ear(pen p) {
    p = pen_scale(pen_roll(p, -17), 1, 1, 0.55f);
    shape_lathe(pen_color(p, COLOR_FUR), 12,
                POINTS({{0, -0.05f}}, {{0.09f, -0.05f}}, {{0.105f, 0.04f}}, {{0.09f, 0.11f}},
                       {{0.066f, 0.17f}}, {{0, 0.17f}}));
    shape_lathe(pen_color(p, COLOR_SOOT), 12,
                POINTS({{0, 0.17f}}, {{0.066f, 0.17f}}, {{0.034f, 0.235f}}, {{0, 0.282f}}));
    shape_lock(pen_tip(pen_at(pen_color(p, COLOR_CREAM), 0, 0.02f, 0.065f), -4), 0.065f, 0.18f);
}

static void head(pen p) {
    p = pen_fixed_to(p, BONE_HEAD);
    shape_blob(p, COLOR_FUR, xyz(0, 1.41f, 0), xyz(0.245f, 0.21f, 0.22f));
    shape_blob(p, COLOR_CREAM, xyz(0, 1.335f, 0.045f), xyz(0.235f, 0.125f, 0.185f));
    pen snout = pen_scale(pen_tip(pen_at(p, 0, 1.345f, 0.14f), 92), 1, 1, 0.72f);
    const vec2s muzzle[] = {{{0, 0}},          {{0.12f, 0}},    {{0.09f, 0.09f}},
                            {{0.055f, 0.17f}}, {{0.03f, 0.2f}}, {{0, 0.21f}}};
    shape_lathe(pen_color(snout, COLOR_CREAM), 14, muzzle, 6);
    shape_lathe(pen_scale(pen_tip(pen_at(pen_color(snout, COLOR_FUR), 0, 0, -0.05f), 10), 0.7f,
                          0.98f, 0.85f),
                14, muzzle, 6);
    shape_blob(p, COLOR_EYE, xyz(0, 1.358f, 0.342f), xyz(0.034f, 0.026f, 0.026f));
    shape_lock(pen_tip(pen_at(pen_color(p, COLOR_FUR), 0, 1.58f, 0.04f), 35), 0.05f, 0.11f);
}

/* The left half of the face; `p` mirrors it for the right. */
static void face(pen p, int side) {
    pen cheek = pen_at(pen_fixed_to(pen_color(p, COLOR_CREAM), BONE_HEAD), 0.16f, 1.345f, 0.035f);
    shape_lock(pen_roll(cheek, -92), 0.075f, 0.17f);
    shape_lock(pen_roll(cheek, -122), 0.06f, 0.14f);
    ear(at_joint(pen_fixed_to(p, bone_on(side, BONE_EAR)), BONE_EAR));

    pen eye = pen_turn(pen_at(pen_fixed_to(p, BONE_EYES), 0.098f, 1.44f, 0.192f), 24);
    shape_blob(eye, COLOR_EYE, xyz(0, 0, 0), xyz(0.033f, 0.046f, 0.02f));
    shape_blob(eye, COLOR_WHITE, xyz(0.009f * (float)side, 0.018f, 0.015f),
               xyz(0.011f, 0.012f, 0.007f));
    pen brow = pen_turn(pen_at(pen_fixed_to(p, BONE_HEAD), 0.092f, 1.515f, 0.171f), 24);
    shape_blob(pen_tip(brow, -30), COLOR_CREAM, xyz(0, 0, 0), xyz(0.032f, 0.016f, 0.012f));
}

/* Lets the thighs carry the tunic's skirt, so that a raised knee does not come through it. */
static void drape(model_mesh *mesh, uint32_t first) {
    const float waist = 0.74f, hem = 0.62f;
    for (model_vertex *v = mesh->vertices + first; v < mesh->vertices + mesh->vertex_count; v++) {
        if (v->position.y >= waist) continue;
        float legs = 0.55f * (1 - glm_smoothstep(hem, waist, v->position.y));
        float left = glm_smoothstep(-0.1f, 0.1f, v->position.x);
        const int bones[] = {BONE_THIGH, bone_on(SIDE_RIGHT, BONE_THIGH), BONE_HIPS};
        const float weights[] = {legs * left, legs * (1 - left), 1 - legs};
        for (int i = 0; i < 3; i++) {
            v->bones[i] = (uint16_t)bones[i];
            v->weights[i] = weights[i];
        }
    }
}

static void torso(pen p) {
    uint32_t first = pen_next_vertex(&p);
    p = pen_skin(p, (skin){3, {BONE_CHEST, BONE_SPINE, BONE_HIPS}, {1, 0.84f}, 0.09f});
    pen oval = pen_scale(p, 1, 1, 0.84f);
    shape_lathe(pen_color(oval, COLOR_TUNIC), 20,
                POINTS({{0, 0.64f}}, {{0.235f, 0.63f}}, {{0.208f, 0.72f}}, {{0.172f, 0.82f}},
                       {{0.182f, 0.92f}}, {{0.192f, 1.02f}}, {{0.178f, 1.11f}}, {{0.11f, 1.19f}},
                       {{0, 1.22f}}));
    shape_lathe(pen_color(oval, COLOR_GOLD), 20,
                POINTS({{0, 0.62f}}, {{0.245f, 0.615f}}, {{0.233f, 0.655f}}, {{0, 0.66f}}));
    shape_lathe(pen_color(oval, COLOR_LEATHER), 20,
                POINTS({{0, 0.785f}}, {{0.196f, 0.785f}}, {{0.186f, 0.85f}}, {{0, 0.85f}}));
    drape(p.shop->model->meshes, first);
    pen waist = pen_fixed_to(p, BONE_HIPS);
    shape_blob(waist, COLOR_GOLD, xyz(0, 0.818f, 0.16f), xyz(0.048f, 0.042f, 0.018f));
    shape_blob(waist, COLOR_LEATHER, xyz(-0.15f, 0.75f, 0.12f), xyz(0.058f, 0.064f, 0.046f));
}

static void scarf(pen p) {
    p = pen_fixed_to(pen_color(p, COLOR_CRIMSON), BONE_CHEST);
    shape_lathe(pen_tip(pen_at(p, 0, 1.185f, 0.005f), 8), 18,
                POINTS({{0, -0.06f}}, {{0.15f, -0.055f}}, {{0.185f, -0.03f}}, {{0.19f, 0.01f}},
                       {{0.165f, 0.045f}}, {{0, 0.07f}}));
    shape_lock(pen_scale(pen_tip(pen_at(p, 0, 1.15f, 0.14f), 170), 1, 1, 0.35f), 0.1f, 0.18f);

    pen end = pen_tip(pen_roll(at_joint(p, BONE_SCARF), 28), 35);
    end = pen_skin(end, (skin){2, {BONE_SCARF, BONE_SCARF_END}, {-0.2f}, 0.12f});
    shape_lathe(pen_scale(end, 1, 1, 0.25f), 8,
                POINTS({{0, -0.46f}}, {{0.07f, -0.38f}}, {{0.068f, -0.28f}}, {{0.06f, -0.2f}},
                       {{0.05f, -0.1f}}, {{0.035f, 0}}, {{0, 0.02f}}));
}

/* It bears the same sun as the castle's banners. */
static void shield(pen p) {
    p = pen_tip(pen_turn(pen_at(pen_fixed_to(p, BONE_CHEST), 0, 1, -0.165f), 180), -4);
    pen disc = pen_tip(p, 90);
    shape_lathe(
        pen_color(disc, COLOR_GOLD), 20,
        POINTS({{0, 0}}, {{0.175f, 0}}, {{0.175f, 0.035f}}, {{0.15f, 0.04f}}, {{0, 0.02f}}));
    shape_cylinder(pen_color(disc, COLOR_CREAM), 20, 0.15f, 0.044f);
    shape_blob(p, COLOR_CRIMSON, xyz(0, 0, 0.044f), xyz(0.052f, 0.052f, 0.035f));
    for (int i = 0; i < 8; i++)
        shape_prism(pen_roll(pen_color(p, COLOR_CRIMSON), 45 * (float)i), 0.03f, 0.05f,
                    POINTS({{-0.024f, 0.066f}}, {{0.024f, 0.066f}}, {{0, 0.132f}}));
}

static void tail(pen p) {
    p = pen_skin(pen_tip(at_joint(p, BONE_TAIL), -90),
                 (skin){3, {BONE_TAIL_TIP, BONE_TAIL_MIDDLE, BONE_TAIL}, {0.52f, 0.25f}, 0.16f});
    shape_lathe(pen_color(p, COLOR_FUR), 14,
                POINTS({{0, 0}}, {{0.045f, 0}}, {{0.06f, 0.1f}}, {{0.095f, 0.19f}},
                       {{0.13f, 0.29f}}, {{0.148f, 0.39f}}, {{0.146f, 0.48f}}, {{0.13f, 0.56f}},
                       {{0, 0.56f}}));
    shape_lathe(
        pen_color(p, COLOR_CREAM), 14,
        POINTS({{0, 0.56f}}, {{0.13f, 0.56f}}, {{0.098f, 0.65f}}, {{0.05f, 0.74f}}, {{0, 0.82f}}));
}

static void arm(pen p, int side) {
    int forearm = bone_on(side, BONE_FOREARM);
    p = pen_skin(pen_at(p, skeleton_joint(BONE_ARM).x, 0, 0),
                 (skin){2, {bone_on(side, BONE_ARM), forearm}, {0.89f}, 0.05f});
    shape_lathe(pen_color(p, COLOR_TUNIC), 12,
                POINTS({{0, 0.97f}}, {{0.074f, 0.96f}}, {{0.076f, 1.08f}}, {{0.055f, 1.135f}},
                       {{0, 1.16f}}));
    shape_lathe(pen_color(p, COLOR_FUR), 12,
                POINTS({{0, 0.76f}}, {{0.046f, 0.76f}}, {{0.052f, 0.84f}}, {{0.052f, 0.89f}},
                       {{0.055f, 0.94f}}, {{0.055f, 1}}, {{0, 1}}));
    p = pen_fixed_to(p, forearm);
    shape_lathe(pen_color(p, COLOR_LEATHER), 12,
                POINTS({{0, 0.73f}}, {{0.05f, 0.73f}}, {{0.066f, 0.81f}}, {{0, 0.81f}}));
    shape_blob(p, COLOR_SOOT, xyz(0, 0.685f, 0), xyz(0.056f, 0.07f, 0.064f));
    shape_blob(p, COLOR_SOOT, xyz(-0.018f, 0.7f, 0.055f), xyz(0.024f, 0.036f, 0.028f));
}

static void leg(pen p, int side) {
    int foot = bone_on(side, BONE_FOOT);
    skin bones = {
        3, {bone_on(side, BONE_THIGH), bone_on(side, BONE_SHIN), foot}, {0.41f, 0.11f}, 0.06f};
    p = pen_skin(pen_at(p, skeleton_joint(BONE_THIGH).x, 0, 0), bones);
    shape_lathe(pen_color(p, COLOR_BREECHES), 12,
                POINTS({{0, 0.28f}}, {{0.06f, 0.28f}}, {{0.069f, 0.36f}}, {{0.074f, 0.41f}},
                       {{0.08f, 0.47f}}, {{0.094f, 0.6f}}, {{0.085f, 0.72f}}, {{0, 0.77f}}));
    shape_lathe(pen_color(p, COLOR_LEATHER), 12,
                POINTS({{0, 0.04f}}, {{0.066f, 0.04f}}, {{0.062f, 0.11f}}, {{0.062f, 0.17f}},
                       {{0.072f, 0.27f}}, {{0, 0.27f}}));
    shape_lathe(pen_color(p, COLOR_CREAM), 12,
                POINTS({{0, 0.255f}}, {{0.08f, 0.255f}}, {{0.088f, 0.315f}}, {{0, 0.32f}}));
    pen boot = pen_scale(pen_at(pen_fixed_to(p, foot), 0, 0, 0.045f), 1, 1, 1.65f);
    shape_cylinder(pen_color(boot, COLOR_SOOT), 14, 0.08f, 0.025f);
    shape_lathe(pen_color(boot, COLOR_LEATHER), 14,
                POINTS({{0, 0.02f}}, {{0.077f, 0.02f}}, {{0.072f, 0.07f}}, {{0.048f, 0.11f}},
                       {{0, 0.125f}}));
}

void builtin_hero(model *hero) {
    workshop shop;
    pen p = workshop_open(&shop, hero, "Fox");
    workshop_add_material(&shop, (model_material){.color = {{1, 1, 1, 1}}, .texture = MODEL_NONE},
                          1);
    head(p);
    torso(p);
    scarf(p);
    shield(p);
    tail(p);
    for (int side = SIDE_RIGHT; side <= SIDE_LEFT; side += 2) {
        pen half = pen_scale(p, (float)side, 1, 1);
        face(half, side);
        arm(half, side);
        leg(half, side);
    }
    puppet_bind(&hero_puppet, hero);
    motions_add(hero);
}
