// Comparing with GLM, the oracle for matrices.
#pragma once
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <initializer_list>
#include <jib/jib.h>

#include "support/check.h"
#include "support/dice.h"

inline void assert_matrix(const jib_mat4 &actual, const glm::mat4 &expected) {
    for (int i = 0; i < 16; i++) {
        float value = expected[i / 4][i % 4];
        assert_near(actual.m[i], value, 1e-4 * (1 + fabsf(value)));
    }
}

inline glm::vec3 to_glm(jib_vec3 v) {
    return {v.x, v.y, v.z};
}

inline glm::mat4 to_glm(const jib_mat4 &matrix) {
    glm::mat4 out;
    for (int i = 0; i < 16; i++) out[i / 4][i % 4] = matrix.m[i];
    return out;
}

inline jib_vec3 dice_vector(dice *d, float low, float high) {
    return {dice_between(d, low, high), dice_between(d, low, high), dice_between(d, low, high)};
}
