#include "camera/change.h"

#include "maths/rotation.h"
#include "rigs/parts.h"

static jib_shot shot_with(jib_rig rig, const jib_camera_def *def, const jib_space *space,
                          const jib_frame *staged) {
    jib_frame instant = {.aspect = staged->aspect,
                         .subject = staged->subject,
                         .targets = staged->targets,
                         .target_count = staged->target_count,
                         .rail = staged->rail,
                         .aim = staged->aim,
                         .lean = staged->lean};
    jib_shot shot;
    jib_rig_update(&rig, def, space, &instant, &shot);
    return shot;
}

void jib_change_absorb(jib_camera *camera, const jib_frame *staged) {
    jib_change_state *change = &camera->change;
    change->pending = false;
    /* No move of the eye leads from one kind of lens to the other. */
    if (change->before.lens.orthographic != camera->def.lens.orthographic) {
        camera->rig.leapt = true;
        return;
    }
    jib_shot was = shot_with(camera->rig, &change->before, &camera->space, staged);
    jib_shot is = shot_with(camera->rig, &camera->def, &camera->space, staged);
    jib_vec3 turn = quat_as_turn(quat_mul(was.orientation, quat_inverse(is.orientation)));
    change->eye.offset = v3_add(change->eye.offset, pos_sub(was.eye, is.eye));
    change->turn.offset = v3_add(change->turn.offset, turn);
    change->fov.offset += was.lens.fov - is.lens.fov;
    change->easing = true;
}

void jib_change_update(jib_change_state *change, float half_life, float dt, jib_shot *shot) {
    if (shot->cut) half_life = dt = 0;
    jib_spring3_update(&change->eye, v3(0, 0, 0), half_life, dt);
    jib_spring3_update(&change->turn, v3(0, 0, 0), half_life, dt);
    jib_spring_update(&change->fov, 0, half_life, dt);
    change->easing = !v3_is_zero(change->eye.offset) || !v3_is_zero(change->turn.offset) ||
                     change->fov.offset != 0;

    shot->eye = pos_add(shot->eye, change->eye.offset);
    shot->orientation = quat_mul(quat_of_turn(change->turn.offset), shot->orientation);
    if (shot->lens.size == 0) shot->lens.fov = usable_fov(shot->lens.fov + change->fov.offset);
}
