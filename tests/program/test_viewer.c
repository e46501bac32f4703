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

TEST(the_outside_eye_does_not_stand_in_a_tree) {
    scene *shown = start((scene_options){.name = "first-person"}, NULL);
    int leafy = 0;
    const int frames = 120;
    for (int i = 0; i < frames; i++) {
        vantage stand = {0};
        scene_play(shown, &(controls){.move.y = 1}, 1.0f / 60, 1.5f);
        vantage_update(&stand, shown, INFINITY);
        jib_view view = vantage_view(&stand, &shown->view, 1.5f, 0);
        view.subject = stand.centre;
        uint64_t leaves;
        leafy += jib_view_occluders(&view, shown->frame.world, JIB_LAYER_FOLIAGE, &leaves, 1) > 0;
    }
    assert_int_equal(leafy, 0);
    scene_close(shown);
}

TEST(every_scene_says_why_its_subject_is_out_of_sight) {
    const char *short_sight[] = {"near=0.01", "far=0.02"};
    for (size_t i = 0; scene_kind_at(i); i++) {
        const char *name = scene_kind_at(i)->name;
        /* These two are not looking at anything in particular. */
        if (!strcmp(name, "first-person") || !strcmp(name, "fly")) continue;
        if (!strcmp(name, "inspect")) continue; /* Its planes give way to hold the model. */
        scene *shown = start((scene_options){.name = name, .settings = {short_sight, 2}}, NULL);
        for (int frame = 0; frame < 600 && !shown->subject.meant_to_show; frame++) {
            controls input = shown->kind->tour(shown, 0.05f);
            scene_play(shown, &input, 0.05f, 1.5f);
        }
        diagnosis told = {0};
        diagnosis_update(&told, shown, (render_size){600, 400}, INFINITY);
        if (!told.shown) fail_msg("%s says nothing", name);
        assert_contains(told.answer.message, "far plane");
        scene_close(shown);
    }
}

TEST(no_tour_loses_its_subject) {
    for (size_t i = 0; scene_kind_at(i); i++) {
        const char *name = scene_kind_at(i)->name;
        if (!strcmp(name, "ride")) continue; /* It flies away to loop the loop. */
        scene *shown = start((scene_options){.name = name}, NULL);
        diagnosis told = {0};
        while (shown->time < 30) {
            controls input = shown->kind->tour(shown, 0.02f);
            scene_play(shown, &input, 0.02f, 1.77f);
            diagnosis_update(&told, shown, (render_size){1280, 720}, 0.02f);
            if (told.shown) fail_msg("%s at %g s: %s", name, shown->time, told.answer.message);
        }
        scene_close(shown);
    }
}

TEST(a_confined_picture_leaves_the_rest_of_the_window_alone) {
    renderer *screen = open_screen();
    scene *shown = start((scene_options){.name = "transforms"}, screen);
    render_confine(screen, (render_rect){0, 30, 100, 60});
    viewer looking = {0};
    picture image = press(&looking, shown, 0);
    for (int y = 0; y < HEIGHT; y += 3)
        for (int x = 0; x < WIDTH; x += 3) {
            const uint8_t *rgb = image.rgb + (ptrdiff_t)3 * (y * WIDTH + x);
            assert_int_equal(rgb[0] || rgb[1] || rgb[2], x < 100 && y >= 30 && y < 90);
        }
    picture_free(&image);
    scene_close(shown);
    render_close(screen);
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
        cmocka_unit_test(the_outside_eye_does_not_stand_in_a_tree),
        cmocka_unit_test(every_scene_says_why_its_subject_is_out_of_sight),
        cmocka_unit_test(no_tour_loses_its_subject),
        cmocka_unit_test(a_confined_picture_leaves_the_rest_of_the_window_alone),
        cmocka_unit_test(a_matrix_is_printed_as_its_hand_has_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
