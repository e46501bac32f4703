#pragma once
#include <jib/axes.h>

#include "maths/vector.h"

static inline bool same_axes(const jib_axes *a, const jib_axes *b) {
    return a->hand == b->hand && a->units_per_metre == b->units_per_metre &&
           v3_is_zero(v3_sub(a->up, b->up)) && v3_is_zero(v3_sub(a->forward, b->forward));
}
