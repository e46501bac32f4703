/* The shapes of a move from 0 to 1. */
#ifndef JIB_EASING_H
#define JIB_EASING_H

#include <jib/base.h>

JIB_BEGIN_C

typedef enum jib_easing {
    JIB_EASE_BOTH,   /* Starts and ends at rest. */
    JIB_EASE_GENTLE, /* The same, with no jolt in the acceleration either. */
    JIB_EASE_IN,     /* Starts at rest. */
    JIB_EASE_OUT,    /* Ends at rest. */
    JIB_EASE_NONE,   /* An even speed. */
    JIB_EASE_COUNT
} jib_easing;

/* Exactly 0 for a `t` of 0 or less, or a NaN, and exactly 1 for 1 or more. */
JIB_API float jib_ease(jib_easing easing, float t);

JIB_END_C
#endif
