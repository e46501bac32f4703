/* The first stage: where a camera wants to be, walls aside. All of it is in stage space (shot.h).
 * The structs are plain data, shown so that they can be copied; change them through calls.
 * Their fields may differ from one version to the next. */
#ifndef JIB_RIG_H
#define JIB_RIG_H

#include <jib/def.h>
#include <jib/shot.h>
#include <jib/spring.h>

JIB_BEGIN_C

/* Where the player is looking, within the horizon. */
typedef struct jib_look_state {
    double yaw, pitch;  /* As commanded. Yaw is kept within -pi to pi. */
    jib_vec3 trail;     /* How far the smoothed yaw, pitch and roll are behind them. */
    jib_spring3 glide;  /* The same, for jib_rig_turn_to. */
    jib_vec2 turn_rate; /* Of the smoothed yaw and pitch, in radians a second. */
    float idle;         /* Seconds since the last input. */
    float home;         /* The yaw to recentre to, */
    jib_vec2 homing;    /* and the speed of doing so. */
    bool past_limits;   /* It was placed there, and may stay until the player turns back. */
    bool chosen;        /* It was set for the next update, which must not start it recentred. */
} jib_look_state;

typedef struct jib_horizon_state {
    jib_quat level;         /* Carried along with the subject's up, without twisting. */
    jib_spring3 uprighting; /* Trails that up, so that the pivot does not jump with it. */
    float heading;          /* The subject's, within that. */
    bool behind;            /* That is still coming round, after the top of a loop. */
    jib_quat goal;          /* With what it inherits. */
    jib_spring3 trail;
    jib_quat smoothed;
    jib_vec3 carried; /* The spin that it takes from a platform. */
    bool in_use;      /* Until it is, it is stage space's own, and costs nothing. */
} jib_horizon_state;

/* How the subject is moving. */
typedef struct jib_motion_state {
    jib_pos feet;
    jib_vec3 moved; /* During this frame, over its platform. */
    jib_vec3 velocity;
    jib_spring3 pace; /* Its velocity is the subject's, smoothed. */
    bool absent;
    bool fresh; /* Its speed is not known yet. */
} jib_motion_state;

/* A point that trails the subject's head. */
typedef struct jib_follow_state {
    jib_vec3 offset;   /* From where the eye would be, as jib_rig_place left it. */
    jib_spring3 trail; /* Along the ground. */
    jib_spring rise;   /* Up and down. */
    float jumped;      /* How much of the subject's height is a jump that the view sits out. */
    float air_time;
    bool airborne;
    jib_spring landing; /* Catching up after a jump that ended higher than it began. */
    bool lagging;       /* Those above may hold something. */
    jib_eased height, shoulder;
    float ceiling;      /* The most that `height` can be here; 0 for no limit. */
    float unchecked;    /* Seconds since that was found. */
    jib_vec2 slack;     /* Within the dead zone, in metres across and up the picture, */
    jib_vec3 slackened; /* and in the world. */
} jib_follow_state;

typedef struct jib_zoom_state {
    jib_eased setting; /* The `distance` that zooming started from; its spring is logarithmic. */
    double distance;   /* As zoomed. */
    float trail;       /* The logarithm of the smoothed distance over that. */
    float smoothed;
    bool past_limits;
} jib_zoom_state;

/* A point that the controls move: the eye of a fly or watch rig, or the pivot of a pan rig. A
 * rail rig keeps its eye in `goal`, and a group rig its centre. */
typedef struct jib_drive_state {
    jib_pos goal;
    jib_spring3 trail;
    jib_spring3 glide; /* For jib_rig_fit, */
    jib_spring ground; /* and for the terrain: each has a lag of its own. */
} jib_drive_state;

/* The box that a pan rig last had to show. */
typedef struct jib_fit_state {
    jib_vec3 half_axes[3];
    float radius; /* By which it is grown. */
    float reach;  /* From its centre to its farthest point. */
    bool pending; /* The next update, which knows the aspect, finds the distance. */
} jib_fit_state;

typedef struct jib_group_state {
    jib_vec3 centre; /* From the subject's head. */
    jib_spring3 trail;
    jib_eased distance, slope; /* The slope is the tangent of half the field of view. */
    jib_eased least;           /* The distance at which all of it only just fits. */
} jib_group_state;

/* Progress along a rail. */
typedef struct jib_dolly_state {
    double time, travelled; /* Seconds and metres since it started. */
    double nearest;         /* To the subject, in the game's units. */
    jib_spring trail;
    jib_vec3 to_pivot; /* From the eye; zero where it has had no subject to aim at. */
    bool alone;        /* The subject was absent. */
} jib_dolly_state;

typedef struct jib_rig {
    jib_look_state look;
    jib_horizon_state horizon;
    jib_motion_state motion;
    jib_follow_state follow;
    jib_zoom_state zoom;
    jib_drive_state drive;
    jib_fit_state fit;
    jib_group_state group;
    jib_dolly_state dolly;
    jib_eased fov, aim, lean;
    jib_vec2 coasting_look, coasting_pan; /* Rates, for inertia. */
    jib_quat orientation;                 /* Of the last shot. */
    jib_vec2 tumbled_to; /* The yaw and pitch of a six-axis fly rig, to tell when they are set. */

    jib_pos placed_eye, placed_target; /* Waiting for the next update, while `placing`. */
    jib_vec3 placed_up;
    bool placing;
    bool facing;  /* The next update takes its yaw and pitch from `orientation`. */
    bool leapt;   /* The next shot is a cut, though not a settled one. */
    bool settled; /* False until the first update, and after a reset. */
} jib_rig;

/* `def` must pass jib_def_check, here and below. */
JIB_API void jib_rig_init(jib_rig *rig, const jib_camera_def *def);

/* Fills in `shot`. `frame` comes from jib_frame_stage, and `space` is for its targets, which that
 * leaves in the game's axes. The first shot is settled, and is a cut. */
JIB_API void jib_rig_update(jib_rig *rig, const jib_camera_def *def, const jib_space *space,
                            const jib_frame *frame, jib_shot *shot);

/* Whether the rig has nothing to do in this frame if the subject is absent. */
JIB_API bool jib_rig_needs_subject(const jib_camera_def *def, const jib_frame *frame);

/* As the jib_camera calls of the same names, but in stage space and for finite values only. */
JIB_API void jib_rig_place(jib_rig *rig, jib_pos eye, jib_pos target, jib_vec3 up);
JIB_API void jib_rig_set_look(jib_rig *rig, const jib_camera_def *def, jib_vec2 yaw_pitch);
JIB_API void jib_rig_turn_to(jib_rig *rig, const jib_camera_def *def, jib_vec2 yaw_pitch);

JIB_API void jib_rig_shift(jib_rig *rig, jib_pos offset);
JIB_API void jib_rig_teleport(jib_rig *rig, const jib_camera_def *def, jib_pos offset, float yaw);

/* jib_rig_set_look, to the yaw and pitch of a shot's orientation. */
JIB_API void jib_rig_look_as(jib_rig *rig, jib_quat orientation);

/* Glides a pan rig to show a box that is grown all round by `radius`. */
JIB_API void jib_rig_fit(jib_rig *rig, jib_pos centre, const jib_vec3 half_axes[3], float radius);

/* Tells a flying or panning rig that a wall or a bound moved the eye of `shot` by `offset`. It
 * carries on from there, and a watch rig aims the shot again. */
JIB_API void jib_rig_carry_on(jib_rig *rig, const jib_camera_def *def, jib_vec3 offset,
                              jib_shot *shot);

/* Tells a pan rig that its pivot should be `rise` metres above where it is heading. */
JIB_API void jib_rig_rise(jib_rig *rig, float rise);

JIB_END_C
#endif
