#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

#define LONGEST_JUMP 1.5f  /* Seconds in the air, after which the subject is taken to be flying. */
#define SKIMMING 0.1f      /* Metres of altitude that are only a capsule's gap above a slope. */
#define TALLEST_STEP 0.25f /* Metres. */

/* Takes the part of `rose` that is a jump out of it, and returns the rest. */
static float sit_out_jump(jib_follow_state *follow, const jib_frame *frame, float jump_height,
                          float rose) {
    const jib_subject *subject = &frame->subject;
    float altitude = subject->footing != JIB_FOOTING_AIR ? 0
                     : subject->altitude > 0             ? subject->altitude
                                                         : INFINITY;
    follow->air_time = altitude > SKIMMING ? minf(follow->air_time + frame->dt, LONGEST_JUMP) : 0;
    float limit = follow->air_time < LONGEST_JUMP ? minf(jump_height, altitude) : 0;

    /* Ground that comes up under a low hop is a stair, and is smoothed as one. */
    float before = follow->jumped;
    float ledge = before > TALLEST_STEP ? maxf(before + minf(rose, 0) - limit, 0) : 0;
    follow->jumped = clampf(before + rose, 0, limit);
    follow->landing.offset -= ledge;
    return rose - (follow->jumped - before) - ledge;
}

/* At a steady speed a spring trails by 2 v / w. Leading it by just that leaves a ramp with no lag,
 * and still spreads a step out. */
static float step_trail(const jib_follow_state *follow, const jib_follow_settings *def) {
    float lag = def->lag * def->step_smoothing;
    return follow->rise.offset + follow->rise.velocity * lag * (2 / JIB_SPRING_HALF);
}

/* How far the pivot is above the head, which has just risen by `rose`. */
static float vertical_trail(jib_follow_state *follow, const jib_follow_settings *def,
                            const jib_frame *frame, float jump_height, float rose) {
    if (def->step_smoothing == 0) { /* It lags up and down as it does along the ground. */
        jib_spring_update(&follow->rise, rose, def->lag, frame->dt);
        return follow->rise.offset;
    }
    float lag = def->lag * def->step_smoothing;
    rose = sit_out_jump(follow, frame, lag > 0 ? jump_height : 0, rose);
    /* A jump that is followed is followed exactly: there are no stairs in the air. */
    bool airborne = frame->subject.footing == JIB_FOOTING_AIR;
    if (def->jump_height == 0 && (airborne || follow->airborne)) rose = 0;
    follow->airborne = airborne;
    jib_spring_update(&follow->rise, rose, lag, frame->dt);
    spring_settle(&follow->landing, lag, frame->dt);
    return step_trail(follow, def) + follow->landing.offset - follow->jumped;
}

void jib_follow_update(jib_rig *rig, const jib_step *step, jib_vec3 spine, const jib_window *window,
                       jib_shot *shot) {
    const jib_camera_def *def = step->def;
    const jib_subject *subject = &step->frame->subject;
    jib_follow_state *follow = &rig->follow;
    float height = wanted_height(subject, def);
    float ceiling = follow->ceiling > 0 ? follow->ceiling : INFINITY;
    height = minf(height, ceiling);
    if (!step->settled) {
        jib_vec3 velocity = v3_flatten(rig->motion.pace.velocity, shot->up);
        *follow = (jib_follow_state){.offset = follow->offset,
                                     .trail = spring3_keeping_up(velocity, def->follow.lag),
                                     .height.goal = height,
                                     .ceiling = follow->ceiling,
                                     .shoulder.goal = def->follow.shoulder};
    }

    jib_vec3 moved = rig->motion.moved, trail = {0, 0, 0};
    float jump_height = def->follow.jump_height;
    /* Close up, a whole jump would carry the head out of the picture. */
    if (window) jump_height = minf(jump_height, window->half.y * 0.6f);
    jib_vec2 dead_zone = def->composition.dead_zone;
    if (window && (dead_zone.x + dead_zone.y > 0 || !v3_is_zero(follow->slackened))) {
        trail = jib_composition_slack(&follow->slack, &def->composition, window, moved);
        moved = v3_add(moved, v3_sub(trail, follow->slackened));
        follow->slackened = trail;
    }
    if (def->follow.lag > 0 || follow->lagging) {
        if (step->settled)
            jib_spring3_update(&follow->trail, v3_flatten(moved, shot->up), def->follow.lag,
                               step->dt);
        float above =
            vertical_trail(follow, &def->follow, step->frame, jump_height, v3_dot(moved, shot->up));
        trail = v3_add_scaled(v3_add(trail, follow->trail.offset), shot->up, above);
        if (window) shot->step = minf(step_trail(follow, &def->follow), ceiling - height);
        follow->lagging = def->follow.lag > 0;
    }
    if (def->follow.look_ahead > 0)
        trail = v3_add_scaled(trail, v3_flatten(rig->motion.pace.velocity, shot->up),
                              def->follow.look_ahead);
    if (window) trail = jib_composition_limit(&def->composition, window, trail);

    /* The pivot eases under a low ceiling, but the head has to be under it at once. */
    float eased = ease_to(&follow->height, height, def->change_lag, step->dt),
          head = minf(eased, ceiling);
    shot->anchor = pos_add(subject->position, v3_scale(spine, head));
    shot->pivot = pos_add(shot->anchor, v3_add_scaled(trail, spine, eased - head));
    if (window)
        shot->pivot = pos_add(shot->pivot, v3_scale(rig->horizon.uprighting.offset, height));
    shot->velocity = rig->motion.velocity;
}

void jib_follow_offset(jib_rig *rig, jib_quat within, jib_shot *shot) {
    if (rig->placing)
        rig->follow.offset = quat_rotate(quat_inverse(within), pos_sub(rig->placed_eye, shot->eye));
    if (v3_is_zero(rig->follow.offset)) return;
    jib_vec3 offset = quat_rotate(within, rig->follow.offset);
    shot->eye = pos_add(shot->eye, offset);
    shot->pivot = pos_add(shot->pivot, offset);
}
