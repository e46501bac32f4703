#include "camera/confine.h"

#include "maths/rotation.h"
#include "motion/damp.h"

#define UNDERNEATH 1.0f /* Metres, on the level, from the eye. */

/* The bearing of a pivot that passes underneath flips at once. The view comes round at a pace. */
static void keep_aim(jib_confine_state *state, jib_pos was, float dt, jib_shot *shot) {
    jib_vec3 right = quat_right(shot->orientation);
    if (!pos_equal(was, shot->eye)) jib_shot_keep_aim(shot, was);
    jib_vec3 turned = quat_right(shot->orientation);
    float wanted = atan2f(v3_dot(v3_cross(right, turned), shot->up), v3_dot(right, turned));
    bool close = v3_length(v3_flatten(pos_sub(shot->pivot, shot->eye), shot->up)) < UNDERNEATH;
    bool may_lag = !shot->cut && (state->behind || close);
    state->turn = come_round(state->turn, wanted, &state->behind, may_lag, dt);
    if (state->behind)
        shot->orientation = quat_mul(quat_about(shot->up, state->turn - wanted), shot->orientation);
}

void jib_confine(jib_camera *camera, float dt, jib_shot *shot) {
    const jib_space *space = &camera->space;
    bool panning = shot->tether == JIB_TETHER_PANNING;
    jib_pos was = shot->eye,
            point = jib_convert_position(&space->to_game, panning ? shot->pivot : shot->eye);
    jib_vec3 back = jib_convert_offset(&space->to_stage,
                                       pos_sub(jib_volume_nearest(&camera->bounds, point), point));
    if (panning) {
        jib_shot_shift(shot, (jib_pos){back.x, back.y, back.z});
        return;
    }
    shot->eye = pos_add(shot->eye, back);
    if (camera->def.collision.aim_when_confined && shot->tether == JIB_TETHER_ARM)
        keep_aim(&camera->confine, was, dt, shot);
}
