/* Critically damped springs, solved in closed form, so that the frame rate does not matter. */
#ifndef JIB_SPRING_H
#define JIB_SPRING_H

#include <jib/base.h>

JIB_BEGIN_C

/* A spring is kept relative to its goal, so it is as precise far from the origin as at it. The
 * smoothed value is the goal plus `offset`. All zeros is at rest on the goal. To make the goal jump
 * by d, subtract d from `offset`. */
typedef struct jib_spring {
    float offset;
    float velocity; /* Of the smoothed value, in units a second. */
} jib_spring;

typedef struct jib_spring3 {
    jib_vec3 offset, velocity;
} jib_spring3;

/* A value that follows a goal which changes in steps, such as a setting. */
typedef struct jib_eased {
    float goal;
    jib_spring spring;
} jib_eased;

/* Advances `spring` by `dt` seconds (0 or more), during which its goal moved by `moved` at an even
 * speed. The result does not depend on how time is cut into steps.
 * half_life: seconds until a spring at rest has closed half the gap; 0 is rigid. */
JIB_API void jib_spring_update(jib_spring *spring, float moved, float half_life, float dt);
JIB_API void jib_spring3_update(jib_spring3 *spring, jib_vec3 moved, float half_life, float dt);

/* The same for exponential damping, which starts at full speed and so suits direct input. Takes and
 * returns the offset from the goal; every `half_life` halves it. */
JIB_API float jib_damp(float offset, float moved, float half_life, float dt);

JIB_END_C
#endif
