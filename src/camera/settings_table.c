/* The one description of every setting. */
#include <jib/settings.h>

#define FIELD(name, field) name, #field, offsetof(jib_camera_def, field)
#define NUMBER(name, field, unit, min, max, help)                                                  \
    { FIELD(name, field), JIB_SETTING_NUMBER, unit, min, max, help, NULL }
#define ANGLE(name, field, unit, min, max, help)                                                   \
    { FIELD(name, field), JIB_SETTING_ANGLE, unit, min, max, help, NULL }
#define SHARE(name, field, min, max, help) NUMBER(name, field, "", min, max, help)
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

static const char *const rigs[JIB_RIG_COUNT] = {
    [JIB_RIG_ORBIT] = "orbit", [JIB_RIG_FLY] = "fly", [JIB_RIG_WATCH] = "watch",
    [JIB_RIG_MOUNT] = "mount", [JIB_RIG_PAN] = "pan", [JIB_RIG_GROUP] = "group",
    [JIB_RIG_RAIL] = "rail"};
static const char *const easings[JIB_EASE_COUNT] = {[JIB_EASE_BOTH] = "both",
                                                    [JIB_EASE_GENTLE] = "gentle",
                                                    [JIB_EASE_IN] = "in",
                                                    [JIB_EASE_OUT] = "out",
                                                    [JIB_EASE_NONE] = "none"};

static const jib_setting table[] = {
    CHOICE("rig", rig, rigs, "What moves the camera"),
    LAG("change_lag", change_lag, "Half-life of a crouch, a shoulder swap or a changed setting"),

    ANGLE("fov", lens.fov, "degrees", 1, 170, "Vertical field of view"),
    NUMBER("near", lens.near_plane, "m", 0.001, 1000, "Distance to the near plane"),
    NUMBER("far", lens.far_plane, "m", 0.01, 1e9, "Distance to the far plane"),
    SWITCH("orthographic", lens.orthographic,
           "No perspective; shows as much at the pivot as fov would"),
    ANGLE("aim_fov", lens.aim_fov, "degrees", 1, 170, "Field of view down the sights"),
    ANGLE("speed_fov", lens.speed_fov, "degrees", -90, 90, "Field of view to add at speed"),
    NUMBER("speed_fov_at", lens.speed_fov_at, "m/s", 0.1, 1e4,
           "Speed at which all of speed_fov is added"),
    NUMBER("dolly_zoom", lens.dolly_zoom, "m", 0, 1e4,
           "Height of the picture at the subject, kept by zooming; 0 is off"),

    ANGLE("mouse_sensitivity", look.mouse_sensitivity, "degrees/count", 0, 10,
          "Turn for each count of the mouse"),
    ANGLE("stick_speed", look.stick_speed, "degrees/s", 0, 3600,
          "Turn with the stick pushed fully"),
    SHARE("stick_dead_zone", look.stick_dead_zone, 0, 0.9,
          "Share of the look stick's travel that does nothing"),
    SHARE("stick_curve", look.stick_curve, 0.25, 5, "Power that the stick's push is raised to"),
    SWITCH("invert_x", look.invert_x, "Swap left and right, for mouse and stick"),
    SWITCH("invert_y", look.invert_y, "Swap up and down, for mouse and stick"),
    LAG("look_lag", look.lag, "Half-life of the view behind the controls"),
    LAG("inertia", look.inertia, "Half-life of the coasting after a drag is let go"),
    ANGLE("pitch_min", look.pitch_min, "degrees", -90, 90, "How far down the view can tilt"),
    ANGLE("pitch_max", look.pitch_max, "degrees", -90, 90, "How far up the view can tilt"),
    ANGLE("yaw_limit", look.yaw_limit, "degrees", 0, 180,
          "How far to either side the view can turn; 180 is no limit"),
    ANGLE("start_pitch", look.start_pitch, "degrees", -90, 90,
          "Pitch of the first view, and of a recentred one"),
    SWITCH("recentre", look.recentre, "Return behind the subject when the player lets go"),
    NUMBER("recentre_wait", look.recentre_wait, "s", 0, 600,
           "Time after the last look input until it does"),
    LAG("recentre_lag", look.recentre_lag, "Half-life of recentring"),

    SWITCH("inherit_yaw", horizon.inherit_yaw, "Turn with the subject"),
    SHARE("inherit_pitch", horizon.inherit_pitch, 0, 1, "Share of the subject's pitch to take on"),
    SHARE("inherit_roll", horizon.inherit_roll, 0, 1, "Share of the subject's roll to take on"),
    LAG("horizon_lag", horizon.lag,
        "Half-life of the view behind the subject's turns and changes of up"),

    NUMBER("height", follow.height, "m", -1000, 1000, "Height of the pivot above the feet"),
    NUMBER("shoulder", follow.shoulder, "m", -100, 100, "Offset of the pivot to the right"),
    LAG("follow_lag", follow.lag, "Half-life of the pivot behind the subject"),
    SHARE("step_smoothing", follow.step_smoothing, 0, 50,
          "Half-life on stairs, in multiples of follow_lag; 0 for a plain lag"),
    NUMBER("jump_height", follow.jump_height, "m", 0, 100,
           "Highest jump that leaves the view where it is"),
    NUMBER("look_ahead", follow.look_ahead, "s", 0, 5,
           "Time by which the pivot leads a moving subject"),

    SHARE("screen_x", composition.place.x, -1, 1,
          "The subject's place, right of the picture's middle"),
    SHARE("screen_y", composition.place.y, -1, 1,
          "The subject's place, above the picture's middle"),
    SHARE("dead_zone_x", composition.dead_zone.x, 0, 1,
          "How far to the side it can go before the camera follows"),
    SHARE("dead_zone_y", composition.dead_zone.y, 0, 1,
          "How far up or down it can go before the camera follows"),
    SHARE("soft_zone_x", composition.soft_zone.x, 0, 100,
          "How far to the side the camera follows with its usual lag"),
    SHARE("soft_zone_y", composition.soft_zone.y, 0, 100,
          "How far up or down the camera follows with its usual lag"),
    SHARE("hard_limit_x", composition.hard_limit.x, 0, 100, "How far to the side it can ever get"),
    SHARE("hard_limit_y", composition.hard_limit.y, 0, 100, "How far up or down it can ever get"),

    NUMBER("distance", zoom.distance, "m", 0.001, 1e6, "Distance of the eye behind the pivot"),
    NUMBER("distance_min", zoom.distance_min, "m", 0.001, 1e6, "How far in the player can zoom"),
    NUMBER("distance_max", zoom.distance_max, "m", 0.001, 1e6, "How far out the player can zoom"),
    SHARE("zoom_step", zoom.step, 1, 4, "What a wheel notch divides the distance by"),
    NUMBER("zoom_speed", zoom.speed, "notches/s", 0, 100, "Zoom while a key or trigger is held"),
    LAG("zoom_lag", zoom.lag, "Half-life of the distance behind the zoom"),

    SHARE("distance_down", orbit.distance.down, -0.95, 10,
          "Share of the distance to add when looking fully down"),
    SHARE("distance_up", orbit.distance.up, -0.95, 10,
          "Share of the distance to add when looking fully up"),
    NUMBER("height_down", orbit.height.down, "m", -100, 100,
           "Height to add when looking fully down"),
    NUMBER("height_up", orbit.height.up, "m", -100, 100, "Height to add when looking fully up"),
    ANGLE("fov_down", orbit.fov.down, "degrees", -90, 90,
          "Field of view to add when looking fully down"),
    ANGLE("fov_up", orbit.fov.up, "degrees", -90, 90, "Field of view to add when looking fully up"),

    NUMBER("fly_speed", fly.speed, "m/s", 0, 1e6, "Speed with a key held or a stick pushed fully"),
    LAG("fly_lag", fly.lag, "Half-life of the eye behind the controls"),
    SWITCH("six_axes", fly.six_axes, "Turn about the camera's own axes, with roll and no limits"),
    ANGLE("roll_speed", fly.roll_speed, "degrees/s", 0, 3600, "Roll with a key held"),

    NUMBER("seat_forward", mount.forward, "m", -1000, 1000,
           "Offset of the eye toward the mount's front"),
    NUMBER("lean_distance", mount.lean_distance, "m", 0, 10, "How far a full lean moves the eye"),

    NUMBER("pan_speed", pan.speed, "pictures/s", 0, 20,
           "Scroll with a key held, in heights of the picture"),
    LAG("pan_lag", pan.lag, "Half-life of the pivot behind the controls"),
    SHARE("edge_scroll", pan.edge, 0, 0.5,
          "Share of each half of the picture in which the cursor scrolls"),
    SWITCH("pan_on_ground", pan.on_ground, "Pan over the ground, not in the plane of the picture"),
    SWITCH("zoom_to_cursor", pan.zoom_to_cursor,
           "Keep what is under the cursor there while zooming"),
    SWITCH("follow_terrain", pan.follow_terrain, "Rest the pivot on the ground"),
    LAG("terrain_lag", pan.terrain_lag, "Half-life of the pivot's height behind the ground's"),

    NUMBER("subject_radius", group.subject_radius, "m", 0, 1000,
           "Size of the subject in a group, round its head"),
    SHARE("subject_weight", group.subject_weight, 0, 100,
          "Its pull on the group's centre; 0 leaves it out"),
    SHARE("fill", group.fill, 0.1, 1, "Share of the picture that a group or a fitted volume fills"),
    LAG("framing_lag", group.lag, "Half-life of the distance or zoom behind a group's size"),
    SWITCH("frame_by_zoom", group.by_zoom, "Narrow the lens in place of coming closer"),
    ANGLE("fov_min", group.fov_min, "degrees", 1, 170, "Narrowest lens for that"),
    SWITCH("lock_on", group.lock_on, "Recentre to face the first target"),
    ANGLE("lock_angle", group.lock_angle, "degrees", -90, 90,
          "How far round to the right of the subject's back it faces from"),

    NUMBER("rail_speed", rail.speed, "m/s", -1e4, 1e4, "Speed along the rail"),
    NUMBER("rail_duration", rail.duration, "s", 0, 1e5,
           "Time for one pass along the rail; 0 goes by speed"),
    CHOICE("rail_easing", rail.easing, easings, "Which ends of such a pass are eased"),
    SWITCH("rail_nearest", rail.nearest,
           "Keep to the point nearest the subject, in place of going by time"),
    LAG("rail_lag", rail.lag, "Half-life of the eye behind that point"),
    NUMBER("rail_lead", rail.lead, "m", -1e6, 1e6, "Distance further along the rail"),
    SWITCH("rail_look_along", rail.look_along, "Face the way of the rail, not the subject"),

    SWITCH("collide", collision.enabled, "Keep out of walls, and keep the subject in sight"),
    NUMBER("margin", collision.margin, "m", 0, 10, "Extra room between the probe and walls"),
    NUMBER("probe_limit", collision.probe_limit, "m", 0.01, 100,
           "Largest probe; a wider lens shortens its near plane instead"),
    LAG("return_lag", collision.return_lag, "Half-life of the arm growing back once there is room"),
    NUMBER("fade_distance", collision.fade_distance, "m", 0, 100,
           "Distance from the head at which the subject starts to fade"),
    BITS("eye_layers", collision.eye_layers, "Layers that the eye may not enter"),
    BITS("sight_layers", collision.sight_layers, "Layers that may not hide the subject"),
    SWITCH("aim_when_confined", collision.aim_when_confined,
           "Turn to keep the subject in place when bounds hold the eye"),

    SHARE("comfort", effects.comfort, 0, 1, "Scale of all shake, bob and roll; 0 is none"),
    NUMBER("bob_height", effects.bob_height, "m", 0, 1, "Rise and fall with each step"),
    ANGLE("bob_roll", effects.bob_roll, "degrees", 0, 30, "Roll from one foot to the other"),
    NUMBER("bob_stride", effects.bob_stride, "m", 0.1, 100, "Distance from one step to the next"),
    NUMBER("hover_height", effects.hover_height, "m", 0, 100, "Rise and fall that goes on at rest"),
    NUMBER("hover_period", effects.hover_period, "s", 0.1, 600, "Time that it takes"),
    NUMBER("noise_move", effects.noise_move, "m", 0, 10,
           "Most that a hand-held tremor moves the eye"),
    ANGLE("noise_turn", effects.noise_turn, "degrees", 0, 45, "Most that it turns the view"),
    NUMBER("noise_rate", effects.noise_rate, "/s", 0, 100, "Its wobbles a second"),
    BITS("noise_seed", effects.noise_seed, "Which tremor it is"),
    ANGLE("lean_roll", effects.lean_roll, "degrees", 0, 45, "Roll of a full lean"),
};

const jib_setting *jib_settings(size_t *count) {
    *count = sizeof table / sizeof table[0];
    return table;
}
