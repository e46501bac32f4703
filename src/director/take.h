/* One update of a director, as its parts share it. */
#pragma once
#include <jib/director.h>

typedef struct jib_take {
    jib_director *director;
    const jib_cast *cast;
    const jib_frame *frame; /* The game's. */
    jib_frame staged;       /* With a dt of 0 where the frame is bad. */
    bool held;              /* The frame is bad. */
    uint32_t status;
} jib_take;

/* Which role should be live, and how to get there. */
typedef struct jib_choice {
    int role; /* Negative for none. */
    jib_blend blend;
    float dt; /* How much of this frame is the new camera's. */
} jib_choice;

/* The role at `index`, or NULL where there is none that the director can use. */
const jib_role *jib_role_at(const jib_take *take, int index);

/* The topmost layer that shows the role, or NULL. */
jib_blend_state *jib_layer_of(jib_director *director, int role);

/* Runs a role's camera for `dt`, with the frame's controls or with none. */
jib_shot jib_run_role(jib_take *take, const jib_role *role, float dt, bool controlled);

/* Follows the cues, or else priorities, triggers and sight. */
jib_choice jib_choose(jib_take *take);
