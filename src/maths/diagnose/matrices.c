/* Faults that show in the numbers and their layout, wherever the object is. */
#include "maths/diagnose/checks.h"
#include "maths/matrix.h"

#include <jib/transform.h>
#include <jib/vector.h>

#define NOISE 1e-6f /* What a general inverse may leave where there should be a zero. */

static jib_fault check_finite(const jib_drawing *d, jib_error *why) {
    const struct {
        const char *name, *advice;
        const jib_mat4 *matrix;
    } all[] = {{"world",
                "look for a division by zero, or a value never set, in the object's position, "
                "angles or scale",
                &d->world},
               {"view",
                "a look-at gives that when its eye is its target, or it looks along its up vector, "
                "so keep those apart",
                &d->view},
               {"projection",
                "make the aspect and field of view more than 0, and the near and far planes differ",
                &d->projection}};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        if (!floats_are_finite(all[i].matrix->m, 16))
            return BLAME(JIB_FAULT_NOT_FINITE, why, "the %s matrix holds a NaN or an infinity; %s",
                         all[i].name, all[i].advice);
    if (!v3_is_finite(d->bounds.min) || !v3_is_finite(d->bounds.max))
        return BLAME(JIB_FAULT_NOT_FINITE, why,
                     "the object's bounds hold a NaN or an infinity; check its vertices");
    jib_vec3 size = v3_sub(d->bounds.max, d->bounds.min);
    if (size.x < 0 || size.y < 0 || size.z < 0)
        return BLAME(JIB_FAULT_EMPTY_BOUNDS, why,
                     "the object's bounds are empty, with min above max; check that it loaded");
    return JIB_FAULT_NONE;
}

static bool has_translation_in_last_row(const jib_mat4 *matrix) {
    const float *m = matrix->m;
    return v3_length(v3(m[3], m[7], m[11])) > NOISE && v3_length(mat4_column(matrix, 3)) <= NOISE &&
           fabsf(m[15] - 1) < 1e-4f;
}

static float off_view_axis(const jib_mat4 *view, jib_vec3 forward) {
    jib_vec3 seen = jib_vec3_unit(jib_mat4_direction(view, forward));
    return hypotf(seen.x, seen.y);
}

static bool projection_is_transposed(const jib_drawing *d) {
    jib_mat4 other = jib_mat4_transpose(&d->projection);
    if (!jib_is_usual_projection(&other)) return false;
    if (!jib_is_usual_projection(&d->projection)) return true;
    /* With no far plane and a near one at 1 or 0.5, it is a projection either way round. The wrong
     * one has its depth backward and looks away from the object. */
    const float *m = d->projection.m;
    jib_vec3 centre = jib_mat4_point(&d->world, v3_lerp(d->bounds.min, d->bounds.max, 0.5f));
    return (m[14] > 0) != d->clip.reversed && jib_mat4_point(&d->view, centre).z * m[11] < 0;
}

/* The name of the matrix that is transposed, or NULL. */
static const char *find_transposed(const jib_drawing *d) {
    if (has_translation_in_last_row(&d->world)) return "world";
    jib_mat4 view = jib_mat4_transpose(&d->view);
    /* A view at the origin is a rotation either way, and only `forward` tells them apart. */
    if (has_translation_in_last_row(&d->view) ||
        (v3_is_zero(mat4_column(&d->view, 3)) && off_view_axis(&d->view, d->forward) > 1e-2f &&
         off_view_axis(&view, d->forward) < 1e-4f))
        return "view";
    return projection_is_transposed(d) ? "projection" : NULL;
}

static bool is_perspective(const jib_mat4 *matrix) {
    return jib_is_usual_projection(matrix) && matrix->m[15] == 0;
}

/* How many dimensions the matrix keeps of three. */
static int rank(const jib_mat4 *matrix) {
    jib_vec3 x = jib_vec3_unit(mat4_column(matrix, 0)), y = jib_vec3_unit(mat4_column(matrix, 1));
    jib_vec3 z = jib_vec3_unit(mat4_column(matrix, 2));
    if (fabsf(v3_dot(x, v3_cross(y, z))) > NOISE) return 3;
    if (v3_length(v3_cross(x, y)) + v3_length(v3_cross(y, z)) + v3_length(v3_cross(z, x)) > NOISE)
        return 2;
    return v3_is_zero(x) && v3_is_zero(y) && v3_is_zero(z) ? 0 : 1;
}

/* The name of the matrix that leaves nothing to draw, or NULL. A flat object is still a picture. */
static const char *find_collapsed(const jib_drawing *d) {
    if (rank(&d->world) < 2 || (!mat4_projects(&d->world) && d->world.m[15] == 0)) return "world";
    if (!mat4_projects(&d->view) && (rank(&d->view) < 3 || d->view.m[15] == 0)) return "view";
    const float *p = d->projection.m;
    if (v3_is_zero(v3(p[0], p[4], p[8])) || v3_is_zero(v3(p[1], p[5], p[9])) ||
        (!mat4_projects(&d->projection) && p[15] == 0))
        return "projection";
    return NULL;
}

jib_fault jib_check_matrices(const jib_drawing *drawing, jib_error *why) {
    jib_fault fault = check_finite(drawing, why);
    if (fault) return fault;
    const char *name = find_transposed(drawing);
    if (name)
        return BLAME(JIB_FAULT_TRANSPOSED, why,
                     "the %s matrix is transposed; swap its rows and columns, or stop doing so, so "
                     "that translation is in floats 12, 13 and 14",
                     name);

    jib_mat4 identity = jib_mat4_identity();
    bool unused = true; /* With no projection after it, the view may hold one. */
    for (int i = 0; i < 16; i++) unused &= drawing->projection.m[i] == identity.m[i];
    if (is_perspective(&drawing->world) || (is_perspective(&drawing->view) && !unused))
        return BLAME(
            JIB_FAULT_MISPLACED, why,
            "the %s matrix is a projection; pass the matrices in the order world, view, projection",
            is_perspective(&drawing->world) ? "world" : "view");

    name = find_collapsed(drawing);
    if (name)
        return BLAME(JIB_FAULT_COLLAPSED, why,
                     "the %s matrix flattens everything; check that it is set, starting from the "
                     "identity and not from zeros, and that no scale or axis is 0",
                     name);
    return JIB_FAULT_NONE;
}
