/* The first stage: where a camera wants to be, walls aside. All of it is in stage space (shot.h).
 * The structs are plain data, shown so that they can be copied; change them through calls. */
#ifndef JIB_RIG_H
#define JIB_RIG_H

#include <jib/def.h>
#include <jib/shot.h>
#include <jib/spring.h>

JIB_BEGIN_C

/* Where the player is looking. */
typedef struct jib_look {
    double yaw, pitch;  /* As commanded. Yaw is kept within -pi to pi. */
    jib_vec2 trail;     /* How far the smoothed yaw and pitch are behind them. */
    jib_vec2 turn_rate; /* Of the smoothed yaw and pitch, in radians a second. */
} jib_look;

/* A point that trails the subject's head. */
typedef struct jib_follow {
    jib_pos feet;
    jib_vec3 velocity;
    jib_spring3 trail; /* Along the ground. */
    jib_spring rise;   /* Up and down. */
    float jumped;      /* How much of the subject's height is a jump that the view sits out. */
    float air_time;
    jib_spring landing; /* Catching up after a jump that ended higher than it began. */
    jib_eased height;
} jib_follow;

typedef struct jib_orbit {
    jib_eased setting; /* The `distance` that zooming started from; its spring is logarithmic. */
    float distance;    /* As zoomed. */
    float zoom_trail;  /* The logarithm of the smoothed distance over that. */
    jib_eased shoulder;
} jib_orbit;

typedef struct jib_rig {
    jib_look look;
    jib_follow follow;
    jib_orbit orbit;
    jib_eased fov;
    bool settled; /* False until the first update, and after a reset. */
} jib_rig;

/* `def` must pass jib_def_check, here and below. */
JIB_API void jib_rig_init(jib_rig *rig, const jib_camera_def *def);

/* `frame` comes from jib_frame_stage. The first shot is settled, and is a cut. */
JIB_API jib_shot jib_rig_update(jib_rig *rig, const jib_camera_def *def, const jib_frame *frame);

/* Moves the rig with its world. */
JIB_API void jib_rig_shift(jib_rig *rig, jib_pos offset);

JIB_END_C
#endif
