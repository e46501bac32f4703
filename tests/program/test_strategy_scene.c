#include "model/builtin/landscape.h"
#include "program/blocks.h"
#include "program/pointer.h"
#include "support/check.h"

/* Over the middle of level ground, 100 m square. */
static scene *begin_flat(bool orthographic) {
    scene *played = begin_with(
        (scene_options){.name = "strategy", .level = blocks_file("flat.obj", BLOCKS(GROUND_BLOCK))},
        NULL);
    jib_camera_place(&played->camera, (jib_pos){0, 24, 18}, (jib_pos){0}, (jib_vec3){0}, NULL);
    PRESS(played, 0.5, orthographic ? SDL_SCANCODE_O : 0);
    assert_int_equal(played->view.lens.fov == 0, orthographic);
    return played;
}

static void assert_at_pixel(const scene *played, jib_pos point, jib_vec2 pixel) {
    jib_vec2 seen = pixel_of(played, point);
    assert_at_most(hypotf(seen.x - pixel.x, seen.y - pixel.y), 2.5);
}

TEST(the_ground_under_the_cursor_stays_there_in_a_drag_and_a_zoom) {
    const jib_pos spot = {5, 0, -3};
    const jib_vec2 to = {500, 600};
    for (int orthographic = 0; orthographic < 2; orthographic++) {
        scene *played = begin_flat(orthographic);
        use_mouse(played, 0.3, SDL_BUTTON_LEFT, pixel_of(played, spot), to, 0);
        use_mouse(played, 0.5, SDL_BUTTON_LEFT, to, to, 0);
        assert_at_pixel(played, spot, to);
        float before = pixel_of(played, (jib_pos){6, 0, -3}).x - to.x;
        use_mouse(played, 1, 0, to, to, 5);
        assert_at_pixel(played, spot, to);
        assert_near((pixel_of(played, (jib_pos){6, 0, -3}).x - to.x) / before, pow(1.15, 5), 0.1);
        scene_close(played);
    }
}

TEST(keys_and_the_edge_scroll_as_far_as_the_bounds) {
    scene *played = begin_flat(false);
    hold_keys(played, 0.5, 60, KEYS(SDL_SCANCODE_W));
    assert_between(played->view.pivot.z, -10, -7);
    hold_keys(played, 5, 60, KEYS(SDL_SCANCODE_W));
    const jib_vec2 edge = {POINTER_WIDTH - 1, POINTER_HEIGHT / 2.0f};
    use_mouse(played, 5, 0, edge, edge, 0);
    assert_near(played->view.pivot.x, 50, 0.01);
    assert_near(played->view.pivot.z, -50, 0.01);
    scene_close(played);
}

TEST(a_key_turns_the_view_about_its_pivot) {
    scene *played = begin_flat(false);
    hold_keys(played, 1, 60, KEYS(SDL_SCANCODE_E));
    hold_keys(played, 1, 60, KEYS(0));
    assert_xyz(played->view.eye, -18, 24, 0, 0.02);
    scene_close(played);
}

TEST(the_pivot_rests_on_the_hills_and_the_eye_stays_over_them) {
    scene *played = begin_with((scene_options){.name = "strategy"}, NULL);
    use_mouse(played, 1, 0, (jib_vec2){800, 450}, (jib_vec2){800, 450}, 6);
    jib_pos start = played->view.pivot;
    assert_near(start.y, landscape_height((float)start.x, (float)start.z), 0.1);
    for (int i = 0; i < 100; i++) {
        hold_keys(played, 0.1, 60, KEYS(SDL_SCANCODE_S));
        jib_pos eye = played->view.eye;
        assert_at_least(eye.y - landscape_height((float)eye.x, (float)eye.z), 1);
    }
    assert_near(played->view.pivot.z, LANDSCAPE_VALE, 0.01);
    assert_at_least(fabs(played->view.pivot.y - start.y), 1);
    scene_close(played);
}

TEST(a_key_follows_a_unit_from_the_side_and_gives_the_map_back_as_it_was) {
    scene *played = begin_with((scene_options){.name = "strategy"}, NULL);
    hold_keys(played, 1, 60, KEYS(0));
    jib_pos eye = played->view.eye, start = played->frame.subject.position;
    PRESS(played, 0.1, SDL_SCANCODE_C);
    double farthest = 0;
    for (int i = 0; i < 60; i++) {
        hold_keys(played, 0.5, 60, KEYS(0));
        assert_xyz(played->view.move_forward, 0, 0, -1, 1e-5);
        assert_near(pixel_of(played, played->view.subject).x, 800, 250);
        farthest = fmax(farthest, jib_pos_distance(start, played->frame.subject.position));
    }
    assert_at_least(farthest, 8);
    PRESS(played, 0.1, SDL_SCANCODE_C);
    assert_same_xyz(played->view.eye, eye, 1e-3);
    scene_close(played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_under_the_cursor_stays_there_in_a_drag_and_a_zoom),
        cmocka_unit_test(keys_and_the_edge_scroll_as_far_as_the_bounds),
        cmocka_unit_test(a_key_turns_the_view_about_its_pivot),
        cmocka_unit_test(the_pivot_rests_on_the_hills_and_the_eye_stays_over_them),
        cmocka_unit_test(a_key_follows_a_unit_from_the_side_and_gives_the_map_back_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
