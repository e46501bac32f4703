#include "program/studio.h"

#include <stdio.h>

static const render_style mono = {RENDER_MONO, 20, {1, 1, 1, 1}};

static int ink(int left, int top, int right, int bottom) {
    int sum = 0;
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++) sum += pixel_at(x, y).x;
    return sum;
}

TEST(a_box_blends_over_just_its_rectangle) {
    render_begin(studio);
    render_box(studio, (render_rect){10, 20, 30, 40}, (render_color){1, 0, 0.5f, 0.5f});
    develop();
    assert_pixel(10, 20, 128, 0, 64);
    assert_pixel(39, 59, 128, 0, 64);
    assert_int_equal(ink(0, 0, STUDIO_WIDTH, STUDIO_HEIGHT), ink(10, 20, 40, 60));
}

TEST(text_is_upright_and_inside_the_room_that_it_reports) {
    render_begin(studio);
    render_size room = render_text(studio, 30, 40, mono, "\"_");
    develop();
    int right = 30 + (int)room.width, bottom = 40 + (int)room.height;
    int top_left = ink(30, 40, 41, 52), bottom_right = ink(41, 52, right, bottom);
    assert_at_least(top_left, 1000);
    assert_at_least(bottom_right, 1000);
    assert_int_equal(ink(0, 0, STUDIO_WIDTH, STUDIO_HEIGHT), top_left + bottom_right);
}

TEST(a_column_is_one_character_however_many_bytes_it_takes) {
    /* DejaVu Sans Mono advances by 1233/2048 of an em. */
    assert_near(render_measure(studio, mono, "iiiii").width, 5 * 20 * 1233 / 2048.0, 2);
    assert_near(render_measure(studio, mono, "é°→Жi").width, 5 * 20 * 1233 / 2048.0, 2);
}

TEST(a_line_break_adds_a_line_and_empty_text_draws_nothing) {
    render_size one = render_measure(studio, mono, "abc");
    render_size two = render_measure(studio, mono, "abc\nd");
    assert_near(two.width, one.width, 1);
    assert_near(two.height, 2 * one.height, 2);
    render_begin(studio);
    assert_near(render_text(studio, 5, 5, mono, "").width, 0, 0);
    develop();
    assert_int_equal(ink(0, 0, STUDIO_WIDTH, STUDIO_HEIGHT), 0);
}

TEST(text_survives_a_frame_with_more_labels_than_are_kept) {
    render_begin(studio);
    render_text(studio, 0, 0, mono, "Jib");
    for (int i = 0; i < 700; i++) {
        char text[16];
        snprintf(text, sizeof text, "%d", i);
        render_text(studio, 0, 80, mono, text);
    }
    render_text(studio, 0, 40, mono, "Jib");
    develop();
    assert_at_least(ink(0, 0, 80, 40), 1000);
    assert_int_equal(ink(0, 40, 80, 80), ink(0, 0, 80, 40));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_blends_over_just_its_rectangle),
        cmocka_unit_test(text_is_upright_and_inside_the_room_that_it_reports),
        cmocka_unit_test(a_column_is_one_character_however_many_bytes_it_takes),
        cmocka_unit_test(a_line_break_adds_a_line_and_empty_text_draws_nothing),
        cmocka_unit_test(text_survives_a_frame_with_more_labels_than_are_kept),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
