#include "camera/confine.h"

#include "maths/vector.h"

void jib_confine(const jib_volume *bounds, const jib_space *space, bool aim, jib_shot *shot) {
    bool panning = shot->tether == JIB_TETHER_PANNING;
    jib_pos was = shot->eye,
            point = jib_convert_position(&space->to_game, panning ? shot->pivot : shot->eye);
    jib_vec3 back =
        jib_convert_offset(&space->to_stage, pos_sub(jib_volume_nearest(bounds, point), point));
    if (v3_is_zero(back)) return;
    if (panning) {
        jib_shot_shift(shot, (jib_pos){back.x, back.y, back.z});
        return;
    }
    shot->eye = pos_add(shot->eye, back);
    if (aim && shot->tether == JIB_TETHER_ARM) jib_shot_keep_aim(shot, was);
}
