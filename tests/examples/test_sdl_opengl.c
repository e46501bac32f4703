/* Plays examples/sdl_opengl.c with no display, and reads its pixels. The linker hands the example's
 * calls for time, keys and showing a frame to this file, so the example holds no test code. */
#include "support/check.h"

#include <SDL.h>
#include <epoxy/gl.h>

int example_main(int count, char **arguments);

enum {
    WIDTH = 960,
    HEIGHT = 540,
    FRAME_MS = 50
};

typedef struct script {
    int frames;
    SDL_Scancode held;
    int mouse; /* Counts to the right, on each frame. */
} script;

static script playing;
static int frame;
static Uint8 keys[SDL_NUM_SCANCODES], pixels[HEIGHT][WIDTH][4];

Uint64 __wrap_SDL_GetTicks64(void) {
    return (Uint64)frame * FRAME_MS;
}

const Uint8 *__wrap_SDL_GetKeyboardState(const int *count) {
    (void)count;
    return keys;
}

void __wrap_SDL_GL_SwapWindow(SDL_Window *window) {
    (void)window;
    keys[playing.held] = 1;
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = playing.mouse}});
    if (++frame < playing.frames) return;
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
}

static void play(script chosen) {
    playing = chosen;
    frame = 0;
    memset(keys, 0, sizeof keys);
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    assert_int_equal(example_main(0, NULL), 0);
}

/* Each is the channel that is brightest in it. */
typedef enum thing {
    HERO,
    FLOOR,
    STONE,
    SKY
} thing;

static thing seen_at(int x, int y) {
    const Uint8 *p = pixels[y][x];
    if (p[0] + p[1] + p[2] == 0) return SKY;
    return p[0] > p[1] ? HERO : p[1] > p[2] ? FLOOR : STONE;
}

/* A pinhole 4 m from a pivot 1.55 m up, looking 15 degrees down, with 60 degrees of view. */
static thing seen_toward(double x, double y, double z) {
    double down = 15 * ONE_DEGREE, focal = HEIGHT / 2.0 / tan(30 * ONE_DEGREE);
    double depth = 4 - (y - 1.55) * sin(down) - z * cos(down);
    double up = (y - 1.55) * cos(down) - z * sin(down);
    return seen_at((int)(WIDTH / 2.0 + focal * x / depth),
                   (int)(HEIGHT / 2.0 + focal * up / depth));
}

TEST(edges_are_where_a_pinhole_puts_them) {
    play((script){.frames = 1});
    assert_int_equal(seen_toward(0.23, 0.5, 0.25), HERO);
    assert_int_equal(seen_toward(0.28, 0.5, 0.25), FLOOR);
    assert_int_equal(seen_toward(0, 0.02, 0.25), HERO);
    assert_int_equal(seen_toward(0, -0.02, 0.25), FLOOR);
    assert_int_equal(seen_toward(2.97, 3.97, -2), STONE);
    assert_int_equal(seen_toward(3.03, 3.97, -2), SKY);
    assert_int_equal(seen_toward(2.97, 4.03, -2), SKY);
}

TEST(the_mouse_turns_the_view_about_the_hero) {
    play((script){.frames = 2, .mouse = 100});
    assert_int_equal(seen_toward(0, 1, 0), HERO);
    assert_int_equal(seen_toward(2.9, 3, -2), SKY);
    assert_int_equal(seen_toward(1.7, 3, -2), STONE);
}

TEST(backing_to_the_wall_leaves_the_camera_in_front_of_it) {
    play((script){.frames = 20, .held = SDL_SCANCODE_S});
    assert_int_equal(seen_at(WIDTH / 2, HEIGHT / 2), HERO);
    assert_int_equal(seen_at(0, HEIGHT - 1), SKY);
    /* From its whole 4 m, the hero would not reach this far to the side. */
    assert_int_equal(seen_toward(0.35, 1.4, 0.25), HERO);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_are_where_a_pinhole_puts_them),
        cmocka_unit_test(the_mouse_turns_the_view_about_the_hero),
        cmocka_unit_test(backing_to_the_wall_leaves_the_camera_in_front_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
