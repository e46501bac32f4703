/* One camera's update: its stages, in order. */
#include <jib/camera.h>

#include "camera/change.h"
#include "camera/confine.h"
#include "camera/ground.h"
#include "camera/platform.h"
#include "camera/sensor.h"
#include "maths/vector.h"

/* The sweeps to keep back. A guard that is in step with avoidance takes its word for the way. */
static int guard_needs(const jib_camera *camera, const jib_shot *shot) {
    bool in_step = pos_equal(camera->guard.eye, camera->avoid.eye) && v3_is_zero(shot->jolt.move);
    return in_step ? 1 : JIB_GUARD_SWEEPS;
}

/* Avoidance forecasts the subject's motion among walls that move at `walls`. */
static void avoid(jib_camera *camera, jib_sensor *sensor, float dt, jib_vec3 walls) {
    jib_shot *shot = &camera->shot;
    jib_vec3 velocity = shot->velocity;
    int kept = guard_needs(camera, shot);
    shot->velocity = v3_sub(velocity, walls);
    sensor->sweeps_left -= kept;
    jib_avoid_update(&camera->avoid, &camera->def.collision, sensor, dt, shot);
    sensor->sweeps_left += kept;
    shot->velocity = velocity;
}

static void advance(jib_camera *camera, jib_frame *staged, jib_sensor *sensor) {
    const jib_camera_def *def = &camera->def;
    jib_shot *shot = &camera->shot;
    jib_vec3 platform = staged->subject.platform_velocity;
    bool riding = !v3_is_zero(platform);
    if (camera->change.pending) jib_change_absorb(camera, staged);
    if (sensor->world.sweep)
        jib_find_footing(&camera->rig, def, sensor, staged->dt, &staged->subject);
    if (riding) jib_ride_platform(camera, sensor, v3_scale(platform, staged->dt));
    if (sensor->world.sweep)
        jib_find_headroom(&camera->rig, def, sensor, staged, camera->avoid.cramped);
    jib_rig_update(&camera->rig, def, &camera->space, staged, shot);
    if (camera->change.easing)
        jib_change_update(&camera->change, def->change_lag, staged->dt, shot);
    shot->fade_distance = def->collision.fade_distance;
    if (collides(&def->collision, sensor)) jib_lift_off_floor(staged->subject.position, shot);
    jib_follow_terrain(&camera->rig, def, sensor, shot);
    jib_sway_update(&camera->sway, &def->effects, staged, shot);
    if (camera->impulses.count > 0)
        jib_impulses_update(&camera->impulses, staged->dt, def->effects.comfort, shot);

    jib_pos eye = shot->eye;
    if (camera->confined) jib_confine(camera, staged->dt, shot);
    avoid(camera, sensor, staged->dt,
          riding && jib_is_in_cabin(camera, sensor) ? platform : v3(0, 0, 0));
    if (shot->tether == JIB_TETHER_FLYING || shot->tether == JIB_TETHER_PANNING)
        jib_rig_carry_on(&camera->rig, def, pos_sub(shot->eye, eye), shot);
}

/* The guard still runs on a held shot: the window or a door may have moved. */
static void hold(jib_camera *camera, const jib_frame *staged, uint32_t status) {
    jib_shot *shot = &camera->shot;
    shot->lens.aspect = staged->aspect;
    shot->passage.clearance = 0;
    shot->cut = false;
    if (status & JIB_STATUS_HELD) return;

    /* With nobody to follow, time goes on. The next subject gets a fresh start. */
    camera->rig.settled = false;
    shot->velocity = shot->spin = shot->jolt.move = shot->jolt.turn = v3(0, 0, 0);
    jib_sway_update(&camera->sway, &camera->def.effects, staged, shot);
    jib_impulses_update(&camera->impulses, staged->dt, camera->def.effects.comfort, shot);
}

static void shoot(jib_camera *camera, const jib_frame *frame, jib_sensor *sensor) {
    jib_frame staged;
    uint32_t status = jib_frame_stage(frame, &camera->space, &staged);
    sensor->status |= status;
    if (status & JIB_BAD_ASPECT) staged.aspect = camera->shot.lens.aspect;
    if (status & JIB_STATUS_HELD ||
        (staged.subject.absent && jib_rig_needs_subject(&camera->def, &staged)))
        hold(camera, &staged, status);
    else
        advance(camera, &staged, sensor);
}

jib_shot jib_camera_shoot(jib_camera *camera, const jib_frame *frame, jib_sensor *sensor) {
    shoot(camera, frame, sensor);
    return camera->shot;
}

/* The subject is gone by the time the eye is a third of `fade_distance` from its head. */
static float subject_fade(const jib_shot *shot) {
    jib_vec3 line = pos_sub(shot->eye, shot->anchor);
    float reach = shot->fade_distance;
    return v3_dot(line, line) < reach * reach ? clampf((1 - v3_length(line) / reach) * 1.5f, 0, 1)
                                              : 0;
}

jib_view jib_camera_finish(jib_camera *camera, const jib_shot *shot, jib_sensor *sensor) {
    jib_shot guarded = *shot;

    jib_guard_update(&camera->guard, &camera->def.collision, sensor, &guarded);
    jib_view view = jib_shot_view(&guarded, &camera->space);
    if (!v3_is_zero(shot->jolt.turn)) { /* A shake must not steer the hero. */
        jib_view steady = jib_shot_view(shot, &camera->space);
        view.move_right = steady.move_right;
        view.move_forward = steady.move_forward;
    }
    float probe = maxf(camera->guard.probe - camera->def.collision.margin, 0);
    view.probe = probe * camera->def.axes.units_per_metre;
    view.subject_id = sensor->ignore;
    view.subject_fade = subject_fade(&guarded);
    view.status = sensor->status;
    camera->view = view;
    return view;
}

jib_view jib_camera_update(jib_camera *camera, const jib_frame *frame) {
    jib_sensor sensor = jib_sensor_for(frame, &camera->space);
    shoot(camera, frame, &sensor);
    return jib_camera_finish(camera, &camera->shot, &sensor);
}
