/* One update of a director, as its parts share it. */
#pragma once
#include <jib/director.h>

typedef struct jib_take {
    jib_director *director;
    const jib_cast *cast;
    const jib_frame *frame; /* The game's. */
    jib_frame staged;       /* With a dt of 0 where the frame is bad. */
    jib_vec3 velocity;      /* The subject's, from its positions. */
    bool held;              /* The frame is bad. */
    uint32_t status;
} jib_take;

/* Which role should be live, and how to get there. */
typedef struct jib_choice {
    int role; /* Negative for none. */
    jib_blend blend;
    float dt;      /* How much of this frame is the new camera's. */
    bool restarts; /* It starts afresh even if it is in the picture. */
} jib_choice;

/* The role at `index`, or NULL where there is none that the director can use. */
const jib_role *jib_role_at(const jib_take *take, int index);

/* The topmost layer that shows the role, or NULL. */
jib_blend_state *jib_layer_of(jib_director *director, int role);

typedef enum jib_controls {
    JIB_NO_CONTROLS,
    JIB_ALL_BUT_LOOK,
    JIB_ALL_CONTROLS
} jib_controls;

/* Runs a role's camera for `dt`, with those of the frame's controls. */
jib_shot jib_run_role(jib_take *take, const jib_role *role, float dt, jib_controls controls);

/* The subject whose collider the mix passes through, and whose platform it rides. */
const jib_subject *jib_subject_of(const jib_take *take, int live);

/* Follows the cues, or else priorities, triggers and sight. */
jib_choice jib_choose(jib_take *take);
