#include "maths/vector.h"
#include "motion/damp.h"
#include "rigs/parts.h"

#include <string.h>

void jib_rig_init(jib_rig *rig, const jib_camera_def *def) {
    memset(rig, 0, sizeof *rig);
    rig->look.pitch = clampf(def->look.start_pitch, def->look.pitch_min, def->look.pitch_max);
    jib_orbit_init(&rig->orbit, &def->orbit);
}

jib_shot jib_rig_update(jib_rig *rig, const jib_camera_def *def, const jib_frame *frame) {
    if (!rig->settled) rig->fov = (jib_eased){.goal = def->lens.fov};
    jib_shot shot = {.lens = {.fov = ease_to(&rig->fov, def->lens.fov, def->change_lag, frame->dt),
                              .aspect = frame->aspect,
                              .near_plane = def->lens.near_plane,
                              .far_plane = def->lens.far_plane},
                     .up = {0, 1, 0},
                     .cut = !rig->settled};
    jib_orbit_update(rig, def, frame, &shot);
    rig->settled = true;
    return shot;
}

void jib_rig_shift(jib_rig *rig, jib_pos offset) {
    rig->follow.feet = pos_shift(rig->follow.feet, offset);
}
