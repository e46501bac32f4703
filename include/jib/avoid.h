/* The stage that keeps the subject in sight. It works in stage space (shot.h). */
#ifndef JIB_AVOID_H
#define JIB_AVOID_H

#include <jib/def.h>
#include <jib/shot.h>

JIB_BEGIN_C

/* Plain data. Start it as all zeros. */
typedef struct jib_avoid {
    float share; /* Of the wanted arm that is in use. */
    bool started;
} jib_avoid;

/* Draws the eye of a shot on an arm in toward its anchor. Other shots are left as they are. */
JIB_API void jib_avoid_update(jib_avoid *avoid, const jib_collision_def *def, jib_sensor *sensor,
                              float dt, jib_shot *shot);

JIB_END_C
#endif
