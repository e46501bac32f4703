/* The outside view, the diagnosis and the drawing switches. */
#include "game/outside/matrices.h"
#include "game/scenes/scenes.h"
#include "game/viewer.h"
#include "program/blocks.h"
#include "support/check.h"

enum {
    WIDTH = 200,
    HEIGHT = 120
};

static scene *start(scene_options chosen, renderer *drawn_by) {
    problem why;
    scene *opened = scene_open(&chosen, drawn_by, &why);
    if (!opened) fail_msg("%s", why.message);
    scene_play(opened, &(controls){0}, 0, (float)WIDTH / HEIGHT);
    return opened;
}

static renderer *open_screen(void) {
    problem why;
    renderer *opened = render_open_offscreen(WIDTH, HEIGHT, &why);
    if (!opened) fail_msg("%s", why.message);
    return opened;
}

static picture press(viewer *looking, scene *shown, uint64_t actions) {
    viewer_obey(looking, shown, &(controls){.pressed = actions});
    viewer_update(looking, shown, INFINITY);
    render_begin(shown->renderer);
    viewer_draw(looking, shown);
    return render_read(shown->renderer);
}

static bool key_changes_picture(scene *shown, int action) {
    viewer looking = {0};
    picture after = press(&looking, shown, action_bit(action));
    picture before = press(&looking, shown, action_bit(action));
    bool changed = memcmp(before.rgb, after.rgb, (size_t)3 * WIDTH * HEIGHT) != 0;
    picture_free(&before);
    picture_free(&after);
    viewer_free(&looking);
    return changed;
}

TEST(every_switch_changes_the_picture_of_every_scene) {
    renderer *screen = open_screen();
    const char *near_fog[] = {"far=60"};
    for (size_t i = 0; scene_kind_at(i); i++) {
        const char *name = scene_kind_at(i)->name;
        scene *shown = start((scene_options){.name = name, .settings = {near_fog, 1}}, screen);
        for (int action = ACTION_OUTSIDE_VIEW; action <= ACTION_FOG; action++) {
            /* A closed shape shows its back faces only as a wireframe. */
            shown->switches = (draw_switches){.wireframe = action == ACTION_CULLING};
            if (!key_changes_picture(shown, action)) fail_msg("%s: action %d", name, action);
        }
        scene_close(shown);
    }
    render_close(screen);
}

TEST(the_outside_eye_stays_in_a_room_and_sees_the_camera) {
    const char *room =
        blocks_file("room.obj", BLOCKS({{-4, -1, -4}, {4, 0, 4}, 0}, {{-4, 3, -4}, {4, 4, 4}, 0},
                                       {{-5, 0, -4}, {-4, 3, 4}, 0}, {{4, 0, -4}, {5, 3, 4}, 0},
                                       {{-4, 0, -5}, {4, 3, -4}, 0}, {{-4, 0, 4}, {4, 3, 5}, 0}));
    scene *shown = start((scene_options){.level = room}, NULL);
    vantage stand = {0};
    int framed = 0;
    const int frames = 600;
    for (int i = 0; i < frames; i++) {
        scene_play(shown, &(controls){.move.y = 1, .turn.x = 0.01f}, 1.0f / 60, 1.5f);
        vantage_update(&stand, shown, 1.0f / 60);
        jib_view view = vantage_view(&stand, &shown->view, 1.5f, 0);
        assert_between(view.eye.y, 0.05, 2.95);
        assert_at_most(fmax(fabs(view.eye.x), fabs(view.eye.z)), 3.95);
        framed +=
            jib_view_to_screen(&view, jib_clip_opengl, (jib_viewport){0}, shown->view.eye).visible;
    }
    assert_at_least(framed, 0.95 * frames);
    scene_close(shown);
}

TEST(the_diagnosis_ignores_a_glimpse_either_way) {
    const render_size screen = {640, 480};
    scene *shown =
        start((scene_options){.level = blocks_file("g.obj", BLOCKS(GROUND_BLOCK))}, NULL);
    diagnosis told = {0};
    const struct {
        float far_plane;
        int frames;
        bool shown;
    } spells[] = {{100, 60, false}, {1, 5, false}, {100, 5, false}, {1, 30, true},
                  {100, 5, true},   {1, 5, true},  {100, 30, false}};
    for (size_t i = 0; i < sizeof spells / sizeof *spells; i++) {
        shown->own_view.lens.far_plane = spells[i].far_plane;
        for (int frame = 0; frame < spells[i].frames; frame++)
            diagnosis_update(&told, shown, screen, 1.0f / 60);
        assert_int_equal(told.shown, spells[i].shown);
        if (told.shown) assert_contains(told.answer.message, "far plane");
    }
    scene_close(shown);
}

TEST(a_matrix_is_printed_as_its_hand_has_it) {
    char text[MATRIX_TEXT_SIZE];
    jib_mat4 moved = jib_mat4_translation((jib_vec3){-2.5f, -12345, -1e30f});
    matrix_text(&moved, JIB_LEFT_HANDED, text);
    assert_contains(text, "\n   -2.5000    -12345 -1.00e+30    1.0000");
    matrix_text(&moved, JIB_RIGHT_HANDED, text);
    assert_contains(text, "    1.0000    0.0000    0.0000   -2.5000\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_switch_changes_the_picture_of_every_scene),
        cmocka_unit_test(the_outside_eye_stays_in_a_room_and_sees_the_camera),
        cmocka_unit_test(the_diagnosis_ignores_a_glimpse_either_way),
        cmocka_unit_test(a_matrix_is_printed_as_its_hand_has_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
