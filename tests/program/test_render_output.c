/* Opening a renderer, pacing it, and saving its pictures. */
#include "program/run.h"
#include "program/scratch.h"
#include "render/pacer.h"
#include "render/render.h"
#include "support/check.h"

#include <SDL_image.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

static uint8_t pixels[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18};
static const picture sample = {3, 2, pixels};
static problem why;

TEST(a_saved_picture_reads_back_the_same) {
    const char *path = scratch_text("same.png", "older");
    assert_true(picture_save_png(&sample, path, &why));
    SDL_Surface *read = IMG_Load(path);
    assert_non_null(read);
    assert_int_equal(read->format->format, SDL_PIXELFORMAT_RGB24);
    assert_true(read->w == 3 && read->h == 2);
    assert_memory_equal(read->pixels, pixels, 9);
    assert_memory_equal((uint8_t *)read->pixels + read->pitch, pixels + 9, 9);
    SDL_FreeSurface(read);
}

TEST(a_write_that_runs_out_of_room_keeps_the_old_file_and_leaves_no_other) {
    const char *path = scratch_text("full/kept.png", "older");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
    bool saved = picture_save_png(&sample, path, &why);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(why.message, "kept.png: cannot write: File too large");
    assert_string_equal(scratch_read(path, NULL), "older");
    assert_string_equal(run_program("ls", "-A", scratch_path("full")).out, "kept.png\n");
}

TEST(a_folder_is_not_replaced_by_a_picture) {
    scratch_text("folder.png/inside", "");
    assert_false(picture_save_png(&sample, scratch_path("folder.png"), &why));
    assert_contains(why.message, "it is a folder");
}

TEST(a_window_is_refused_where_no_one_would_see_it) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    assert_null(render_open_window("Jib", 64, 64, &why));
    unsetenv("SDL_VIDEODRIVER");
    assert_null(render_open_window("Jib", 64, 64, &why));
    assert_contains(why.message, "no display");
}

TEST(a_size_that_opengl_cannot_hold_is_refused) {
    assert_null(render_open_offscreen(1000000, 10, &why));
    assert_contains(why.message, "1000000x10");
}

static void run_frames(pacer *pace, int count, float seconds_at_full_resolution) {
    while (count--)
        pacer_note(pace, seconds_at_full_resolution * pace->resolution * pace->resolution);
}

TEST(resolution_ignores_a_hitch_settles_under_load_and_comes_back) {
    pacer pace = pacer_start();
    run_frames(&pace, 1, 2);
    run_frames(&pace, 10, 0.016f);
    assert_near(pace.resolution, 1, 0);

    run_frames(&pace, 30, 0.1f);
    float settled = pace.resolution;
    assert_between(0.1 * settled * settled, 1 / 60.0, 1 / 25.0);
    for (int i = 0; i < 500; i++) {
        run_frames(&pace, 1, 0.1f);
        assert_near(pace.resolution, settled, 0);
    }
    run_frames(&pace, 500, 0.016f);
    assert_near(pace.resolution, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_picture_reads_back_the_same),
        cmocka_unit_test(a_write_that_runs_out_of_room_keeps_the_old_file_and_leaves_no_other),
        cmocka_unit_test(a_folder_is_not_replaced_by_a_picture),
        cmocka_unit_test(a_window_is_refused_where_no_one_would_see_it),
        cmocka_unit_test(a_size_that_opengl_cannot_hold_is_refused),
        cmocka_unit_test(resolution_ignores_a_hitch_settles_under_load_and_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
