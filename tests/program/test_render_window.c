/* A real window, on an X server of the test's own. */
#include "program/studio.h"

#include <SDL.h>
#include <unistd.h>

static int open_window(void **state __attribute__((unused))) {
    problem why;
    studio = render_open_window("Jib", STUDIO_WIDTH, STUDIO_HEIGHT, &why);
    if (!studio) print_error("%s\n", why.message);
    return !studio;
}

TEST(the_picture_follows_the_window_when_it_is_resized) {
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), 2 * STUDIO_WIDTH, 2 * STUDIO_HEIGHT);
    SDL_PumpEvents();
    assert_near(render_screen(studio).width, 2 * STUDIO_WIDTH, 0);
    render_item square = square_item((render_color){1, 0, 0, 1}, 2, -2, -4);
    render_pass pass = studio_pass(&square, 1);
    shoot(&pass);
    assert_pixel(191, 151, 255, 0, 0);
    assert_pixel(248, 208, 255, 0, 0);
    assert_pixel(251, 208, 0, 0, 0);
}

TEST(slow_frames_leave_an_inset_and_its_contents_in_place) {
    render_item square = square_item((render_color){1, 0, 0, 1}, 1, 1, -2);
    render_pass inset = studio_pass(&square, 1);
    inset.viewport = (render_rect){30, 20, 120, 90};
    inset.background = (render_color){0, 1, 0, 1};
    for (int frame = 0; frame < 10; frame++) {
        shoot(&inset);
        assert_pixel(30, 20, 0, 255, 0);
        assert_pixel(149, 109, 0, 255, 0);
        assert_pixel(29, 20, 0, 0, 0);
        assert_pixel(149, 110, 0, 0, 0);
        assert_pixel(94, 61, 255, 0, 0);
        assert_pixel(86, 61, 0, 255, 0);
        SDL_Delay(40);
        render_present(studio);
    }
}

int main(int count, char **arguments) {
    if (count == 1) {
        execlp("xvfb-run", "xvfb-run", "-a", arguments[0], "--inside", NULL);
        perror("xvfb-run");
        return 1;
    }
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_follows_the_window_when_it_is_resized),
        cmocka_unit_test(slow_frames_leave_an_inset_and_its_contents_in_place),
    };
    return cmocka_run_group_tests(tests, open_window, studio_close);
}
