#include <jib/camera.h>
#include <jib/settings.h>

#include "camera/footing.h"
#include "camera/sensor.h"
#include "maths/vector.h"

#include <string.h>

enum {
    HOLDS_THE_VIEW = JIB_BAD_TIME | JIB_BAD_SUBJECT | JIB_BAD_INPUT
};

bool jib_camera_init(jib_camera *camera, const jib_camera_def *def, jib_error *error) {
    if (!jib_def_check(def, error)) return false;
    jib_camera_def kept = *def; /* `def` may be the camera's own. */
    memset(camera, 0, sizeof *camera);
    camera->def = kept;
    camera->space = jib_space_of(&kept.axes);
    jib_rig_init(&camera->rig, &kept);

    /* So that there is a good view to hold even if the first frame is bad. */
    jib_rig rig = camera->rig;
    camera->shot = jib_rig_update(&rig, &kept, &(jib_frame){.aspect = 16.0f / 9});
    camera->view = jib_shot_view(&camera->shot, &camera->space);
    return true;
}

static bool same_axes(const jib_axes *a, const jib_axes *b) {
    return a->hand == b->hand && a->units_per_metre == b->units_per_metre &&
           v3_is_zero(v3_sub(a->up, b->up)) && v3_is_zero(v3_sub(a->forward, b->forward));
}

bool jib_camera_set_def(jib_camera *camera, const jib_camera_def *def, jib_error *error) {
    if (def->rig != camera->def.rig || !same_axes(&def->axes, &camera->def.axes))
        return jib_camera_init(camera, def, error);
    if (!jib_def_check(def, error)) return false;
    camera->def = *def;
    return true;
}

/* The sweeps to keep back. A guard that is in step with avoidance takes its word for the way. */
static int guard_needs(const jib_camera *camera) {
    return camera->shot.on_arm && pos_equal(camera->guard.eye, camera->avoid.eye)
               ? 1
               : JIB_GUARD_SWEEPS;
}

jib_shot jib_camera_shoot(jib_camera *camera, const jib_frame *frame, jib_sensor *sensor) {
    jib_frame staged;
    uint32_t status = jib_frame_stage(frame, &camera->space, &staged);
    sensor->status |= status;
    if (status & JIB_BAD_ASPECT) staged.aspect = camera->shot.lens.aspect;

    jib_shot *shot = &camera->shot;
    if (status & HOLDS_THE_VIEW || staged.subject.absent) {
        /* The guard still runs on a held shot: the window or a door may have moved. */
        shot->lens.aspect = staged.aspect;
        shot->passage.clearance = 0;
        shot->cut = false;
    } else {
        int kept = guard_needs(camera);
        sensor->sweeps_left -= kept;
        jib_find_footing(&camera->rig, &camera->def, sensor, &staged.subject);
        *shot = jib_rig_update(&camera->rig, &camera->def, &staged);
        jib_avoid_update(&camera->avoid, &camera->def.collision, sensor, staged.dt, shot);
        sensor->sweeps_left += kept;
    }
    return *shot;
}

/* The subject is gone by the time the eye is a third of `fade_distance` from its head. */
static float subject_fade(const jib_shot *shot, float fade_distance) {
    float nearer = fade_distance - v3_length(pos_sub(shot->eye, shot->anchor));
    return nearer > 0 ? minf(nearer / fade_distance * 1.5f, 1) : 0;
}

jib_view jib_camera_finish(jib_camera *camera, const jib_shot *shot, jib_sensor *sensor) {
    jib_shot guarded = *shot;
    jib_guard_update(&camera->guard, &camera->def.collision, sensor, &guarded);
    camera->view = jib_shot_view(&guarded, &camera->space);
    float probe = maxf(camera->guard.probe - camera->def.collision.margin, 0);
    camera->view.probe = probe * camera->def.axes.units_per_metre;
    camera->view.subject_id = sensor->ignore;
    camera->view.subject_fade = subject_fade(&guarded, camera->def.collision.fade_distance);
    camera->view.status = sensor->status;
    return camera->view;
}

jib_view jib_camera_update(jib_camera *camera, const jib_frame *frame) {
    jib_sensor sensor = jib_sensor_for(frame, &camera->space);
    jib_shot shot = jib_camera_shoot(camera, frame, &sensor);
    return jib_camera_finish(camera, &shot, &sensor);
}

jib_vec2 jib_camera_look(const jib_camera *camera) {
    return (jib_vec2){(float)camera->rig.look.yaw, (float)camera->rig.look.pitch};
}

void jib_camera_set_look(jib_camera *camera, jib_vec2 yaw_pitch) {
    if (!isfinite(yaw_pitch.x) || !isfinite(yaw_pitch.y)) return;
    camera->rig.look.yaw = remainderf(yaw_pitch.x, 2 * JIB_PI);
    camera->rig.look.pitch =
        clampf(yaw_pitch.y, camera->def.look.pitch_min, camera->def.look.pitch_max);
    jib_camera_reset(camera);
}

void jib_camera_reset(jib_camera *camera) {
    camera->rig.settled = false;
}

void jib_camera_shift(jib_camera *camera, jib_pos offset) {
    jib_pos by = jib_convert_position(&camera->space.to_stage, offset);
    if (!pos_within(by, 2 * JIB_WORLD_LIMIT)) return;
    jib_rig_shift(&camera->rig, by);
    jib_pos *staged[] = {&camera->guard.eye, &camera->avoid.eye,  &camera->avoid.seen_from,
                         &camera->shot.eye,  &camera->shot.pivot, &camera->shot.anchor};
    for (size_t i = 0; i < sizeof staged / sizeof staged[0]; i++)
        *staged[i] = pos_shift(*staged[i], by);
    camera->view.eye = pos_shift(camera->view.eye, offset);
    camera->view.pivot = pos_shift(camera->view.pivot, offset);
    camera->view.subject = pos_shift(camera->view.subject, offset);
}
