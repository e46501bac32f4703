/* Each preset is the third-person camera, which has every default, and what it changes. */
#include <jib/settings.h>
#include <jib/world.h>

#include "camera/marker.h"

jib_camera_def jib_third_person_def(void) {
    return (jib_camera_def){
        .axes = jib_axes_opengl,
        .rig = JIB_RIG_ORBIT,
        .lens = {.fov = 60 * JIB_DEGREE,
                 .near_plane = 0.1f,
                 .far_plane = 2000,
                 .aim_fov = 35 * JIB_DEGREE,
                 .speed_fov_at = 40},
        .look = {.mouse_sensitivity = 0.15f * JIB_DEGREE,
                 .stick_speed = 180 * JIB_DEGREE,
                 .stick_curve = 1,
                 .pitch_min = -80 * JIB_DEGREE,
                 .pitch_max = 70 * JIB_DEGREE,
                 .yaw_limit = JIB_PI,
                 .start_pitch = -15 * JIB_DEGREE,
                 .recentre_wait = 1.5f,
                 .recentre_lag = 0.4f},
        .horizon = {.lag = 0.15f},
        .follow = {.height = 1.55f, .lag = 0.05f, .step_smoothing = 2.5f, .jump_height = 1.3f},
        .composition = {.soft_zone = {0.6f, 0.6f}, .hard_limit = {0.85f, 0.85f}},
        .zoom = {.distance = 4,
                 .distance_min = 0.1f,
                 .distance_max = 10,
                 .step = 1.15f,
                 .speed = 8,
                 .lag = 0.07f},
        .fly = {.speed = 10, .roll_speed = 90 * JIB_DEGREE},
        .mount = {.lean_distance = 0.4f},
        .pan = {.speed = 0.8f, .lag = 0.06f, .zoom_to_cursor = true, .terrain_lag = 0.2f},
        .group = {.subject_radius = 1.7f,
                  .subject_weight = 1,
                  .fill = 0.85f,
                  .lag = 0.3f,
                  .fov_min = 10 * JIB_DEGREE,
                  .lock_angle = 25 * JIB_DEGREE},
        .rail = {.speed = 3, .lag = 0.3f},
        .collision = {.enabled = true,
                      .probe_limit = 0.16f,
                      .return_lag = 0.23f,
                      .fade_distance = 1.1f,
                      .eye_layers = JIB_LAYER_SOLID | JIB_LAYER_SEE_THROUGH,
                      .sight_layers = JIB_LAYER_SOLID,
                      .aim_when_confined = true},
        .effects = {.comfort = 1, .bob_stride = 1.4f, .hover_period = 3, .noise_rate = 0.7f},
        .change_lag = 0.12f,
        .marker = JIB_DEF_MARKER,
    };
}

jib_camera_def jib_chase_def(void) {
    jib_camera_def def = jib_third_person_def();
    def.lens.speed_fov = 15 * JIB_DEGREE;
    def.look.start_pitch = -12 * JIB_DEGREE;
    def.look.recentre = true;
    def.horizon = (jib_horizon_settings){.inherit_yaw = true, .inherit_pitch = 0.5f, .lag = 0.18f};
    def.follow = (jib_follow_settings){
        .height = 1.4f, .lag = 0.05f, .step_smoothing = 2.5f, .look_ahead = 0.04f};
    def.zoom.distance = 6.5f;
    def.zoom.distance_min = 3;
    def.zoom.distance_max = 15;
    return def;
}

jib_camera_def jib_side_on_def(void) {
    jib_camera_def def = jib_third_person_def();
    def.lens.fov = 35 * JIB_DEGREE;
    def.look.pitch_min = def.look.pitch_max = def.look.start_pitch = -8 * JIB_DEGREE;
    def.look.yaw_limit = 0;
    def.follow.lag = 0.15f;
    def.follow.step_smoothing = 1;
    def.follow.look_ahead = 0.5f;
    def.composition.place.y = -0.15f;
    def.composition.dead_zone.x = 0.08f;
    def.zoom.distance = 14;
    def.zoom.distance_min = 6;
    def.zoom.distance_max = 30;
    def.collision.aim_when_confined = false;
    def.collision.sight_layers = 0; /* Scenery passes in front, and the view keeps its distance. */
    return def;
}

/* What rigs with no arm have in common. */
static jib_camera_def free_looking(jib_rig_kind rig) {
    jib_camera_def def = jib_third_person_def();
    def.rig = rig;
    def.look.pitch_min = -90 * JIB_DEGREE;
    def.look.pitch_max = 90 * JIB_DEGREE;
    def.look.start_pitch = 0;
    def.follow.lag = 0;
    return def;
}

jib_camera_def jib_fly_def(void) {
    jib_camera_def def = free_looking(JIB_RIG_FLY);
    def.collision.fade_distance = 0;
    return def;
}

jib_camera_def jib_watch_def(void) {
    jib_camera_def def = free_looking(JIB_RIG_WATCH);
    def.look.start_pitch = -15 * JIB_DEGREE;
    def.follow.height = 0;
    return def;
}

jib_camera_def jib_ride_def(void) {
    jib_camera_def def = free_looking(JIB_RIG_MOUNT);
    def.horizon =
        (jib_horizon_settings){.inherit_yaw = true, .inherit_pitch = 0.5f, .inherit_roll = 0.25f};
    def.collision.fade_distance = 0;
    return def;
}

jib_camera_def jib_first_person_def(void) {
    jib_camera_def def = free_looking(JIB_RIG_MOUNT);
    def.lens.fov = 70 * JIB_DEGREE;
    def.lens.near_plane = 0.05f;
    def.look.pitch_min = -89 * JIB_DEGREE;
    def.look.pitch_max = 89 * JIB_DEGREE;
    def.follow = (jib_follow_settings){.height = 1.62f, .lag = 0.005f, .step_smoothing = 15};
    def.collision.fade_distance = 3; /* So that no lean or crouch brings the body into view. */
    def.effects.bob_height = 0.02f;
    def.effects.bob_roll = 0.2f * JIB_DEGREE;
    def.effects.lean_roll = 10 * JIB_DEGREE;
    return def;
}

jib_camera_def jib_strategy_def(void) {
    jib_camera_def def = jib_third_person_def();
    def.rig = JIB_RIG_PAN;
    def.lens.fov = 45 * JIB_DEGREE;
    def.lens.near_plane = 0.5f;
    def.look.stick_speed = 90 * JIB_DEGREE;
    def.look.lag = 0.04f;
    def.look.inertia = 0.12f;
    def.look.pitch_max = -25 * JIB_DEGREE;
    def.look.start_pitch = -55 * JIB_DEGREE;
    def.zoom.distance = 30;
    def.zoom.distance_min = 6;
    def.zoom.distance_max = 120;
    def.pan.edge = 0.04f;
    def.pan.on_ground = def.pan.follow_terrain = true;
    def.collision.fade_distance = 0;
    return def;
}

jib_camera_def jib_inspect_def(void) {
    jib_camera_def def = free_looking(JIB_RIG_PAN);
    def.lens.fov = 40 * JIB_DEGREE;
    def.look.mouse_sensitivity = 0.35f * JIB_DEGREE;
    def.look.inertia = 0.12f;
    def.look.start_pitch = -20 * JIB_DEGREE;
    def.zoom.distance_min = 0.01f;
    def.zoom.distance_max = 1000;
    def.collision.fade_distance = 0;
    def.change_lag = 0.08f;
    return def;
}

jib_camera_def jib_lock_on_def(void) {
    jib_camera_def def = jib_third_person_def();
    def.rig = JIB_RIG_GROUP;
    def.group.lock_on = true;
    def.look.recentre_wait = 0.3f;
    def.look.recentre_lag = 0.2f;
    def.follow.lag = 0.08f;
    def.group.subject_weight = 2;
    def.group.fill = 0.9f;
    return def;
}

jib_camera_def jib_group_def(void) {
    jib_camera_def def = jib_third_person_def();
    def.rig = JIB_RIG_GROUP;
    def.lens.fov = 45 * JIB_DEGREE;
    def.look.start_pitch = -40 * JIB_DEGREE;
    def.group.subject_weight = 0;
    def.follow.lag = 0.15f;
    def.zoom.distance = 8;
    def.zoom.distance_min = 4;
    def.zoom.distance_max = 40;
    return def;
}

jib_camera_def jib_rail_def(void) {
    jib_camera_def def = free_looking(JIB_RIG_RAIL);
    def.lens.fov = 45 * JIB_DEGREE;
    def.follow.lag = 0.1f;
    return def;
}

const jib_preset *jib_presets(size_t *count) {
    static const jib_preset presets[] = {
        {"third-person", "jib_third_person_def", jib_third_person_def},
        {"chase", "jib_chase_def", jib_chase_def},
        {"side-on", "jib_side_on_def", jib_side_on_def},
        {"fly", "jib_fly_def", jib_fly_def},
        {"watch", "jib_watch_def", jib_watch_def},
        {"ride", "jib_ride_def", jib_ride_def},
        {"first-person", "jib_first_person_def", jib_first_person_def},
        {"strategy", "jib_strategy_def", jib_strategy_def},
        {"inspect", "jib_inspect_def", jib_inspect_def},
        {"lock-on", "jib_lock_on_def", jib_lock_on_def},
        {"group", "jib_group_def", jib_group_def},
        {"rail", "jib_rail_def", jib_rail_def},
    };
    *count = sizeof presets / sizeof presets[0];
    return presets;
}
