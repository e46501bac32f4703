/* What a game tells a camera each frame. Zero always means "none" or "not known", so name only the
 * fields that you have. Positions, directions, lengths and speeds are in the game's own axes and
 * units. */
#ifndef JIB_FRAME_H
#define JIB_FRAME_H

#include <jib/rail.h>
#include <jib/world.h>

JIB_BEGIN_C

typedef enum jib_footing {
    JIB_FOOTING_UNKNOWN,
    JIB_FOOTING_GROUND,
    JIB_FOOTING_AIR
} jib_footing;

/* Whom or what the camera follows. All zeros is somebody at the origin: for nobody,
 * set `absent`. */
typedef struct jib_subject {
    jib_pos position;     /* Its feet. */
    jib_quat orientation; /* Turns the axes' forward and up into its own. */
    jib_vec3 velocity;    /* Units a second. Where it is zero, it is found from the positions. */
    jib_vec3 up;          /* Against gravity, where that is not the axes' up. Any length. */
    float height;         /* Of the pivot above the feet, in place of the setting: for crouching. */
    float altitude;       /* In the air, how far above the ground it is. */
    jib_vec3 platform_velocity; /* Of what it stands on, which the camera never lags behind. */
    jib_vec3 platform_spin; /* Its axis times radians a second, in the sense of `orientation`. */
    jib_footing footing;    /* Where it is unknown, a ray finds out. */
    uint64_t id;            /* Its collider, which sweeps are told to ignore. */
    bool teleported;        /* It did not travel here: the view is a settled cut. */
    bool absent;            /* There is nobody to follow: the camera stays where it is. */
} jib_subject;

/* Something else for a group rig to keep in the picture. */
typedef struct jib_target {
    jib_pos position;
    float radius; /* In the game's units. */
    float weight; /* Its pull on the group's centre; 0 counts as 1. */
    float fade;   /* Take it smoothly from 0 to 1 for it to leave the group, or back to join. */
} jib_target;

/* A longer dt counts as this many seconds. */
#define JIB_LONGEST_STEP 60.0f

typedef struct jib_frame {
    float dt;     /* Seconds since the last frame. 0 is a pause, in which the mouse still works. */
    float aspect; /* The viewport's width over its height. */
    jib_subject subject;
    jib_world world;
    const jib_target *targets; /* Borrowed for the call. */
    size_t target_count;
    /* Borrowed too. A rail rig stands still without one; jib_camera_reset starts it on another. */
    const jib_rail *rail;

    /* Displacements: how far a control moved during this frame. Never scale them by dt. A lag
     * takes each as spread evenly over its frame. */
    jib_vec2 look; /* Mouse counts as a mouse reports them: x to the right, y down. */
    jib_vec2 turn; /* Radians added to yaw (x, leftward) and pitch (y, upward), with no scaling. */
    float roll;    /* Radians, clockwise. Only a six-axis fly rig rolls. */
    float zoom;    /* Wheel notches; positive moves in. */
    jib_vec3 step; /* Units along the camera's own right, up and forward. */
    jib_vec2 drag; /* How far the cursor dragged the world, in the cursor's own measure. */

    /* Rates, each from -1 to 1: how far a stick is pushed, or whether a key is held. */
    jib_vec2 look_rate; /* x to the right, y up. */
    float roll_rate;
    float zoom_rate;
    jib_vec3 move; /* Right, up and forward, whatever the game's axes. Two keys are no faster. */

    /* States. */
    jib_vec2 cursor; /* From -1 to 1 across the picture, with y up. Zero while it is outside. */
    float aim;       /* From 0 to 1: how far down the sights. */
    float lean;      /* From -1 to 1, to the right. */
    bool grabbing;   /* A button is down to look or to drag. Letting go leaves the view coasting. */
} jib_frame;

JIB_END_C
#endif
