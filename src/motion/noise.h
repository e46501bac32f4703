#pragma once
#include <jib/base.h>

/* Smooth noise, independent on each axis and no longer than 1, with about one swing for each unit
 * of `time`, which is 0 or more. */
jib_vec3 jib_noise3(uint32_t seed, double time);
