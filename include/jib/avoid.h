/* The stage that keeps the subject in sight without jumps. It works in stage space (shot.h), and
 * docs/collision.md describes its method. */
#ifndef JIB_AVOID_H
#define JIB_AVOID_H

#include <jib/def.h>
#include <jib/shot.h>

JIB_BEGIN_C

/* Plain data. Start it as all zeros, and again after putting a flying eye somewhere new. */
typedef struct jib_avoid {
    jib_pos eye;
    float clearance; /* Of the empty ball round the eye. */

    /* The eye is `share` of the way along `arm`, and `stray` off it where a wall pushed it. */
    jib_vec3 arm, stray;
    jib_quat orientation; /* Of the last shot. */
    float share, length;
    float speed;   /* Along the arm, in metres a second. */
    float waiting; /* Seconds until the arm may grow again. */
    float lift;    /* Of the arm's start, above the anchor. */

    float shoulder;      /* The share of the shoulder offset that there is room for, */
    float aside;         /* and that in metres. */
    jib_pos narrowed_at; /* Where the rig wanted the eye when it last fell. */

    jib_vec3 velocity, spin; /* The shot's, steadied. */
    jib_vec3 older_velocity; /* Steadied for longer, which shows how the run bends. */
    jib_vec3 spin_forecast;  /* The spin, as the last forecast had it. */
    float resting;           /* Seconds until the next. */
    float hidden;            /* Seconds for which the subject has been out of sight. */
    float dodging;           /* All such seconds since the eye was last on the arm. */
    jib_pos seen_from;       /* The last free line of sight: the anchor, */
    jib_vec3 seen_along;     /* and the offset from it to the eye. */
    jib_lens_ball ball;
    jib_tether tether;
    bool cramped; /* The probe did not fit at the anchor. */
    bool started;
} jib_avoid;

/* Draws the eye of a shot on an arm in toward its anchor, early and smoothly, and never changes its
 * orientation. Where the subject has been hidden for 0.1 s, the shot becomes a cut. A flying eye
 * slides along walls. Other shots are left as they are. */
JIB_API void jib_avoid_update(jib_avoid *avoid, const jib_collision_settings *settings,
                              jib_sensor *sensor, float dt, jib_shot *shot);

/* Moves it with its world. */
JIB_API void jib_avoid_shift(jib_avoid *avoid, jib_pos offset);

JIB_END_C
#endif
