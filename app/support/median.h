#pragma once
#include <stdlib.h>

/* For qsort: the lesser float first. */
static inline int float_order(const void *a, const void *b) {
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

/* Sorts `values`. 0 where there are none. */
static inline float median_of(float *values, size_t count) {
    qsort(values, count, sizeof *values, float_order);
    return count ? values[count / 2] : 0;
}
