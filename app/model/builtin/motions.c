#include "model/builtin/motions.h"

#include "model/builtin/builtin.h"
#include "model/builtin/skeleton.h"

typedef struct gait {
    float seconds, speed;
    float stance;    /* The share of the cycle for which a foot is down. */
    float reach;     /* How far ahead of its place at rest a foot lands. */
    float lift;      /* Of a swinging foot. */
    float heel_turn; /* As the foot leaves the ground. */
    float crouch, bounce, lean, arm_swing, elbow;
} gait;

static const gait walking = {.seconds = 0.7f,
                             .speed = BUILTIN_WALK_SPEED,
                             .stance = 0.54f,
                             .reach = 0.25f,
                             .lift = 0.07f,
                             .heel_turn = 42,
                             .crouch = 0.033f,
                             .bounce = 0.022f,
                             .lean = 4,
                             .arm_swing = 30,
                             .elbow = 24};

static const gait running = {.seconds = 0.54f,
                             .speed = BUILTIN_RUN_SPEED,
                             .stance = 0.25f,
                             .reach = 0.24f,
                             .lift = 0.24f,
                             .heel_turn = 58,
                             .crouch = 0.06f,
                             .bounce = -0.035f,
                             .lean = 17,
                             .arm_swing = 55,
                             .elbow = 80};

/* Sets a turn as for the left side, mirrored for the right. */
static void turn(posture *now, int side, int left_bone, float x, float y, float z) {
    now->turns[bone_on(side, left_bone)] = (vec3s){{x, y * (float)side, z * (float)side}};
}

/* Bends a leg so that its toes are `ahead` of their place at rest and `above` the ground, with the
 * heel raised by `heel` degrees. Thigh and shin are equally long. Set the hips first. */
static void place_foot(posture *now, int side, float ahead, float above, float heel) {
    float ankle = skeleton_joint(BONE_FOOT).y, hip = skeleton_joint(BONE_THIGH).y;
    vec2s from_toes = glms_vec2_rotate((vec2s){{-TOE_REACH, ankle}}, -glm_rad(heel));
    float forward = TOE_REACH + ahead + from_toes.x;
    float down = hip + now->hips_rise - above - from_toes.y;
    float bend = glm_deg(acosf(fminf(hypotf(forward, down) / (hip - ankle), 1)));
    float thigh = -glm_deg(atan2f(forward, down)) - bend;
    turn(now, side, BONE_THIGH, thigh - now->turns[BONE_HIPS].x, 0, 0);
    turn(now, side, BONE_SHIN, 2 * bend, 0, 0);
    turn(now, side, BONE_FOOT, heel - thigh - 2 * bend, 0, 0);
}

/* A foot on the ground goes back at exactly the gait's speed. It lands at phase 0. */
static void step(posture *now, const gait *style, int side, float phase) {
    float stride = style->speed * style->seconds, travel = stride * style->stance;
    if (phase < style->stance) {
        float push =
            glm_smoothstep(0.45f, 1.15f, phase / style->stance) / glm_smoothstep(0.45f, 1.15f, 1);
        place_foot(now, side, style->reach - stride * phase, 0, style->heel_turn * push);
        return;
    }
    float swing = (phase - style->stance) / (1 - style->stance);
    float follow_through = 0.5f * style->lift * wave(swing);
    float ahead = style->reach - travel * (1 - glm_smooth(swing)) - follow_through;
    float heel = style->heel_turn *
                 (1 - glm_smoothstep(0.2f, 0.9f, swing) + 0.6f * wave(swing) * (1 - swing));
    place_foot(now, side, ahead, style->lift * sinf(GLM_PIf * swing), heel);
}

/* Each length of the tail follows the one before it a little late. */
static void wag(posture *now, float lift, float curl, float sweep, float phase) {
    for (int i = 0; i < 3; i++) {
        float late = phase - 0.14f * (float)i;
        now->turns[BONE_TAIL + i] =
            (vec3s){{(i ? curl : lift) + 4 * wave(2 * late), sweep * wave(late), 0}};
    }
}

static void flutter(posture *now, float lift, float phase) {
    now->turns[BONE_SCARF] = (vec3s){{lift * (1 + 0.15f * wave(phase)), 0, 3 * wave(phase)}};
    now->turns[BONE_SCARF_END].x = -18 + 0.4f * lift + (4 + 0.5f * lift) * wave(phase - 0.25f);
}

static void travel(posture *now, const gait *style, float phase) {
    float mid_stance = style->stance / 2;
    float bob = wave(2 * (phase - mid_stance) + 0.25f), twist = wave(phase + 0.3f);
    now->hips_rise = -style->crouch + style->bounce * bob;
    now->turns[BONE_HIPS].x = 0.5f * style->lean;
    now->turns[BONE_SPINE] = (vec3s){{0.5f * style->lean, 0.1f * style->arm_swing * twist, 0}};
    now->turns[BONE_CHEST] = (vec3s){{bob, 0.15f * style->arm_swing * twist, 2 * wave(phase)}};
    now->turns[BONE_HEAD] = (vec3s){{-0.8f * style->lean + 1.5f * wave(2 * phase),
                                     -0.2f * style->arm_swing * twist, -wave(phase)}};
    for (int side = SIDE_RIGHT; side <= SIDE_LEFT; side += 2) {
        float own = side == SIDE_LEFT ? phase : fmodf(phase + 0.5f, 1);
        step(now, style, side, own);
        turn(now, side, BONE_ARM, style->arm_swing * wave(own + 0.3f), 0, 15);
        turn(now, side, BONE_FOREARM, -style->elbow + 14 * wave(own + 0.2f), 0, 0);
        turn(now, side, BONE_EAR, -style->lean + 5 * wave(2 * phase - 0.2f), 0, 0);
    }
    wag(now, -20 + style->lean, 38 - 1.3f * style->lean, 15, phase);
    flutter(now, 2.2f * style->lean, 2 * phase);
}

static void walk(posture *now, float phase) {
    travel(now, &walking, phase);
}

static void run(posture *now, float phase) {
    travel(now, &running, phase);
}

/* Breathing, with feet planted. */
static void stand(posture *now, float breath) {
    now->hips_rise = -0.014f + 0.007f * wave(breath);
    now->turns[BONE_CHEST].x = -1.5f - 1.5f * wave(breath - 0.1f);
    for (int side = SIDE_RIGHT; side <= SIDE_LEFT; side += 2) {
        place_foot(now, side, 0.05f * (float)side, 0, 0);
        turn(now, side, BONE_ARM, 4, 0, 17 + 2 * wave(breath - 0.15f));
        turn(now, side, BONE_FOREARM, -20 - 3 * wave(breath - 0.25f), 0, 0);
    }
    flutter(now, 2, breath);
}

static void idle(posture *now, float phase) {
    stand(now, 2 * phase);
    float glance = pulse(phase, 0.3f, 0.22f) - pulse(phase, 0.72f, 0.22f);
    now->turns[BONE_HEAD] = (vec3s){{wave(2 * phase - 0.2f), 22 * glance, -4 * glance}};
    now->turns[BONE_SPINE].y = 4 * glance;
    turn(now, SIDE_LEFT, BONE_EAR, 0, 0, -22 * pulse(phase, 0.15f, 0.035f));
    turn(now, SIDE_RIGHT, BONE_EAR, 0, 0, -22 * pulse(phase, 0.6f, 0.035f));
    now->blink = pulse(phase, 0.5f, 0.03f);
    wag(now, -22, 38, 20, 2 * phase + 0.3f);
}

static void greet(posture *now, float phase) {
    stand(now, phase);
    now->turns[BONE_SPINE].z = -5;
    now->turns[BONE_HEAD] = (vec3s){{-4, 0, -7 + 2 * wave(2 * phase - 0.2f)}};
    turn(now, SIDE_RIGHT, BONE_ARM, -20, 0, 100 + 7 * wave(2 * phase));
    turn(now, SIDE_RIGHT, BONE_FOREARM, -15, 0, 42 + 26 * wave(2 * phase - 0.1f));
    wag(now, -15, 38, 24, 2 * phase);
}

/* Held for as long as the hero is in the air. */
static void jump(posture *now, float phase) {
    float drift = wave(phase);
    now->turns[BONE_SPINE].x = 5;
    now->turns[BONE_HEAD].x = -8;
    place_foot(now, SIDE_LEFT, 0.16f + 0.03f * drift, 0.24f, 22);
    place_foot(now, SIDE_RIGHT, -0.28f - 0.03f * drift, 0.08f, 62);
    for (int side = SIDE_RIGHT; side <= SIDE_LEFT; side += 2) {
        turn(now, side, BONE_ARM, 22 * (float)side, 0, 62 + 8 * drift);
        turn(now, side, BONE_FOREARM, -40, 0, 10 * wave(phase - 0.15f));
        turn(now, side, BONE_EAR, -16, 0, -8 - 4 * drift);
    }
    wag(now, 4, 18, 7, phase);
    flutter(now, 50, 2 * phase);
}

void motions_add(model *hero) {
    puppet_record(&hero_puppet, hero, "Idle", 5, idle);
    puppet_record(&hero_puppet, hero, "Walk", walking.seconds, walk);
    puppet_record(&hero_puppet, hero, "Run", running.seconds, run);
    puppet_record(&hero_puppet, hero, "Jump", 0.8f, jump);
    puppet_record(&hero_puppet, hero, "Wave", 1.2f, greet);
}
