#include "library/play.h"

static jib_view shoulder_view(void) {
    jib_camera_def def = rigid_def();
    def.follow.shoulder = 1;
    jib_camera camera = camera_of(&def);
    return jib_camera_update(&camera, &(jib_frame){.aspect = 1, .subject.id = 7});
}

static jib_aim aim_in(boxes level) {
    jib_view view = shoulder_view();
    jib_mesh *mesh = boxes_mesh(&level);
    jib_aim aim = jib_view_aim(&view, jib_mesh_world(mesh), JIB_LAYER_SOLID);
    jib_mesh_destroy(mesh);
    return aim;
}

static const box far_wall = {{-9, 0, -11}, {9, 9, -10}};

TEST(the_crosshair_finds_the_wall_ahead_and_not_what_is_behind_the_subject) {
    jib_aim aim = aim_in((boxes){{far_wall, {{0.9, 0, 1}, {1.1, 9, 2}}}, 2});
    assert_true(aim.found && aim.clear);
    assert_xyz(aim.point, 1, 1.55, -10, 1e-4);
}

TEST(cover_that_the_camera_sees_round_blocks_the_subjects_line) {
    jib_aim aim = aim_in((boxes){{far_wall, {{-1, 0, -3}, {0.5, 9, -2}}}, 2});
    assert_true(aim.found && !aim.clear);
    assert_xyz(aim.obstructed, 0.2, 1.55, -2, 1e-4);
}

TEST(with_nothing_ahead_the_aim_is_at_the_far_plane) {
    jib_view view = shoulder_view();
    jib_aim aim = jib_view_aim(&view, (jib_world){0}, JIB_LAYER_SOLID);
    assert_true(!aim.found && aim.clear);
    assert_xyz(aim.point, 1, 1.55, 4 - view.lens.far_plane, 1e-3);
}

/* Sheets across Z, for rays toward -Z: two faces of object 3, one of 5, and 9 past the subject. */
static bool sweep_sheets(const void *context, const jib_sweep *sweep, jib_hit *hit) {
    static const struct {
        double z;
        uint64_t id;
    } sheets[] = {{3, 3}, {2.5, 3}, {1, 5}, {0.2, 7}, {-1, 9}};
    (void)context;
    for (int i = 0; i < 5; i++) {
        *hit = (jib_hit){.distance = (float)(sheets[i].z - sweep->from.z) / sweep->direction.z,
                         .id = sheets[i].id};
        if (hit->distance > 0 && hit->distance < sweep->distance && hit->id != sweep->ignore)
            return true;
    }
    return false;
}

TEST(each_object_before_the_subject_is_named_once) {
    jib_view view = shoulder_view();
    jib_world world = {sweep_sheets, NULL};
    uint64_t ids[4];
    assert_int_equal(jib_view_occluders(&view, world, JIB_LAYER_FOLIAGE, ids, 1), 1);
    assert_int_equal(jib_view_occluders(&view, world, JIB_LAYER_FOLIAGE, ids, 4), 2);
    assert_int_equal(ids[0], 3);
    assert_int_equal(ids[1], 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_crosshair_finds_the_wall_ahead_and_not_what_is_behind_the_subject),
        cmocka_unit_test(cover_that_the_camera_sees_round_blocks_the_subjects_line),
        cmocka_unit_test(with_nothing_ahead_the_aim_is_at_the_far_plane),
        cmocka_unit_test(each_object_before_the_subject_is_named_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
