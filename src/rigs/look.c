#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

#define PI 3.14159265358979323846

/* The frame's change of yaw and pitch. */
static jib_vec2 turn_asked(const jib_look_def *def, const jib_frame *frame) {
    float stick = def->stick_speed * frame->dt;
    float right = frame->look.x * def->mouse_sensitivity + frame->look_rate.x * stick;
    float up = frame->look_rate.y * stick - frame->look.y * def->mouse_sensitivity;
    return (jib_vec2){frame->turn.x + (def->invert_x ? right : -right),
                      frame->turn.y + (def->invert_y ? -up : up)};
}

/* Yaw and pitch are smoothed as angles. A slerp would roll the horizon on the way, and would take
 * the short way round a turn of over half a circle. */
jib_quat jib_look_update(jib_look *look, const jib_look_def *def, const jib_frame *frame,
                         bool settled) {
    jib_vec2 asked = turn_asked(def, frame), before = look->trail;
    double pitch = look->pitch + asked.y;
    pitch = pitch < def->pitch_min   ? def->pitch_min
            : pitch > def->pitch_max ? def->pitch_max
                                     : pitch;
    float pitched = (float)(pitch - look->pitch);
    look->pitch = pitch;
    look->yaw += asked.x;
    if (fabs(look->yaw) > PI) look->yaw = remainder(look->yaw, 2 * PI);

    if (settled) {
        look->trail.x = jib_damp(before.x, asked.x, def->lag, frame->dt);
        look->trail.y = damp_to_limit(before.y, asked.y, pitched, def->lag, frame->dt);
        if (frame->dt > JIB_LEAST_STEP)
            look->turn_rate = (jib_vec2){(asked.x + look->trail.x - before.x) / frame->dt,
                                         (pitched + look->trail.y - before.y) / frame->dt};
    } else {
        look->trail = look->turn_rate = (jib_vec2){0, 0};
    }
    return quat_yaw_pitch((float)look->yaw + look->trail.x, (float)look->pitch + look->trail.y);
}
