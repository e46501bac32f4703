#pragma once
#include <jib/base.h>

/* Smooth noise from -1 to 1, with about one swing for each unit of `time`, which is 0 or more. */
float jib_noise(uint32_t seed, double time);

/* Three that are independent, and together no longer than 1. */
jib_vec3 jib_noise3(uint32_t seed, double time);
