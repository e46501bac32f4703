#include <jib/shot.h>

#include "maths/rotation.h"

void jib_shot_keep_aim(jib_shot *shot, jib_pos was) {
    jib_quat before = shot->orientation;
    jib_vec3 gaze = v3_scale(quat_back(before), -1);
    jib_vec3 from = v3_unit_or(pos_sub(shot->pivot, was), gaze),
             to = v3_unit_or(pos_sub(shot->pivot, shot->eye), from);
    /* Swinging round `up` first, and tilting after, adds no roll. */
    jib_vec3 level_from = v3_unit_or(v3_flatten(from, shot->up), quat_up(before));
    jib_vec3 level_to = v3_unit_or(v3_flatten(to, shot->up), level_from);
    jib_quat round = quat_swing(level_from, level_to, shot->up);
    jib_quat tilt =
        quat_swing(quat_rotate(round, from), to, quat_rotate(round, quat_right(before)));
    shot->orientation = quat_unit(quat_mul(tilt, quat_mul(round, before)));
}

void jib_shot_shift(jib_shot *shot, jib_pos offset) {
    jib_pos *places[] = {&shot->eye, &shot->pivot, &shot->anchor, &shot->passage.from,
                         &shot->passage.to};
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++)
        *places[i] = pos_shift(*places[i], offset);
}
