#include <jib/axes.h>
#include <jib/transform.h>

#include "maths/error.h"
#include "maths/vector.h"

const jib_axes jib_axes_opengl = {JIB_RIGHT_HANDED, {0, 1, 0}, {0, 0, -1}, 1};
const jib_axes jib_axes_direct3d = {JIB_LEFT_HANDED, {0, 1, 0}, {0, 0, 1}, 1};
const jib_axes jib_axes_blender = {JIB_RIGHT_HANDED, {0, 0, 1}, {0, 1, 0}, 1};
const jib_axes jib_axes_unreal = {JIB_LEFT_HANDED, {0, 0, 1}, {1, 0, 0}, 100};

const jib_clip jib_clip_opengl = {.depth = JIB_DEPTH_MINUS_ONE_TO_ONE};
const jib_clip jib_clip_direct3d = {.depth = JIB_DEPTH_ZERO_TO_ONE};
const jib_clip jib_clip_vulkan = {.depth = JIB_DEPTH_ZERO_TO_ONE, .flip_y = true};
const jib_clip jib_clip_metal = {.depth = JIB_DEPTH_ZERO_TO_ONE};
const jib_clip jib_clip_webgpu = {.depth = JIB_DEPTH_ZERO_TO_ONE};
const jib_clip jib_clip_unreal = {
    .depth = JIB_DEPTH_ZERO_TO_ONE, .reversed = true, .infinite = true};

bool jib_axes_check(const jib_axes *axes, jib_error *error) {
    jib_vec3 none = {0}, up = v3_unit_or(axes->up, none), forward = v3_unit_or(axes->forward, none);
    if (axes->hand != JIB_RIGHT_HANDED && axes->hand != JIB_LEFT_HANDED)
        return jib_fail(error, "axes.hand is %d, but must be JIB_RIGHT_HANDED or JIB_LEFT_HANDED",
                        (int)axes->hand);
    if (v3_is_zero(up))
        return jib_fail(error, "axes.up is (%g, %g, %g), but must be a direction", axes->up.x,
                        axes->up.y, axes->up.z);
    if (v3_length(v3_cross(up, forward)) < 1e-3f)
        return jib_fail(error,
                        "axes.forward is (%g, %g, %g), but must be a direction across axes.up",
                        axes->forward.x, axes->forward.y, axes->forward.z);
    if (!(axes->units_per_metre >= 1e-6f && axes->units_per_metre <= 1e6f))
        return jib_fail(error, "axes.units_per_metre is %g, but must be from 1e-06 to 1e+06",
                        axes->units_per_metre);
    return true;
}

/* A basis is worked out in doubles: a float's error would be 10 cm at 1,000 km. */
static void normalise(double v[3]) {
    double length = sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
    for (int i = 0; i < 3; i++) v[i] /= length;
}

static void unit_cross(const double a[3], const double b[3], double out[3]) {
    for (int i = 0; i < 3; i++)
        out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
    normalise(out);
}

typedef struct basis {
    double right[3], up[3], forward[3];
} basis;

static basis basis_of(const jib_axes *axes) {
    basis b = {.up = {axes->up.x, axes->up.y, axes->up.z},
               .forward = {axes->forward.x, axes->forward.y, axes->forward.z}};
    normalise(b.up);
    unit_cross(b.forward, b.up, b.right);
    unit_cross(b.up, b.right, b.forward);
    if (axes->hand == JIB_LEFT_HANDED)
        for (int i = 0; i < 3; i++) b.right[i] = -b.right[i];
    return b;
}

jib_conversion jib_conversion_between(const jib_axes *from, const jib_axes *to) {
    basis a = basis_of(from), b = basis_of(to);
    jib_conversion conversion = {.scale = (double)to->units_per_metre / from->units_per_metre,
                                 .mirrors = from->hand != to->hand};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            conversion.turn[row][column] = b.right[row] * a.right[column] +
                                           b.up[row] * a.up[column] +
                                           b.forward[row] * a.forward[column];
    return conversion;
}

static jib_pos turn(const jib_conversion *conversion, jib_pos p, double scale) {
    const double(*m)[3] = conversion->turn;
    return (jib_pos){(m[0][0] * p.x + m[0][1] * p.y + m[0][2] * p.z) * scale,
                     (m[1][0] * p.x + m[1][1] * p.y + m[1][2] * p.z) * scale,
                     (m[2][0] * p.x + m[2][1] * p.y + m[2][2] * p.z) * scale};
}

static jib_vec3 turn_vector(const jib_conversion *conversion, jib_vec3 v, double scale) {
    jib_pos p = turn(conversion, (jib_pos){v.x, v.y, v.z}, scale);
    return v3((float)p.x, (float)p.y, (float)p.z);
}

jib_pos jib_convert_position(const jib_conversion *conversion, jib_pos position) {
    return turn(conversion, position, conversion->scale);
}

jib_vec3 jib_convert_offset(const jib_conversion *conversion, jib_vec3 offset) {
    return turn_vector(conversion, offset, conversion->scale);
}

jib_vec3 jib_convert_direction(const jib_conversion *conversion, jib_vec3 direction) {
    return turn_vector(conversion, direction, 1);
}

jib_quat jib_convert_rotation(const jib_conversion *conversion, jib_quat rotation) {
    /* A mirror reverses the sense of a turn about the mirrored axis. */
    jib_vec3 axis = turn_vector(conversion, v3(rotation.x, rotation.y, rotation.z),
                                conversion->mirrors ? -1 : 1);
    return (jib_quat){axis.x, axis.y, axis.z, rotation.w};
}

jib_mat4 jib_conversion_matrix(const jib_conversion *conversion) {
    jib_mat4 matrix = {.m[15] = 1};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            matrix.m[4 * column + row] = (float)(conversion->turn[row][column] * conversion->scale);
    return matrix;
}

/* Back to the old axes, through the matrix, and on to the new ones. */
jib_mat4 jib_convert_matrix(const jib_conversion *conversion, const jib_mat4 *matrix) {
    jib_conversion back = {.scale = 1 / conversion->scale};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            back.turn[row][column] = conversion->turn[column][row];
    jib_mat4 steps[] = {jib_conversion_matrix(&back), *matrix, jib_conversion_matrix(conversion)};
    return jib_mat4_chain(steps, 3);
}
