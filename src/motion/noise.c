#include "motion/noise.h"

#include "maths/vector.h"

/* From -1 to 1, by SplitMix64's mixer. */
static float hashed(uint32_t seed, uint64_t index) {
    uint64_t z = (index + 1) * 0x9e3779b97f4a7c15u + ((uint64_t)seed << 32 | seed);
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9u;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebu;
    return (float)(z >> 40) / (1 << 23) - 1;
}

/* Value noise. Each seed has its own phase, so that several never pause at the same moment. */
static float noise(uint32_t seed, double time) {
    time = time * 2 + 1 + hashed(seed, UINT64_MAX);
    uint64_t index = (uint64_t)time;
    float t = (float)(time - (double)index);
    return lerpf(hashed(seed, index), hashed(seed, index + 1), t * t * (3 - 2 * t));
}

jib_vec3 jib_noise3(uint32_t seed, double time) {
    return v3_limit(v3(noise(seed * 3, time), noise(seed * 3 + 1, time), noise(seed * 3 + 2, time)),
                    1);
}
