/* Seeded random numbers that are the same on every platform (SplitMix64). */
#pragma once
#include <jib/base.h>

#include <math.h>

typedef struct dice {
    uint64_t state;
} dice;

static inline uint64_t dice_bits(dice *d) {
    uint64_t z = d->state += 0x9e3779b97f4a7c15u;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9u;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebu;
    return z ^ (z >> 31);
}

/* From 0 to count - 1. */
static inline int dice_below(dice *d, int count) {
    return (int)(dice_bits(d) % (uint64_t)count);
}

static inline float dice_between(dice *d, float low, float high) {
    return low + (high - low) * ((float)(dice_bits(d) >> 40) / (1 << 24));
}

static inline jib_vec3 dice_direction(dice *d) {
    float y = dice_between(d, -1, 1), angle = dice_between(d, -JIB_PI, JIB_PI);
    float across = sqrtf(1 - y * y);
    jib_vec3 direction = {across * cosf(angle), y, across * sinf(angle)};
    return direction;
}
