#include "maths/lens.h"

jib_lens jib_lens_perspective(float fov, float aspect, float near_plane, float far_plane) {
    return (jib_lens){
        .fov = fov, .aspect = aspect, .near_plane = near_plane, .far_plane = far_plane};
}

jib_lens jib_lens_orthographic(float height, float aspect, float near_plane, float far_plane) {
    return (jib_lens){
        .size = height, .aspect = aspect, .near_plane = near_plane, .far_plane = far_plane};
}

jib_lens jib_lens_orthographic_off_centre(jib_edges edges, float near_plane, float far_plane) {
    float width = edges.right - edges.left, height = edges.top - edges.bottom;
    jib_lens lens = jib_lens_orthographic(height, width / height, near_plane, far_plane);
    lens.shift =
        (jib_vec2){(edges.right + edges.left) / width, (edges.top + edges.bottom) / height};
    return lens;
}

jib_lens jib_lens_perspective_off_centre(jib_edges edges, float near_plane, float far_plane) {
    jib_lens lens = jib_lens_orthographic_off_centre(edges, near_plane, far_plane);
    lens.fov = jib_fov_from_focal_length(near_plane, lens.size);
    lens.size = 0;
    return lens;
}

/* Clip-space w is the picture's half height at a depth, scaled so that it is the depth itself for a
 * perspective lens and 1 for an orthographic one. So one formula serves both, and all between. */
jib_mat4 jib_lens_projection(const jib_lens *lens, jib_hand hand, jib_clip clip) {
    jib_lens l = lens_mended(*lens);
    double slope = fov_slope(l.fov), zoom = 1 / (slope + l.size / 2);
    double w_slope = slope * zoom, w_base = l.size / 2 * zoom;
    double n = l.near_plane, f = l.far_plane;

    /* Clip-space z is z_slope * depth + z_base. Reversed depth is written out, because subtracting
     * the ordinary one from w would round away the precision that it exists for. */
    bool infinite = lens_is_endless(&l, clip);
    double z_slope, z_base;
    if (clip.reversed) {
        double w_near = w_slope * n + w_base;
        z_slope = infinite ? 0 : -w_near / (f - n);
        z_base = infinite ? w_near : -z_slope * f;
    } else {
        z_slope = infinite ? w_slope : (w_slope * f + w_base) / (f - n);
        z_base = -z_slope * n;
    }
    if (clip.depth == JIB_DEPTH_MINUS_ONE_TO_ONE) {
        z_slope = 2 * z_slope - w_slope;
        z_base = 2 * z_base - w_base;
    }

    double ahead = hand == JIB_LEFT_HANDED ? 1 : -1, flip = clip.flip_y ? -1 : 1;
    return (jib_mat4){.m[0] = (float)(zoom / l.aspect),
                      .m[5] = (float)(zoom * flip),
                      .m[8] = (float)(-l.shift.x * w_slope * ahead),
                      .m[9] = (float)(-l.shift.y * w_slope * ahead * flip),
                      .m[10] = (float)(z_slope * ahead),
                      .m[11] = (float)(w_slope * ahead),
                      .m[12] = (float)(-l.shift.x * w_base),
                      .m[13] = (float)(-l.shift.y * w_base * flip),
                      .m[14] = (float)z_base,
                      .m[15] = (float)w_base};
}

jib_mat4 jib_mat4_perspective(float fov, float aspect, float near_plane, float far_plane,
                              jib_hand hand, jib_clip clip) {
    jib_lens lens = jib_lens_perspective(fov, aspect, near_plane, far_plane);
    return jib_lens_projection(&lens, hand, clip);
}

float jib_lens_reach(const jib_lens *lens) {
    float half_height = lens->size / 2 + lens->near_plane * fov_slope(lens->fov);
    return v3_length(v3(half_height * lens->aspect * (1 + fabsf(lens->shift.x)),
                        half_height * (1 + fabsf(lens->shift.y)), lens->near_plane));
}
