/* A camera's settings. Lengths are in metres whatever the game's units, so one set suits every
 * game; angles are in radians and times in seconds. A lag is a half-life, and 0 is rigid.
 * docs/settings.md has each one's name in files, its range and its default. */
#ifndef JIB_DEF_H
#define JIB_DEF_H

#include <jib/axes.h>

JIB_BEGIN_C

typedef enum jib_rig_kind {
    JIB_RIG_ORBIT, /* Circles the subject at the end of an arm. */
    JIB_RIG_COUNT
} jib_rig_kind;

typedef struct jib_lens_def {
    float fov; /* Vertical. */
    float near_plane, far_plane;
} jib_lens_def;

/* How controls turn the view. */
typedef struct jib_look_def {
    float mouse_sensitivity; /* Radians a count. */
    float stick_speed;       /* Radians a second with the stick pushed fully. */
    float lag;
    float pitch_min, pitch_max; /* Pitch grows upward; 0 is level. */
    float start_pitch;
    bool invert_x, invert_y;
} jib_look_def;

/* How the pivot follows the subject. */
typedef struct jib_follow_def {
    float height; /* Of the pivot above the subject's feet. */
    float lag;
    float step_smoothing; /* Up and down, the lag is this many times longer; but a ramp has none. */
    float jump_height;    /* A jump up to this high leaves the view where it is. */
} jib_follow_def;

/* A change that grows smoothly from nothing, with the view level, to these at the pitch limits. */
typedef struct jib_pitch_curve {
    float down, up;
} jib_pitch_curve;

typedef struct jib_orbit_def {
    float distance;                   /* Of the eye behind the pivot, until the player zooms. */
    float distance_min, distance_max; /* Zoom's limits. They stretch to include `distance`. */
    float shoulder;                   /* To the right of the subject; negative is to the left. */
    float zoom_step;                  /* A wheel notch divides the distance by this. */
    float zoom_speed;                 /* Notches a second at a zoom_rate of 1. */
    float zoom_lag;
    jib_pitch_curve distance_curve; /* Shares of the distance to add: -0.5 halves it. */
    jib_pitch_curve height_curve;   /* Metres to add. */
    jib_pitch_curve fov_curve;      /* Radians to add. */
} jib_orbit_def;

typedef struct jib_collision_def {
    bool enabled;
    float margin;          /* Extra room between the probe and walls. */
    float probe_limit;     /* A lens that needs a larger probe gives up near plane instead. */
    float return_lag;      /* How the arm grows back once there is room. */
    float fade_distance;   /* The subject starts to fade when the eye is this near its head. */
    uint32_t eye_layers;   /* What the eye may not enter. */
    uint32_t sight_layers; /* What may not stand between the eye and the subject. */
} jib_collision_def;

/* Start from a preset such as jib_third_person_def(), then change what you like. */
typedef struct jib_camera_def {
    jib_axes axes;
    jib_rig_kind rig;
    jib_lens_def lens;
    jib_look_def look;
    jib_follow_def follow;
    jib_orbit_def orbit;
    jib_collision_def collision;
    float change_lag; /* How a crouch, a shoulder swap or a changed setting eases in. */
    uint32_t marker;  /* Set by the presets, to catch a def that did not come from one. */
} jib_camera_def;

/* An orbit behind a person, in OpenGL's axes. */
JIB_API jib_camera_def jib_third_person_def(void);

JIB_END_C
#endif
