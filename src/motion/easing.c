#include <jib/easing.h>

#include "maths/vector.h"

float jib_ease(jib_easing easing, float t) {
    t = clampf(t, 0, 1);
    switch (easing) {
    case JIB_EASE_GENTLE:
        return minf(t * t * t * (10 + t * (6 * t - 15)), 1);
    case JIB_EASE_IN:
        return t * t;
    case JIB_EASE_OUT:
        return t * (2 - t);
    case JIB_EASE_NONE:
        return t;
    default:
        return t * t * (3 - 2 * t);
    }
}
