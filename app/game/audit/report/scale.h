/* Round numbers, for axes, grids and captions. */
#pragma once
#include <math.h>

/* The greatest of 1, 2 or 5 times a power of ten that is no more than `most`. */
static inline double round_step(double most) {
    double power = pow(10, floor(log10(most)));
    if (most >= 5 * power) return 5 * power;
    return most >= 2 * power ? 2 * power : power;
}

/* Never -0. */
static inline double to_tenths(double value) {
    return round(value * 10) / 10 + 0.0;
}
