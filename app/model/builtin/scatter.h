/* Variety that is the same on every run. */
#pragma once
#include <stdint.h>

/* A number from 0 up to 1 that depends on nothing but the pair. */
static inline float scatter(int a, int b) {
    uint32_t bits = (uint32_t)a * 0x9e3779b1u + (uint32_t)b * 0x85ebca77u + 0x27d4eb2fu;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 12) * 0x297a2d39u;
    return (float)(bits >> 8) / (1 << 24);
}

static inline float scatter_between(int a, int b, float low, float high) {
    return low + (high - low) * scatter(a, b);
}
