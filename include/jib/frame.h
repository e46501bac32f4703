/* What a game tells a camera each frame. Zero always means "none" or "not known", so name only the
 * fields that you have. Positions and directions are in the game's own axes and units. */
#ifndef JIB_FRAME_H
#define JIB_FRAME_H

#include <jib/world.h>

JIB_BEGIN_C

typedef enum jib_footing {
    JIB_FOOTING_UNKNOWN,
    JIB_FOOTING_GROUND,
    JIB_FOOTING_AIR
} jib_footing;

/* Whom or what the camera follows. */
typedef struct jib_subject {
    jib_pos position;     /* Its feet. */
    jib_quat orientation; /* Turns the axes' forward and up into its own. */
    jib_vec3 velocity;    /* Units a second. Where it is zero, it is found from the positions. */
    jib_vec3 up;          /* Against gravity, where that is not the axes' up. Any length. */
    float height;         /* Of its head above its feet, in place of the setting: for crouching. */
    jib_footing footing;  /* Where it is unknown, a ray finds out. */
    float altitude;       /* In the air, how far above the ground it is. */
    jib_vec3 platform_velocity; /* Of what it stands on. The camera does not lag behind this. */
    uint64_t id;                /* Its collider, which sweeps are told to ignore. */
    bool absent;                /* There is nobody to follow: the camera stays where it is. */
} jib_subject;

/* A longer dt counts as this many seconds. */
#define JIB_LONGEST_STEP 60.0f

typedef struct jib_frame {
    float dt;     /* Seconds since the last frame. 0 is a pause, in which the mouse still works. */
    float aspect; /* The viewport's width over its height. */
    jib_subject subject;
    jib_world world;

    /* Displacements: how far a control moved during this frame. Never scale them by dt. */
    jib_vec2 look; /* Mouse counts as a mouse reports them: x to the right, y down. */
    jib_vec2 turn; /* Radians added to yaw (x, leftward) and pitch (y, upward), with no scaling. */
    float zoom;    /* Wheel notches; positive moves in. */

    /* Rates, each from -1 to 1: how far a stick is pushed, or whether a key is held. */
    jib_vec2 look_rate; /* x to the right, y up. */
    float zoom_rate;    /* Positive moves in. */
} jib_frame;

JIB_END_C
#endif
