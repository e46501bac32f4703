/* The one description of every setting. */
#include <jib/settings.h>

#define FIELD(name, field) name, #field, offsetof(jib_camera_def, field)
#define NUMBER(name, field, unit, min, max, help)                                                  \
    { FIELD(name, field), JIB_SETTING_NUMBER, unit, min, max, help, NULL }
#define ANGLE(name, field, unit, min, max, help)                                                   \
    { FIELD(name, field), JIB_SETTING_ANGLE, unit, min, max, help, NULL }
#define LAG(name, field, help) NUMBER(name, field, "s", 0, 10, help)
#define SWITCH(name, field, help)                                                                  \
    { FIELD(name, field), JIB_SETTING_SWITCH, "", 0, 1, help, NULL }
#define BITS(name, field, help)                                                                    \
    { FIELD(name, field), JIB_SETTING_BITS, "", 0, UINT32_MAX, help, NULL }
#define CHOICE(name, field, names, help)                                                           \
    {                                                                                              \
        FIELD(name, field), JIB_SETTING_CHOICE, "", 0,                                             \
            (int)(sizeof(names) / sizeof(names)[0]) - 1, help, names                               \
    }

static const char *const rigs[JIB_RIG_COUNT] = {[JIB_RIG_ORBIT] = "orbit"};

static const jib_setting table[] = {
    CHOICE("rig", rig, rigs, "What moves the camera"),

    ANGLE("fov", lens.fov, "degrees", 1, 170, "Vertical field of view"),
    NUMBER("near", lens.near_plane, "m", 0.001, 1000, "Distance to the near plane"),
    NUMBER("far", lens.far_plane, "m", 0.01, 1e9, "Distance to the far plane"),

    ANGLE("mouse_sensitivity", look.mouse_sensitivity, "degrees/count", 0, 10,
          "Turn for each count of the mouse"),
    ANGLE("stick_speed", look.stick_speed, "degrees/s", 0, 3600,
          "Turn with the stick pushed fully"),
    LAG("look_lag", look.lag, "Half-life of the view behind the controls"),
    ANGLE("pitch_min", look.pitch_min, "degrees", -90, 90, "How far down the view can tilt"),
    ANGLE("pitch_max", look.pitch_max, "degrees", -90, 90, "How far up the view can tilt"),
    ANGLE("start_pitch", look.start_pitch, "degrees", -90, 90, "Pitch of the first view"),
    SWITCH("invert_x", look.invert_x, "Swap left and right, for mouse and stick"),
    SWITCH("invert_y", look.invert_y, "Swap up and down, for mouse and stick"),

    NUMBER("height", follow.height, "m", -1000, 1000, "Height of the pivot above the feet"),
    LAG("follow_lag", follow.lag, "Half-life of the pivot behind the subject"),
    NUMBER("step_smoothing", follow.step_smoothing, "", 0, 20,
           "Vertical half-life on stairs, as a multiple of follow_lag"),
    NUMBER("jump_height", follow.jump_height, "m", 0, 100,
           "Highest jump that leaves the view where it is"),

    NUMBER("distance", orbit.distance, "m", 0.001, 1e6, "Distance of the eye behind the pivot"),
    NUMBER("distance_min", orbit.distance_min, "m", 0.001, 1e6, "How far in the player can zoom"),
    NUMBER("distance_max", orbit.distance_max, "m", 0.001, 1e6, "How far out the player can zoom"),
    NUMBER("shoulder", orbit.shoulder, "m", -100, 100, "Offset of the pivot to the right"),
    NUMBER("zoom_step", orbit.zoom_step, "", 1, 4, "What a wheel notch divides the distance by"),
    NUMBER("zoom_speed", orbit.zoom_speed, "notches/s", 0, 100,
           "Zoom while a key or trigger is held"),
    LAG("zoom_lag", orbit.zoom_lag, "Half-life of the distance behind the zoom"),
    NUMBER("distance_down", orbit.distance_curve.down, "", -0.95, 10,
           "Share of the distance to add when looking fully down"),
    NUMBER("distance_up", orbit.distance_curve.up, "", -0.95, 10,
           "Share of the distance to add when looking fully up"),
    NUMBER("height_down", orbit.height_curve.down, "m", -100, 100,
           "Height to add when looking fully down"),
    NUMBER("height_up", orbit.height_curve.up, "m", -100, 100,
           "Height to add when looking fully up"),
    ANGLE("fov_down", orbit.fov_curve.down, "degrees", -90, 90,
          "Field of view to add when looking fully down"),
    ANGLE("fov_up", orbit.fov_curve.up, "degrees", -90, 90,
          "Field of view to add when looking fully up"),

    SWITCH("collide", collision.enabled, "Keep out of walls, and keep the subject in sight"),
    NUMBER("margin", collision.margin, "m", 0, 10, "Extra room between the probe and walls"),
    NUMBER("probe_limit", collision.probe_limit, "m", 0.01, 100,
           "Largest probe; a wider lens shortens its near plane instead"),
    LAG("return_lag", collision.return_lag, "Half-life of the arm growing back once there is room"),
    NUMBER("fade_distance", collision.fade_distance, "m", 0, 100,
           "Distance from the head at which the subject starts to fade"),
    BITS("eye_layers", collision.eye_layers, "Layers that the eye may not enter"),
    BITS("sight_layers", collision.sight_layers, "Layers that may not hide the subject"),

    LAG("change_lag", change_lag, "Half-life of a crouch, a shoulder swap or a changed setting"),
};

const jib_setting *jib_settings(size_t *count) {
    *count = sizeof table / sizeof table[0];
    return table;
}
