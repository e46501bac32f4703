#include "game/playback.h"
#include "game/scenes/ride.h"
#include "model/builtin/landscape.h"
#include "program/blocks.h"
#include "program/player.h"
#include "program/scratch.h"
#include "support/check.h"

static scene *begin_ride(scene_options chosen, size_t camera) {
    chosen.name = "ride";
    scene *played = begin_with(chosen, NULL);
    while (played->live != camera)
        play_instant(played, (controls){.pressed = action_bit(RIDE_NEXT_CAMERA)});
    return played;
}

static const mount *mount_of(const scene *played) {
    return &((const ride *)played->state)->mount;
}

static vec3s mount_axis(const scene *played, jib_vec3 axis) {
    return vector_of(jib_quat_rotate(mount_of(played)->orientation, axis));
}

/* It rises by one in five toward +X. */
static const char *hillside(void) {
    return blocks_file("hill.obj", BLOCKS({{-15, -1, -15}, {15, 0, 15}, 6}));
}

TEST(a_key_cycles_three_cameras_with_the_classic_lens) {
    const jib_rig_kind order[] = {JIB_RIG_FLY, JIB_RIG_ORBIT, JIB_RIG_MOUNT, JIB_RIG_FLY};
    scene *played = begin_ride((scene_options){0}, RIDE_FREE);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(played->cameras[played->live].def.rig, order[i]);
        assert_near(played->view.lens.fov, JIB_PI / 4, 1e-6);
        assert_near(played->view.lens.near_plane, 1, 1e-6);
        assert_near(played->view.lens.far_plane, 1000, 0);
        hold_keys(played, 0.1, 60, KEYS(SDL_SCANCODE_C));
    }
    scene_close(played);
}

TEST(the_tiger_walks_forward_on_the_ground_for_a_whole_lap_and_is_circled) {
    scene *played = begin_ride((scene_options){0}, RIDE_CIRCLING);
    const mount *tiger = mount_of(played);
    float circled = 0;
    while (tiger->walked < tiger->reached[tiger->loop.count] + 5) {
        jib_pos before = tiger->feet;
        float bearing = heading_of_direction(vector_of(played->view.forward));
        hold_keys(played, 0.1, 10, KEYS(0));
        jib_pos feet = tiger->feet;
        assert_near(feet.y, landscape_height((float)feet.x, (float)feet.z), 0.08);
        assert_at_least(glms_vec3_dot(glms_vec3_normalize(offset_between(before, feet)),
                                      mount_axis(played, (jib_vec3){0, 0, -1})),
                        0.98);
        vec3s gaze = glms_vec3_normalize(offset_between(played->view.eye, raised_by(feet, 1)));
        assert_at_least(glms_vec3_dot(gaze, vector_of(played->view.forward)), 0.99);
        circled += turn_toward(bearing, heading_of_direction(gaze));
    }
    assert_at_least(circled, 2 * JIB_PI);
    scene_close(played);
}

TEST(a_mount_leans_with_a_level_and_the_rider_takes_as_much_as_is_chosen) {
    scene *played = begin_ride((scene_options){.level = hillside()}, RIDE_RIDING);
    hold_keys(played, 3, 60, KEYS(0));
    hold_keys(played, 7, 60, KEYS(SDL_SCANCODE_SPACE));
    assert_xyz(mount_axis(played, (jib_vec3){0, 1, 0}), -1 / sqrt(26), 5 / sqrt(26), 0, 0.01);

    assert_at_most(played->view.probe, 0.2); /* It would fit through a door. */

    jib_camera_set_look(&played->cameras[RIDE_RIDING], (jib_vec2){0, 0});
    hold_keys(played, 0.1, 60, KEYS(SDL_SCANCODE_R));
    hold_keys(played, 2, 60, KEYS(SDL_SCANCODE_P, SDL_SCANCODE_R));
    assert_xyz(played->view.up, -1 / sqrt(26), 5 / sqrt(26), 0, 0.01);
    hold_keys(played, 2, 60, KEYS(SDL_SCANCODE_P, SDL_SCANCODE_R));
    assert_xyz(played->view.up, 0, 1, 0, 0.001);

    jib_view before = played->view;
    play_instant(played, (controls){.look.x = 600}); /* At 0.15 degrees a count. */
    assert_same_xyz(played->view.forward, before.right, 0.001);
    assert_same_xyz(played->view.eye, before.eye, 1e-4);
    scene_close(played);
}

TEST(free_flight_takes_over_from_the_pose_on_the_screen) {
    scene *played = begin_ride((scene_options){0}, RIDE_RIDING);
    hold_keys(played, 5, 60, KEYS(SDL_SCANCODE_R));
    jib_view before = played->view;
    assert_at_least(fabsf(before.right.y), 0.005);
    hold_keys(played, 1, 60, KEYS(SDL_SCANCODE_C));
    assert_same_xyz(played->view.eye, before.eye, 1e-4);
    assert_same_xyz(played->view.forward, before.forward, 1e-5);
    assert_same_xyz(played->view.up, before.up, 1e-5);
    scene_close(played);
}

TEST(free_flight_rolls_moves_along_its_own_axes_and_passes_the_poles) {
    scene *played = begin_ride((scene_options){0}, RIDE_FREE);
    jib_camera_place(&played->cameras[RIDE_FREE], (jib_pos){0, 80, 0}, (jib_pos){0, 80, -1},
                     (jib_vec3){0, 1, 0}, NULL);
    hold_keys(played, 1, 60, KEYS(SDL_SCANCODE_E));
    assert_xyz(played->view.up, 1, 0, 0, 1e-4);
    hold_keys(played, 1, 20, KEYS(SDL_SCANCODE_LEFT));
    hold_keys(played, 1, 240, KEYS(SDL_SCANCODE_UP));
    assert_xyz(played->view.eye, 0, 90, -10, 0.01);
    hold_keys(played, 1, 60, KEYS(SDL_SCANCODE_Q));
    for (int i = 0; i < 12; i++) play_instant(played, (controls){.look.y = -100});
    assert_xyz(played->view.forward, 0, 0, 1, 1e-4);
    assert_xyz(played->view.up, 0, -1, 0, 1e-4);
    scene_close(played);
}

TEST(the_ride_is_the_same_at_any_frame_rate) {
    jib_pos eyes[2];
    for (int i = 0; i < 2; i++) {
        scene *played = begin_ride((scene_options){0}, RIDE_RIDING);
        hold_keys(played, 6, i ? 240 : 20, KEYS(0));
        hold_keys(played, 2, i ? 240 : 20, KEYS(SDL_SCANCODE_SPACE));
        eyes[i] = played->view.eye;
        scene_close(played);
    }
    assert_same_xyz(eyes[0], eyes[1], 0.01);
}

TEST(any_model_is_scaled_and_ridden_on_its_back) {
    /* 38 long, with a back 12 high and a head that rises to 18, far from its origin. */
    const char *beast =
        blocks_file("beast.obj",
                    BLOCKS({{98, 50, 100}, {102, 58, 103}, 0}, {{98, 50, 125}, {102, 58, 128}, 0},
                           {{97, 58, 100}, {103, 62, 128}, 0}, {{98, 60, 128}, {102, 68, 138}, 0}));
    scene *played = begin_ride(
        (scene_options){.hero = beast,
                        .level = blocks_file("plain.obj", BLOCKS({{-9, -1, -9}, {9, 0, 9}, 0}))},
        RIDE_RIDING);
    assert_xyz(mount_of(played)->seat.place, 0, 1.2, 0.5, 0.002);
    assert_near(played->view.eye.y, 1.2 + 1.1, 0.01);
    scene_close(played);
}

TEST(a_named_bone_carries_the_seat_and_an_unknown_name_lists_the_bones) {
    scene *played = begin_ride((scene_options){.seat = "head", .level = hillside()}, RIDE_RIDING);
    hold_keys(played, 1, 60, KEYS(0));
    hold_keys(played, 6, 60, KEYS(SDL_SCANCODE_SPACE));
    float most_turned = 0; /* A standing tiger glances about. */
    for (int i = 0; i < 12; i++) {
        hold_keys(played, 0.5, 60, KEYS(0));
        most_turned = fmaxf(most_turned, glms_vec3_dot(vector_of(played->view.forward),
                                                       mount_axis(played, (jib_vec3){1, 0, 0})));
    }
    assert_at_least(most_turned, 0.3);
    scene_close(played);

    problem why;
    assert_null(scene_open(&(scene_options){.name = "ride", .seat = "Saddle"}, NULL, &why));
    assert_contains(why.message, "'Saddle'; it has");
    assert_contains(why.message, "Back, Hips, Chest");
}

TEST(the_tour_uses_every_camera_and_keeps_above_the_ground) {
    scene *toured = begin_ride((scene_options){0}, RIDE_CIRCLING);
    playback tour = {.scene = toured, .frames = 1};
    unsigned used = 0;
    for (int tenth = 0; tenth < 600; tenth++) {
        playback_seek(&tour, tenth / 10.0, wide);
        jib_pos eye = toured->view.eye;
        assert_at_least(eye.y, landscape_height((float)eye.x, (float)eye.z) + 0.5);
        assert_int_equal(toured->view.status, JIB_OK);
        used |= 1u << toured->live;
    }
    assert_int_equal(used, 7);
    scene_close(toured);
}

TEST(real_animals_are_ridden_below_their_heads) {
    const char *names[] = {"x/tiger/tiger.x", "characters/Fox.glb"};
    for (int i = 0; i < 2; i++) {
        scene *played = begin_ride((scene_options){.hero = shared_model(names[i])}, RIDE_RIDING);
        const seat *found = &mount_of(played)->seat;
        assert_between(found->place.y / found->bounds.max.y, 0.65, 0.95);
        scene_close(played);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_cycles_three_cameras_with_the_classic_lens),
        cmocka_unit_test(the_tiger_walks_forward_on_the_ground_for_a_whole_lap_and_is_circled),
        cmocka_unit_test(a_mount_leans_with_a_level_and_the_rider_takes_as_much_as_is_chosen),
        cmocka_unit_test(free_flight_takes_over_from_the_pose_on_the_screen),
        cmocka_unit_test(free_flight_rolls_moves_along_its_own_axes_and_passes_the_poles),
        cmocka_unit_test(the_ride_is_the_same_at_any_frame_rate),
        cmocka_unit_test(any_model_is_scaled_and_ridden_on_its_back),
        cmocka_unit_test(a_named_bone_carries_the_seat_and_an_unknown_name_lists_the_bones),
        cmocka_unit_test(the_tour_uses_every_camera_and_keeps_above_the_ground),
        cmocka_unit_test(real_animals_are_ridden_below_their_heads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
