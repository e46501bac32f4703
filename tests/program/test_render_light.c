/* Sun, shadows and sky, seen from straight above with a metre to ten pixels. */
#include "program/studio.h"
#include "render/shadows.h"

#include <stdlib.h>

static render_item slab(double height, float half_width) {
    render_item item = square_item((render_color){0.7f, 0.7f, 0.7f, 1}, 0, height, 0);
    item.transform = glms_scale_uni(glms_rotate_make(-JIB_PI / 2, GLMS_XUP), half_width);
    return item;
}

/* A slab 2 m wide, above the eye, whose shadow's centre falls at (x, 0, 0). */
static render_item cloud(double x, double height) {
    render_item item = slab(height, 1);
    item.position.x = x + height * sun_direction.x / sun_direction.y;
    item.position.z = height * sun_direction.z / sun_direction.y;
    return item;
}

static render_pass from_above(const render_item *items, size_t count) {
    render_pass pass = studio_pass(items, count);
    pass.lighting = true;
    pass.view.eye.y = 2;
    pass.view.forward = (jib_vec3){0, -1, 0};
    pass.view.up = (jib_vec3){0, 0, -1};
    pass.view.lens.fov = 0;
    pass.view.lens.size = 12;
    return pass;
}

static int floor_at(double x) {
    return pixel_at(80 + (int)(10 * x), 60).y;
}

TEST(a_shadow_falls_away_from_the_sun_from_any_height_and_leaves_no_trail) {
    const mat4s rest = glms_mat4_identity();
    render_item items[] = {slab(0, 20), slab(0, 1)};
    render_pass pass = from_above(items, 2);
    for (int step = 0; step < 4; step++) {
        double x = step % 2 ? 3 : -3;
        const render_model *same = items[1].model;
        items[1] = cloud(x, step % 2 ? 200 : 4);
        items[1].model = same;
        items[1].pose = step < 2 ? NULL : &rest;
        shoot(&pass);
        assert_between(floor_at(x), 60, floor_at(0) - 40);
        assert_near(floor_at(x + 0.8), floor_at(x), 2);
        assert_near(floor_at(x + 1.3), floor_at(0), 2);
        assert_near(floor_at(-x), floor_at(0), 2);
    }
    pass.shadows = false;
    shoot(&pass);
    assert_near(floor_at(3), floor_at(0), 2);
}

TEST(a_shadow_edge_holds_still_while_the_pivot_travels) {
    render_item items[] = {slab(0, 20), cloud(0, 4)};
    render_pass pass = from_above(items, 2);
    pass.view.eye.x = 1;
    pass.view.lens.size = 0.3f;
    int first[STUDIO_WIDTH];
    for (int step = 0; step < 3; step++) {
        pass.view.pivot = (jib_pos){7.013 * (step + 1), 0.37 * step, -1.234 * step};
        shoot(&pass);
        for (int x = 0; x < STUDIO_WIDTH; x++) {
            if (!step) first[x] = pixel_at(x, 60).y;
            assert_near(pixel_at(x, 60).y, first[x], 2);
        }
    }
    assert_at_least(first[STUDIO_WIDTH - 1] - first[0], 40);
}

TEST(no_surface_shadows_itself_at_any_slope) {
    render_item ramp = slab(-10, 30);
    render_pass pass = from_above(&ramp, 1);
    for (int degrees = -60; degrees <= 60; degrees += 20) {
        ramp.transform =
            glms_scale_uni(glms_rotate_make((float)(degrees - 90) * JIB_DEGREE, GLMS_XUP), 30);
        pass.shadows = false;
        shoot(&pass);
        int unshadowed = floor_at(0);
        pass.shadows = true;
        shoot(&pass);
        for (int y = 40; y < 80; y++) assert_near(pixel_at(y + 20, y).y, unshadowed, 2);
    }
}

TEST(a_floor_is_lit_alike_from_either_side_and_in_either_hand) {
    render_item floor = slab(0, 20);
    render_pass pass = from_above(&floor, 1);
    shoot(&pass);
    int expected = floor_at(0);
    floor.transform = glms_rotate_x(floor.transform, JIB_PI);
    shoot(&pass);
    assert_near(floor_at(0), expected, 1);
    pass.view.hand = JIB_LEFT_HANDED;
    pass.view.right.x = -1;
    shoot(&pass);
    assert_near(floor_at(0), expected, 1);
}

TEST(indoors_is_brighter_than_a_patch_of_shade_and_has_a_spot_under_the_hero) {
    render_item items[] = {slab(0, 20), cloud(0, 4), slab(0.5, 0.001f)};
    render_pass pass = from_above(items, 2);
    shoot(&pass);
    int shade = floor_at(0);
    items[1] = slab(4, 40);
    items[2].position.x = 2;
    items[2].spot_radius = 1;
    pass.item_count = 3;
    shoot(&pass);
    assert_at_least(floor_at(0), shade + 30);
    assert_at_most(floor_at(2), floor_at(-2) - 30);
    assert_near(floor_at(3.2), floor_at(-3.2), 2);
}

TEST(only_a_large_bare_model_gets_a_grid) {
    model level = square_model();
    level.nodes[0].local = glms_scale_uni(glms_rotate_make(-JIB_PI / 2, GLMS_XUP), 20);
    render_item ruled = studio_item(&level, 0, 0, 0);
    assert_false(slab(0, 1).grid);
    render_pass pass = from_above(&ruled, 1);
    shoot(&pass);
    assert_at_least(abs(pixel_at(85, 65).y - pixel_at(95, 65).y), 3);
    assert_near(pixel_at(85, 65).y, pixel_at(105, 65).y, 1);
}

TEST(the_sky_is_blue_overhead_and_pale_at_the_horizon_and_behind_all_else) {
    render_item square = square_item((render_color){1, 0, 0, 1}, 0, 0, -9);
    render_pass pass = studio_pass(&square, 1);
    pass.sky = true;
    shoot(&pass);
    int bluest = 0;
    for (int x = 0; x < STUDIO_WIDTH; x++)
        bluest = SDL_max(bluest, pixel_at(x, 0).z - pixel_at(x, 0).x);
    assert_at_least(bluest, 80);
    assert_between(pixel_at(10, 60).z - pixel_at(10, 60).x, 0, 40);
    assert_pixel(80, 60, 255, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shadow_falls_away_from_the_sun_from_any_height_and_leaves_no_trail),
        cmocka_unit_test(a_shadow_edge_holds_still_while_the_pivot_travels),
        cmocka_unit_test(no_surface_shadows_itself_at_any_slope),
        cmocka_unit_test(a_floor_is_lit_alike_from_either_side_and_in_either_hand),
        cmocka_unit_test(indoors_is_brighter_than_a_patch_of_shade_and_has_a_spot_under_the_hero),
        cmocka_unit_test(only_a_large_bare_model_gets_a_grid),
        cmocka_unit_test(the_sky_is_blue_overhead_and_pale_at_the_horizon_and_behind_all_else),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
