/* The tiger's clips. Legs work in the plane of the walk: x is ahead and y is up. */
#include "model/builtin/builtin.h"
#include "model/builtin/tiger.h"

static const float walk_seconds = 0.95f;
static const float stance = 0.62f; /* The share of the cycle for which a paw is down. */

static vec2s side_view(int bone) {
    vec3s joint = puppet_joint(&tiger_puppet, bone);
    return (vec2s){{joint.z, joint.y}};
}

/* From a bone's joint to the next, at rest. */
static vec2s span_of(int bone) {
    return glms_vec2_sub(side_view(bone + 1), side_view(bone));
}

/* Radians back from straight down. */
static float swing_of(vec2s limb) {
    return atan2f(-limb.x, -limb.y);
}

/* By the law of cosines: the angle between sides a and b. */
static float corner(float a, float b, float opposite) {
    return acosf(glm_clamp((a * a + b * b - opposite * opposite) / (2 * a * b), -1, 1));
}

/* Bends a leg so that its paw is `moved` from its place at rest, with the cannon and the paw swung
 * back by so many degrees. Set hips_rise first. */
static void place_paw(posture *now, int top, vec2s moved, float cannon, float paw) {
    vec2s upper = span_of(top + LEG_UPPER), lower = span_of(top + LEG_LOWER);
    vec2s reach = glms_vec2_add(glms_vec2_sub(side_view(top + LEG_PAW), side_view(top)), moved);
    reach = glms_vec2_sub(reach, glms_vec2_rotate(span_of(top + LEG_CANNON), -glm_rad(cannon)));
    reach.y -= now->hips_rise;

    float a = glms_vec2_norm(upper), b = glms_vec2_norm(lower), c = glms_vec2_norm(reach);
    float fold = copysignf(1, swing_of(upper) - swing_of(lower)); /* Elbows point back. */
    const float swings[LEG_BONES] = {
        glm_deg(swing_of(reach) + fold * corner(a, c, b) - swing_of(upper)),
        glm_deg(swing_of(reach) - fold * corner(b, c, a) - swing_of(lower)), cannon, paw};
    for (int i = 0; i < LEG_BONES; i++) now->turns[top + i].x = swings[i] - (i ? swings[i - 1] : 0);
}

/* The paw lands at phase 0, and then goes back at exactly the walk's speed. */
static void step(posture *now, int top, float phase, float curl) {
    float travel = BUILTIN_TIGER_SPEED * walk_seconds * stance;
    phase -= floorf(phase);
    float swing = fmaxf(phase - stance, 0) / (1 - stance), raised = sinf(GLM_PIf * swing);
    float back = phase < stance ? phase / stance : 1 - glm_smooth(swing) + 0.07f * wave(swing);
    float curled = curl * raised * (1 - swing);
    place_paw(now, top, (vec2s){{travel * (0.5f - back), 0.11f * raised}}, 50 * back - 22 + curled,
              curled);
}

static void lash(posture *now, float sweep, float phase) {
    for (int i = 0; i < TIGER_TAIL_BONES; i++) {
        float late = phase - 0.16f * (float)i;
        now->turns[TIGER_TAIL + i] = (vec3s){{3 * wave(2 * late), sweep * wave(late), 0}};
    }
}

/* A cat's four beats: left hind, left fore, right hind, right fore. */
static void walk(posture *now, float phase) {
    now->hips_rise = -0.045f + 0.007f * wave(2 * phase - 0.5f);
    now->turns[TIGER_HIPS] = (vec3s){{0, -3 * wave(phase + 0.25f), 4 * wave(phase)}};
    now->turns[TIGER_CHEST].z = 3 * wave(phase - 0.22f);
    now->turns[TIGER_NECK] = (vec3s){{4 + 2 * wave(2 * phase), 3 * wave(phase), 0}};
    now->turns[TIGER_HEAD] =
        (vec3s){{-2 * wave(2 * phase), -2 * wave(phase), -3 * wave(phase - 0.22f)}};
    for (int side = SIDE_RIGHT; side <= SIDE_LEFT; side += 2) {
        float own = side == SIDE_LEFT ? phase : phase + 0.5f;
        step(now, tiger_bone_on(side, TIGER_HINDLEG), own, 45);
        step(now, tiger_bone_on(side, TIGER_FORELEG), own - 0.22f, 115);
    }
    lash(now, 11, phase);
}

static void idle(posture *now, float phase) {
    float glance = pulse(phase, 0.3f, 0.22f) - pulse(phase, 0.75f, 0.22f);
    now->hips_rise = -0.012f + 0.006f * wave(2 * phase);
    now->turns[TIGER_NECK].y = now->turns[TIGER_HEAD].y = 16 * glance;
    now->turns[TIGER_EAR].z = -25 * pulse(phase, 0.15f, 0.03f);
    now->blink = pulse(phase, 0.52f, 0.03f);
    for (int side = SIDE_RIGHT; side <= SIDE_LEFT; side += 2) {
        vec2s apart = {{0.06f * (float)side, 0}};
        place_paw(now, tiger_bone_on(side, TIGER_FORELEG), apart, 0, 0);
        place_paw(now, tiger_bone_on(side, TIGER_HINDLEG), glms_vec2_negate(apart), 0, 0);
    }
    lash(now, 14, 2 * phase);
}

void tiger_motions_add(model *tiger) {
    puppet_record(&tiger_puppet, tiger, "Idle", 6, idle);
    puppet_record(&tiger_puppet, tiger, "Walk", walk_seconds, walk);
}
