/* A camera's settings. Lengths are in metres whatever the game's units, so one set suits every
 * game; angles are in radians and times in seconds. A lag is a half-life, and 0 is rigid.
 * docs/settings.md has each one's name in files, its range and its default. */
#ifndef JIB_DEF_H
#define JIB_DEF_H

#include <jib/axes.h>
#include <jib/easing.h>

JIB_BEGIN_C

typedef enum jib_rig_kind {
    JIB_RIG_ORBIT, /* Circles the subject at the end of an arm. */
    JIB_RIG_FLY,   /* Goes where the controls take it. */
    JIB_RIG_WATCH, /* Stands, and aims at the subject. */
    JIB_RIG_MOUNT, /* Rides on the subject. */
    JIB_RIG_PAN,   /* Circles a pivot that the controls move. */
    JIB_RIG_GROUP, /* Circles the subject and the frame's targets, and keeps all in the picture. */
    JIB_RIG_RAIL,  /* Runs along the frame's rail, and aims at the subject. */
    JIB_RIG_COUNT
} jib_rig_kind;

typedef struct jib_lens_settings {
    float fov;                   /* Vertical. */
    float near_plane, far_plane; /* Pan and group rigs widen them to hold what they frame. */
    bool orthographic;  /* Shows as much at the pivot as `fov` would. Orbit, pan and group. */
    float aim_fov;      /* With the frame's `aim` at 1. Look input slows to match. */
    float speed_fov;    /* Added as the subject speeds up. */
    float speed_fov_at; /* The speed, in metres a second, at which all of it is. */
    /* Above 0, the lens zooms to keep the picture this tall at the subject. Orbit, watch
     * and rail. */
    float dolly_zoom;
} jib_lens_settings;

/* How controls turn the view. */
typedef struct jib_look_settings {
    float mouse_sensitivity; /* Radians a count. */
    float stick_speed;       /* Radians a second with the stick pushed fully. */
    float stick_dead_zone;   /* The share of the stick's travel that does nothing. */
    float stick_curve;       /* The power that the rest is raised to: above 1 is finer near rest. */
    bool invert_x, invert_y;
    float lag;
    float inertia;              /* Half-life of the coasting after the frame's `grabbing` ends. */
    float pitch_min, pitch_max; /* Pitch grows upward; 0 is level. */
    float yaw_limit;            /* To either side; pi is none. */
    float start_pitch;
    bool recentre;       /* Return behind the subject, at start_pitch. */
    float recentre_wait; /* From the last look input until it does. */
    float recentre_lag;
} jib_look_settings;

/* The frame that yaw and pitch are measured in. It always follows the subject's `up`. */
typedef struct jib_horizon_settings {
    bool inherit_yaw;                  /* Turn with the subject. */
    float inherit_pitch, inherit_roll; /* Shares of the subject's own, from 0 to 1. */
    float lag;
} jib_horizon_settings;

/* How the pivot follows the subject. */
typedef struct jib_follow_settings {
    float height;   /* Of the pivot above the subject's feet. */
    float shoulder; /* To the right; negative is to the left. Orbit and mount. */
    float lag;
    /* Up and down, steps are smoothed with this many times `lag`, and ramps have none. 0 treats
     * height like any other direction, for things that fly. */
    float step_smoothing;
    float jump_height; /* A jump up to this high leaves the view where it is. */
    float look_ahead;  /* Seconds of the subject's travel by which the pivot leads it. */
} jib_follow_settings;

/* Where the subject is in the picture, in half widths and half heights, with y up. The zones are
 * measured from `place`. Orbit, watch and rail. */
typedef struct jib_composition_settings {
    jib_vec2 place;
    jib_vec2 dead_zone;  /* In here, the subject moves and the camera does not. */
    jib_vec2 soft_zone;  /* Up to here, the camera follows with its usual lag. */
    jib_vec2 hard_limit; /* Beyond the soft zone it stiffens, so the subject never passes this. */
} jib_composition_settings;

/* The eye's distance from the pivot. Orbit, pan and group. */
typedef struct jib_zoom_settings {
    float distance;                   /* Until the player zooms. */
    float distance_min, distance_max; /* They stretch to include `distance`. */
    float step;                       /* A wheel notch divides the distance by this. */
    float speed;                      /* Notches a second at a zoom_rate of 1. */
    float lag;
} jib_zoom_settings;

/* A change that grows smoothly from nothing, with the view level, to these at the pitch limits. */
typedef struct jib_pitch_curve {
    float down, up;
} jib_pitch_curve;

typedef struct jib_orbit_settings {
    jib_pitch_curve distance; /* Shares of the distance to add: -0.5 halves it. */
    jib_pitch_curve height;   /* Metres to add. */
    jib_pitch_curve fov;      /* Radians to add. */
} jib_orbit_settings;

/* How the frame's `move` drives the eye. Fly and watch. */
typedef struct jib_fly_settings {
    float speed; /* Metres a second. */
    float lag;
    bool six_axes;    /* Turn and rise about its own axes, with roll and no limits. Fly only. */
    float roll_speed; /* Radians a second. */
} jib_fly_settings;

typedef struct jib_mount_settings {
    float forward;       /* Of the seat, from the subject. `height` and `shoulder` are the rest. */
    float lean_distance; /* Sideways, with the frame's `lean` at 1. */
} jib_mount_settings;

typedef struct jib_pan_settings {
    float speed; /* Heights of the picture a second. */
    float lag;
    float edge;          /* The share of each half of the picture in which the cursor scrolls. */
    bool on_ground;      /* Pan over the ground. Otherwise, in the plane of the picture. */
    bool zoom_to_cursor; /* What is under the cursor stays there. */
    bool follow_terrain; /* The pivot rests on the ground, and the eye stays above it. */
    float terrain_lag;
} jib_pan_settings;

typedef struct jib_group_settings {
    float subject_radius, subject_weight; /* As a jib_target's. A weight of 0 leaves it out. */
    float fill;                           /* The share of the picture that the group should fill. */
    float lag;
    bool by_zoom; /* Narrow the lens, from `fov` down to `fov_min`, in place of coming closer. */
    float fov_min;
    bool lock_on;     /* Recentre to face the first target. */
    float lock_angle; /* How far round to the right of the subject's back it faces from. */
} jib_group_settings;

typedef struct jib_rail_settings {
    float speed;       /* Metres a second, where there is no duration. */
    float duration;    /* Of one pass along the whole rail; 0 goes by speed. */
    jib_easing easing; /* Of such a pass. */
    bool nearest;      /* Keep to the point nearest the subject, in place of going by time. */
    float lag;         /* Behind that point. */
    float lead;        /* Metres further along the rail. */
    bool look_along;   /* Face the way of the rail, as it does until there is a subject. */
} jib_rail_settings;

typedef struct jib_collision_settings {
    bool enabled;
    float margin;          /* Extra room between the probe and walls. */
    float probe_limit;     /* A lens that needs a larger probe gives up near plane instead. */
    float return_lag;      /* How the arm grows back once there is room. */
    float fade_distance;   /* The subject starts to fade when the eye is this near its head. */
    uint32_t eye_layers;   /* What the eye may not enter. */
    uint32_t sight_layers; /* What may not stand between the eye and the subject. */
    /* An eye on an arm that jib_camera_confine holds back turns to keep its pivot in place. */
    bool aim_when_confined;
} jib_collision_settings;

typedef struct jib_effects_settings {
    float comfort; /* Scales all shake, bob and roll, impulses and inherited roll too. 0 is none. */
    float bob_height, bob_roll;       /* To either side of rest, at a brisk walk and faster. */
    float bob_stride;                 /* Metres from one step to the next. */
    float hover_height, hover_period; /* A bob that goes on at rest. */
    float noise_move, noise_turn; /* The most that a hand-held tremor moves and turns the eye. */
    float noise_rate;             /* Wobbles a second. */
    uint32_t noise_seed;
    float lean_roll; /* With the frame's `lean` at 1. */
} jib_effects_settings;

/* Start from a preset, then change what you like. */
typedef struct jib_camera_def {
    jib_axes axes;
    jib_rig_kind rig;
    jib_lens_settings lens;
    jib_look_settings look;
    jib_horizon_settings horizon;
    jib_follow_settings follow;
    jib_composition_settings composition;
    jib_zoom_settings zoom;
    jib_orbit_settings orbit;
    jib_fly_settings fly;
    jib_mount_settings mount;
    jib_pan_settings pan;
    jib_group_settings group;
    jib_rail_settings rail;
    jib_collision_settings collision;
    jib_effects_settings effects;
    float change_lag; /* How a crouch, a lean, a shoulder swap or a changed setting eases in. */
    uint32_t marker;  /* Set by the presets, to catch a def that did not come from one. */
} jib_camera_def;

/* The presets, all in OpenGL's axes. docs/rigs.md says what each needs in a frame. */
JIB_API jib_camera_def jib_third_person_def(void); /* Orbit: behind a person. */
JIB_API jib_camera_def jib_chase_def(void);        /* Orbit: behind a vehicle, turning with it. */
JIB_API jib_camera_def jib_side_on_def(void);      /* Orbit: a platform game's. */
JIB_API jib_camera_def jib_fly_def(void);   /* Fly: upright. With no controls, it is fixed. */
JIB_API jib_camera_def jib_watch_def(void); /* Watch: aims at the subject's position. */
JIB_API jib_camera_def jib_ride_def(void);  /* Mount: on an animal or a vehicle. */
JIB_API jib_camera_def jib_first_person_def(void); /* Mount: a person's own eyes. */
JIB_API jib_camera_def jib_strategy_def(void);     /* Pan: over a map. */
JIB_API jib_camera_def jib_inspect_def(void);      /* Pan: an editor's orbit. */
JIB_API jib_camera_def jib_lock_on_def(void);      /* Group: the subject and an enemy. */
JIB_API jib_camera_def jib_group_def(void);        /* Group: the targets alone, from above. */
JIB_API jib_camera_def jib_rail_def(void);         /* Rail: at a walk, aiming at the subject. */

JIB_END_C
#endif
