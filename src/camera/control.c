/* What a game does to a camera between updates. */
#include <jib/camera.h>
#include <jib/settings.h>

#include "maths/axes.h"
#include "maths/error.h"
#include "maths/rotation.h"

#include <string.h>

/* Makes the shot that the rig would for a subject at `feet`, so that there is a good view to hold
 * even if the next frame is bad or has no subject. */
static void preview(jib_camera *camera, jib_pos feet, float aspect) {
    jib_rig rig = camera->rig;
    jib_rig_update(&rig, &camera->def, &camera->space,
                   &(jib_frame){.aspect = aspect, .subject.position = feet}, &camera->shot);
    camera->view = jib_shot_view(&camera->shot, &camera->space);
    camera->avoid.started = camera->guard.started = false;
}

bool jib_camera_init(jib_camera *camera, const jib_camera_def *def, jib_error *error) {
    if (!jib_def_check(def, error)) return false;
    jib_camera_def kept = *def; /* `def` may be the camera's own. */
    memset(camera, 0, sizeof *camera);
    camera->def = kept;
    camera->space = jib_space_of(&kept.axes);
    jib_rig_init(&camera->rig, &kept);
    preview(camera, (jib_pos){0, 0, 0}, 16.0f / 9);
    return true;
}

bool jib_camera_set_def(jib_camera *camera, const jib_camera_def *def, jib_error *error) {
    if (def->rig != camera->def.rig || !same_axes(&def->axes, &camera->def.axes))
        return jib_camera_init(camera, def, error);
    if (!jib_def_check(def, error)) return false;
    if (!camera->change.pending) camera->change.before = camera->def;
    camera->change.pending = true;
    camera->def = *def;
    return true;
}

jib_vec2 jib_camera_get_look(const jib_camera *camera) {
    return (jib_vec2){(float)camera->rig.look.yaw, (float)camera->rig.look.pitch};
}

void jib_camera_set_look(jib_camera *camera, jib_vec2 yaw_pitch) {
    if (isfinite(yaw_pitch.x) && isfinite(yaw_pitch.y))
        jib_rig_set_look(&camera->rig, &camera->def, yaw_pitch);
}

void jib_camera_turn_to(jib_camera *camera, jib_vec2 yaw_pitch) {
    if (isfinite(yaw_pitch.x) && isfinite(yaw_pitch.y))
        jib_rig_turn_to(&camera->rig, &camera->def, yaw_pitch);
}

bool jib_camera_place(jib_camera *camera, jib_pos eye, jib_pos target, jib_vec3 up,
                      jib_error *error) {
    const jib_conversion *in = &camera->space.to_stage;
    eye = jib_convert_position(in, eye);
    target = jib_convert_position(in, target);
    if (!pos_within(eye, JIB_WORLD_LIMIT) || !pos_within(target, JIB_WORLD_LIMIT) ||
        !v3_is_finite(up))
        return jib_fail(error,
                        "the eye, target and up must be finite, and within the world's limit");
    jib_rig_place(&camera->rig, eye, target,
                  jib_convert_direction(in, v3_unit_or(up, camera->def.axes.up)));
    preview(camera, pos_add(target, v3(0, -camera->def.follow.height, 0)),
            camera->shot.lens.aspect);
    return true;
}

static bool check_volume(const jib_volume *volume, const jib_space *space, jib_error *error) {
    jib_vec3 half = volume->half_size;
    if (!(half.x >= 0 && half.y >= 0 && half.z >= 0 && volume->radius >= 0))
        return jib_fail(
            error,
            "the volume's half_size is (%g, %g, %g) and its radius %g, but each must be 0 or more",
            half.x, half.y, half.z, volume->radius);
    if (!isfinite(quat_dot(volume->rotation, volume->rotation)) ||
        !pos_within(volume->centre, JIB_WORLD_LIMIT * space->to_game.scale))
        return jib_fail(
            error, "the volume's centre and rotation must be finite, and within the world's limit");
    return true;
}

bool jib_camera_fit(jib_camera *camera, const jib_volume *volume, jib_error *error) {
    const jib_conversion *in = &camera->space.to_stage;
    jib_vec3 half = volume->half_size;
    if (camera->def.rig != JIB_RIG_PAN) return jib_fail(error, "only a pan rig can fit a volume");
    if (!check_volume(volume, &camera->space, error)) return false;
    if (!((v3_length(half) + volume->radius) * in->scale < JIB_WORLD_LIMIT))
        return jib_fail(error, "the volume is too large to fit");
    jib_vec3 half_axes[3] = {{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}};
    for (int i = 0; i < 3; i++)
        half_axes[i] =
            jib_convert_offset(in, quat_rotate(quat_unit(volume->rotation), half_axes[i]));
    jib_rig_fit(&camera->rig, jib_convert_position(in, volume->centre), half_axes,
                volume->radius * (float)in->scale);
    return true;
}

bool jib_camera_confine(jib_camera *camera, const jib_volume *volume, jib_error *error) {
    if (volume && !check_volume(volume, &camera->space, error)) return false;
    camera->confined = volume != NULL;
    if (volume) camera->bounds = *volume;
    return true;
}

bool jib_camera_shake(jib_camera *camera, const jib_impulse *impulse, jib_error *error) {
    return jib_impulses_add(&camera->impulses, impulse, &camera->space, error);
}

void jib_camera_reset(jib_camera *camera) {
    camera->rig.settled = false;
    camera->rig.dolly = (jib_dolly_state){0};
}

void jib_camera_shift(jib_camera *camera, jib_pos offset) {
    jib_pos by = jib_convert_position(&camera->space.to_stage, offset);
    if (!pos_within(by, 2 * JIB_WORLD_LIMIT)) return;
    jib_rig_shift(&camera->rig, by);
    jib_avoid_shift(&camera->avoid, by);
    jib_impulses_shift(&camera->impulses, by);
    jib_shot_shift(&camera->shot, by);
    camera->guard.eye = pos_shift(camera->guard.eye, by);
    camera->bounds.centre = pos_shift(camera->bounds.centre, offset);
    jib_view_shift(&camera->view, offset);
}

void jib_camera_teleport(jib_camera *camera, jib_pos offset, float yaw) {
    jib_pos by = jib_convert_position(&camera->space.to_stage, offset);
    if (!pos_within(by, 2 * JIB_WORLD_LIMIT) || !isfinite(yaw)) return;
    jib_rig_teleport(&camera->rig, &camera->def, by, yaw);
    jib_impulses_shift(&camera->impulses, by);
}
