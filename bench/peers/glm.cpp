// GLM by its shortest route: its fused Euler call, and no products of whole matrices.
#include "peers/maths.h"

#define GLM_ENABLE_EXPERIMENTAL
#define GLM_FORCE_INTRINSICS
#define GLM_FORCE_DEFAULT_ALIGNED_GENTYPES
#include <glm/gtx/euler_angles.hpp>

#include <cstring>

void glm_compose_all(const placement *in, jib_mat4 *out, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const placement &p = in[i];
        glm::mat4 m = glm::eulerAngleZYX(p.angles.z, p.angles.y, p.angles.x);
        m[0] *= p.scale.x;
        m[1] *= p.scale.y;
        m[2] *= p.scale.z;
        m[3] = glm::vec4(p.position.x, p.position.y, p.position.z, 1);
        std::memcpy(out[i].m, &m, sizeof m);
    }
}
