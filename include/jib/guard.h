/* The last stage: whatever came before, no geometry lies between the eye and the near plane, and
 * the eye passes through no wall. It works in stage space (shot.h). */
#ifndef JIB_GUARD_H
#define JIB_GUARD_H

#include <jib/def.h>
#include <jib/shot.h>

JIB_BEGIN_C

/* Plain data. Start it as all zeros. */
typedef struct jib_guard {
    jib_pos eye; /* Where it last let the eye be. */
    float probe; /* The radius that it kept free there. */
    jib_lens_ball ball;
    bool started;
} jib_guard;

/* Applies the shot's jolt. Then it carries the eye from where it last was toward the shot's,
 * sliding along what is in the way, and shortens the near plane where the lens does not fit.
 *
 * Where walls have held the eye over a metre from the shot's, and the anchor can be seen from the
 * shot's, the shot becomes a cut. */
JIB_API void jib_guard_update(jib_guard *guard, const jib_collision_settings *settings,
                              jib_sensor *sensor, jib_shot *shot);

JIB_END_C
#endif
