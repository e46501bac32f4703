/* Each D3DX call that docs/transforms.md lists, beside Jib's, on seeded random input. */
#include "support/check.h"
#include "support/dice.h"

#include <jib/jib.h>

#include <d3dx9.h>

#define TRIALS 2000

/* The types have the same floats, so Jib's go straight in. */
#define MATRIX(value) ((const D3DXMATRIX *)&(value))
#define QUAT(value) ((const D3DXQUATERNION *)&(value))
#define VEC3(value) ((const D3DXVECTOR3 *)&(value))
#define VEC2(value) ((const D3DXVECTOR2 *)&(value))

/* Every float must be within `tolerance` of D3DX's, or that share of it where it is above 1. */
#define assert_within(ours, theirs, tolerance)                                                     \
    do {                                                                                           \
        __typeof__(ours) actual = (ours);                                                          \
        _Static_assert(sizeof actual == sizeof *(theirs), "the types differ");                     \
        check_floats(&actual, theirs, sizeof actual, tolerance, #ours, __LINE__);                  \
    } while (0)
#define assert_agrees(ours, theirs) assert_within(ours, theirs, 1e-5)

static void check_floats(const void *ours, const void *theirs, size_t size, double tolerance,
                         const char *what, int line) {
    for (size_t at = 0; at < size; at += sizeof(float)) {
        float actual, expected;
        memcpy(&actual, (const char *)ours + at, sizeof actual);
        memcpy(&expected, (const char *)theirs + at, sizeof expected);
        double slack = tolerance * fmax(1, fabsf(expected));
        check_range(actual, expected - slack, expected + slack, what, __FILE__, line);
    }
}

static jib_vec3 any_vector(dice *d, float low, float high) {
    jib_vec3 v;
    v.x = dice_between(d, low, high);
    v.y = dice_between(d, low, high);
    v.z = dice_between(d, low, high);
    return v;
}

static jib_quat any_rotation(dice *d) {
    jib_vec3 a = any_vector(d, -7, 7);
    D3DXQUATERNION q;
    D3DXQuaternionRotationYawPitchRoll(&q, a.y, a.x, a.z);
    return (jib_quat){q.x, q.y, q.z, q.w};
}

/* All sixteen floats are in use. The heavy diagonal keeps it, and w, far from singular. */
static jib_mat4 any_matrix(dice *d) {
    jib_mat4 matrix;
    for (int i = 0; i < 16; i++) matrix.m[i] = dice_between(d, -1, 1) + (i % 5 ? 0 : 5.0f);
    return matrix;
}

TEST(simple_matrices_agree) {
    D3DXMATRIX m;
    D3DXMatrixIdentity(&m);
    assert_agrees(jib_mat4_identity(), &m);
    dice d = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        jib_vec3 v = any_vector(&d, -7, 7);
        jib_quat q = any_rotation(&d);
        float angle = dice_between(&d, -7, 7);
        assert_agrees(jib_mat4_translation(v), D3DXMatrixTranslation(&m, v.x, v.y, v.z));
        assert_agrees(jib_mat4_scaling(v), D3DXMatrixScaling(&m, v.x, v.y, v.z));
        assert_agrees(jib_mat4_rotation_x(angle), D3DXMatrixRotationX(&m, angle));
        assert_agrees(jib_mat4_rotation_y(angle), D3DXMatrixRotationY(&m, angle));
        assert_agrees(jib_mat4_rotation_z(angle), D3DXMatrixRotationZ(&m, angle));
        assert_agrees(jib_mat4_rotation_about(v, angle),
                      D3DXMatrixRotationAxis(&m, VEC3(v), angle));
        assert_agrees(jib_mat4_yaw_pitch_roll(v.x, v.y, v.z),
                      D3DXMatrixRotationYawPitchRoll(&m, v.x, v.y, v.z));
        assert_agrees(jib_mat4_rotation(q), D3DXMatrixRotationQuaternion(&m, QUAT(q)));
    }
}

TEST(matrix_algebra_agrees) {
    dice d = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        jib_mat4 a = any_matrix(&d), b = any_matrix(&d), product, inverse;
        D3DXMATRIX m;
        jib_mat4_then(&a, &b, &product);
        assert_agrees(product, D3DXMatrixMultiply(&m, MATRIX(a), MATRIX(b)));
        assert_agrees(jib_mat4_transpose(&a), D3DXMatrixTranspose(&m, MATRIX(a)));
        assert_agrees(jib_mat4_determinant(&a), &(float){D3DXMatrixDeterminant(MATRIX(a))});
        assert_true(jib_mat4_inverse(&a, &inverse));
        assert_agrees(inverse, D3DXMatrixInverse(&m, NULL, MATRIX(a)));
    }
    jib_mat4 flat = jib_mat4_scaling((jib_vec3){1, 0, 1});
    D3DXMATRIX m;
    assert_null(D3DXMatrixInverse(&m, NULL, MATRIX(flat)));
    assert_false(jib_mat4_inverse(&flat, &flat));
}

TEST(the_fused_call_is_five_products) {
    dice d = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        jib_vec3 s = any_vector(&d, -4, 4), a = any_vector(&d, -7, 7), p = any_vector(&d, -99, 99);
        D3DXMATRIX m, step;
        D3DXMatrixScaling(&m, s.x, s.y, s.z);
        D3DXMatrixMultiply(&m, &m, D3DXMatrixRotationX(&step, a.x));
        D3DXMatrixMultiply(&m, &m, D3DXMatrixRotationY(&step, a.y));
        D3DXMatrixMultiply(&m, &m, D3DXMatrixRotationZ(&step, a.z));
        D3DXMatrixMultiply(&m, &m, D3DXMatrixTranslation(&step, p.x, p.y, p.z));
        assert_agrees(jib_mat4_compose(s, a, p), &m);
    }
}

/* q and -q are one rotation. */
static jib_quat signed_like(jib_quat q, const D3DXQUATERNION *other) {
    return D3DXQuaternionDot(QUAT(q), other) < 0 ? (jib_quat){-q.x, -q.y, -q.z, -q.w} : q;
}

TEST(parts_go_together_and_come_apart_alike) {
    dice d = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        jib_parts parts = {any_vector(&d, 0.1f, 4), any_rotation(&d), any_vector(&d, -99, 99)};
        jib_mat4 whole = jib_mat4_from_parts(&parts);
        D3DXMATRIX m;
        assert_agrees(whole, D3DXMatrixTransformation(&m, NULL, NULL, VEC3(parts.scale), NULL,
                                                      QUAT(parts.rotation), VEC3(parts.position)));
        D3DXVECTOR3 scale, position;
        D3DXQUATERNION rotation;
        assert_int_equal(D3DXMatrixDecompose(&scale, &rotation, &position, &m), S_OK);
        assert_true(jib_mat4_decompose(&whole, &parts));
        assert_agrees(parts.scale, &scale);
        assert_agrees(signed_like(parts.rotation, &rotation), &rotation);
        assert_agrees(parts.position, &position);
    }
}

TEST(points_and_directions_agree_singly_and_in_batches) {
    enum {
        COUNT = 11
    };
    dice d = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        jib_mat4 a = any_matrix(&d);
        jib_vec3 in[COUNT], out[COUNT];
        D3DXVECTOR3 v, all[COUNT];
        for (int i = 0; i < COUNT; i++) in[i] = any_vector(&d, -1, 1);
        assert_agrees(jib_mat4_point(&a, *in), D3DXVec3TransformCoord(&v, VEC3(*in), MATRIX(a)));
        assert_agrees(jib_mat4_direction(&a, *in),
                      D3DXVec3TransformNormal(&v, VEC3(*in), MATRIX(a)));

        jib_vector_batch batch = {.count = COUNT, .in = in, .out = out};
        jib_batch_points(&a, &batch);
        D3DXVec3TransformCoordArray(all, sizeof v, VEC3(*in), sizeof v, MATRIX(a), COUNT);
        for (int i = 0; i < COUNT; i++) assert_agrees(out[i], &all[i]);
        jib_batch_directions(&a, &batch);
        D3DXVec3TransformNormalArray(all, sizeof v, VEC3(*in), sizeof v, MATRIX(a), COUNT);
        for (int i = 0; i < COUNT; i++) assert_agrees(out[i], &all[i]);
    }
}

/* D3DX's calls for one hand. */
typedef struct handed {
    jib_hand hand;
    __typeof__(D3DXMatrixLookAtLH) *look_at;
    __typeof__(D3DXMatrixOrthoLH) *perspective_fov, *perspective, *ortho;
    __typeof__(D3DXMatrixOrthoOffCenterLH) *perspective_off_centre, *ortho_off_centre;
} handed;

static const handed hands[] = {
    {JIB_LEFT_HANDED, D3DXMatrixLookAtLH, D3DXMatrixPerspectiveFovLH, D3DXMatrixPerspectiveLH,
     D3DXMatrixOrthoLH, D3DXMatrixPerspectiveOffCenterLH, D3DXMatrixOrthoOffCenterLH},
    {JIB_RIGHT_HANDED, D3DXMatrixLookAtRH, D3DXMatrixPerspectiveFovRH, D3DXMatrixPerspectiveRH,
     D3DXMatrixOrthoRH, D3DXMatrixPerspectiveOffCenterRH, D3DXMatrixOrthoOffCenterRH}};

typedef struct stance {
    jib_vec3 eye, target, up;
} stance;

/* D3DX's look-at is singular along `up`, so these keep clear of it. */
static stance any_stance(dice *d) {
    stance s = {.eye = any_vector(d, -5, 5), .up = dice_direction(d)};
    jib_vec3 ahead = dice_direction(d);
    while (fabsf(D3DXVec3Dot(VEC3(ahead), VEC3(s.up))) > 0.95f) ahead = dice_direction(d);
    s.target = jib_vec3_add(s.eye, jib_vec3_scale(ahead, dice_between(d, 1, 20)));
    return s;
}

TEST(look_at_agrees_in_both_hands) {
    dice d = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const handed *h = &hands[dice_below(&d, 2)];
        stance s = any_stance(&d);
        D3DXMATRIX m;
        assert_agrees(jib_mat4_look_at(s.eye, s.target, s.up, h->hand),
                      h->look_at(&m, VEC3(s.eye), VEC3(s.target), VEC3(s.up)));
    }
}

static jib_mat4 projection(const handed *h, jib_lens lens) {
    return jib_lens_projection(&lens, h->hand, jib_clip_direct3d);
}

TEST(projections_agree_in_both_hands) {
    dice d = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const handed *h = &hands[dice_below(&d, 2)];
        float fov = dice_between(&d, 0.1f, 3), aspect = dice_between(&d, 0.3f, 3);
        float n = dice_between(&d, 0.1f, 2), f = n * dice_between(&d, 2, 10000);
        float tall = dice_between(&d, 0.2f, 4), wide = tall * aspect;
        float x = dice_between(&d, -2, 2), y = dice_between(&d, -2, 2);
        jib_edges centred = {-wide / 2, wide / 2, -tall / 2, tall / 2};
        jib_edges e = {x, x + wide, y, y + tall};
        D3DXMATRIX m;
        assert_agrees(jib_mat4_perspective(fov, aspect, n, f, h->hand, jib_clip_direct3d),
                      h->perspective_fov(&m, fov, aspect, n, f));
        assert_agrees(projection(h, jib_lens_perspective_off_centre(centred, n, f)),
                      h->perspective(&m, wide, tall, n, f));
        assert_agrees(projection(h, jib_lens_perspective_off_centre(e, n, f)),
                      h->perspective_off_centre(&m, e.left, e.right, e.bottom, e.top, n, f));
        assert_agrees(projection(h, jib_lens_orthographic(tall, aspect, n, f)),
                      h->ortho(&m, wide, tall, n, f));
        assert_agrees(projection(h, jib_lens_orthographic_off_centre(e, n, f)),
                      h->ortho_off_centre(&m, e.left, e.right, e.bottom, e.top, n, f));
    }
}

static jib_pos position_of(jib_vec3 v) {
    return (jib_pos){v.x, v.y, v.z};
}

/* D3DX goes through a product of float matrices and its inverse, so it is the coarser here. */
TEST(project_and_unproject_agree) {
    const D3DVIEWPORT9 port = {40, 30, 800, 600, 0, 1};
    const jib_viewport viewport = {40, 30, 800, 600};
    dice d = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const handed *h = &hands[dice_below(&d, 2)];
        stance s = any_stance(&d);
        jib_lens lens = jib_lens_perspective(dice_between(&d, 0.5f, 2), 4.0f / 3, 1, 100);
        jib_view view =
            jib_view_look_at(position_of(s.eye), position_of(s.target), s.up, h->hand, &lens);
        D3DXMATRIX v, p;
        h->look_at(&v, VEC3(s.eye), VEC3(s.target), VEC3(s.up));
        h->perspective_fov(&p, lens.fov, lens.aspect, lens.near_plane, lens.far_plane);
        assert_agrees(jib_view_matrix(&view), &v);
        assert_agrees(jib_projection_matrix(&view, jib_clip_direct3d), &p);

        jib_vec3 share = any_vector(&d, 0, 1);
        D3DXVECTOR3 pixel = {40 + 800 * share.x, 30 + 600 * share.y, 0.9f * share.z}, point;
        D3DXVec3Unproject(&point, &pixel, &port, &p, &v, NULL);
        assert_same_xyz(jib_view_unproject(&view, jib_clip_direct3d, viewport,
                                           (jib_vec2){pixel.x, pixel.y}, pixel.z),
                        point, 1e-3);
        D3DXVec3Project(&pixel, &point, &port, &p, &v, NULL);
        jib_screen_point on_screen = jib_view_to_screen(&view, jib_clip_direct3d, viewport,
                                                        (jib_pos){point.x, point.y, point.z});
        assert_near(on_screen.pixel.x, pixel.x, 0.01);
        assert_near(on_screen.pixel.y, pixel.y, 0.01);
        assert_agrees(on_screen.depth, &pixel.z);
    }
}

TEST(vectors_and_angles_agree) {
    dice d = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        jib_vec3 a = any_vector(&d, -4, 4), b = any_vector(&d, -4, 4);
        float t = dice_between(&d, -1, 2);
        D3DXVECTOR3 v;
        assert_agrees(jib_vec3_add(a, b), D3DXVec3Add(&v, VEC3(a), VEC3(b)));
        assert_agrees(jib_vec3_sub(a, b), D3DXVec3Subtract(&v, VEC3(a), VEC3(b)));
        assert_agrees(jib_vec3_scale(a, t), D3DXVec3Scale(&v, VEC3(a), t));
        assert_agrees(jib_vec3_lerp(a, b, t), D3DXVec3Lerp(&v, VEC3(a), VEC3(b), t));
        assert_agrees(jib_vec3_unit(a), D3DXVec3Normalize(&v, VEC3(a)));
        assert_agrees(jib_vec3_cross(a, b), D3DXVec3Cross(&v, VEC3(a), VEC3(b)));
        assert_agrees(jib_vec3_dot(a, b), &(float){D3DXVec3Dot(VEC3(a), VEC3(b))});
        assert_agrees(jib_vec3_length(a), &(float){D3DXVec3Length(VEC3(a))});
        assert_agrees(jib_radians(360 * t), &(float){D3DXToRadian(360 * t)});
        assert_agrees(jib_degrees(t), &(float){D3DXToDegree(t)});
    }
}

TEST(quaternions_agree) {
    D3DXQUATERNION q;
    assert_agrees(jib_quat_identity(), D3DXQuaternionIdentity(&q));
    dice d = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        jib_quat a = any_rotation(&d), b = any_rotation(&d);
        jib_vec3 v = any_vector(&d, -7, 7);
        float t = dice_between(&d, 0, 1);
        jib_quat loose = {v.x, v.y, v.z, t};
        assert_agrees(jib_quat_unit(loose), D3DXQuaternionNormalize(&q, QUAT(loose)));
        assert_agrees(jib_quat_about(v, 7 * t), D3DXQuaternionRotationAxis(&q, VEC3(v), 7 * t));
        assert_agrees(jib_quat_yaw_pitch_roll(v.x, v.y, v.z),
                      D3DXQuaternionRotationYawPitchRoll(&q, v.x, v.y, v.z));
        assert_agrees(jib_quat_then(a, b), D3DXQuaternionMultiply(&q, QUAT(a), QUAT(b)));
        assert_agrees(jib_quat_inverse(a), D3DXQuaternionInverse(&q, QUAT(a)));
        assert_agrees(jib_quat_slerp(a, b, t), D3DXQuaternionSlerp(&q, QUAT(a), QUAT(b), t));
    }
}

/* D3DX keeps a 2D transform in a 4x4 matrix, whose Z row and column are idle. */
static jib_mat3 without_z(const D3DXMATRIX *m) {
    return (jib_mat3){{m->_11, m->_12, m->_14, m->_21, m->_22, m->_24, m->_41, m->_42, m->_44}};
}

TEST(the_plane_agrees) {
    dice d = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        jib_vec3 s = any_vector(&d, 0.5f, 3), p = any_vector(&d, -4, 4);
        jib_vec2 scale = {s.x, s.y}, position = {p.x, p.y}, point = {s.z, p.z};
        float angle = dice_between(&d, -7, 7);
        D3DXMATRIX m, other;
        D3DXVECTOR2 v;
        D3DXMatrixTransformation2D(&m, NULL, 0, VEC2(scale), NULL, angle, VEC2(position));
        jib_mat3 ours = jib_mat3_compose(scale, angle, position), theirs = without_z(&m);
        assert_agrees(ours, &theirs);
        assert_agrees(jib_mat3_point(&ours, point), D3DXVec2TransformCoord(&v, VEC2(point), &m));
        assert_agrees(jib_mat3_direction(&ours, point),
                      D3DXVec2TransformNormal(&v, VEC2(point), &m));

        jib_mat3 turn = jib_mat3_rotation(angle), inverse;
        theirs = without_z(D3DXMatrixMultiply(&other, &m, D3DXMatrixRotationZ(&other, angle)));
        jib_mat3_then(&ours, &turn, &turn);
        assert_agrees(turn, &theirs);
        theirs = without_z(D3DXMatrixInverse(&other, NULL, &m));
        assert_true(jib_mat3_inverse(&ours, &inverse));
        assert_agrees(inverse, &theirs);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simple_matrices_agree),
        cmocka_unit_test(matrix_algebra_agrees),
        cmocka_unit_test(the_fused_call_is_five_products),
        cmocka_unit_test(parts_go_together_and_come_apart_alike),
        cmocka_unit_test(points_and_directions_agree_singly_and_in_batches),
        cmocka_unit_test(look_at_agrees_in_both_hands),
        cmocka_unit_test(projections_agree_in_both_hands),
        cmocka_unit_test(project_and_unproject_agree),
        cmocka_unit_test(vectors_and_angles_agree),
        cmocka_unit_test(quaternions_agree),
        cmocka_unit_test(the_plane_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
