/* Reloading, saving and the panel, on a scene with two cameras. */
#include "game/scenes/scenes.h"
#include "game/tuning/nudge.h"
#include "game/tuning/sheet_layout.h"
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    WATCH,
    CHASE
};

static settings_file file;
static scene *played;
static tuner tuning;
static sheet panel;
static problem why;

static void stop(void) {
    if (played) tuner_close(&tuning);
    scene_close(played);
    settings_file_free(&file);
}

/* `path` may be NULL. */
static void start(const char *path) {
    stop();
    assert_true(!path || settings_file_read(&file, path, &why));
    scene_options chosen = {.name = "watch", .camera_file = path ? &file : NULL};
    played = scene_open(&chosen, NULL, &why);
    assert_true(played && tuner_open(&tuning, played->kind, &chosen, &why));
    panel = (sheet){.tuner = &tuning, .screen = {1280, 720}};
}

static void wait_for_looks(int looks) {
    for (int i = 0; i < looks; i++) tuner_update(&tuning, played, 0.11f);
}

static const jib_setting *named(const char *name) {
    return jib_setting_find(name, NULL);
}

static double live(size_t camera, const char *name) {
    tuner_update(&tuning, played, 0);
    return jib_setting_get(named(name), &played->cameras[camera].def);
}

static void set(size_t camera, const char *name, const char *value) {
    assert_true(tuner_set(&tuning, camera, named(name), value));
}

static bool shows_error(void) {
    return tuning.file_error.seconds_left > 0;
}

TEST(a_file_is_reloaded_however_an_editor_saves_it) {
    const char *path = scratch_text("live.ini", "[camera]\nfov = 50\n");
    start(path);
    assert_int_equal(rename(scratch_text("draft", "[camera]\nfov = 51\n"), path), 0);
    wait_for_looks(2);
    assert_near(live(WATCH, "fov"), 51, 1e-4);

    const char *const stages[] = {"", "[camera]\nfov = 5", NULL, "[camera]\nfov = 52\n"};
    for (int i = 0; i < 4; i++) {
        if (stages[i])
            scratch_text("live.ini", stages[i]);
        else
            remove(path);
        wait_for_looks(1);
        assert_false(shows_error());
        assert_near(live(WATCH, "fov"), 51, 1e-4);
    }
    wait_for_looks(1);
    assert_near(live(WATCH, "fov"), 52, 1e-4);
}

TEST(a_bad_file_leaves_the_last_good_settings_and_is_never_overwritten) {
    const char *path = scratch_text("bad.ini", "[camera]\nfov = 50\n"),
               *bad = "[camera]\nfov = 90\nnear = 0,2\n";
    start(path);
    scratch_text("bad.ini", bad);
    wait_for_looks(100);
    assert_true(shows_error());
    assert_contains(tuning.file_error.text.message, "bad.ini:3: near");
    assert_near(live(WATCH, "fov"), 50, 1e-4);
    assert_false(tuner_save(&tuning));
    assert_string_equal(scratch_read(path, NULL), bad);

    scratch_text("bad.ini", "[camera]\nfov = 50\n");
    wait_for_looks(2);
    assert_false(shows_error());
}

TEST(a_change_on_disk_and_one_in_the_panel_both_survive) {
    const char *path = scratch_text("both.ini", "[camera]\nfov = 50\nnear = 1\n");
    start(path);
    set(WATCH, "fov", "80");
    scratch_text("both.ini", "[camera]\nfov = 50\nnear = 2\n");
    assert_false(tuner_save(&tuning));
    assert_contains(tuning.notice.text.message, "changed on disk");
    wait_for_looks(2);
    assert_true(tuner_save(&tuning));
    assert_string_equal(scratch_read(path, NULL), "[camera]\nfov = 80\nnear = 2\n");
}

TEST(saving_keeps_all_that_was_typed_and_links_and_permissions) {
    const char *target = scratch_text(
        "kept/real.ini",
        "\xEF\xBB\xBF; mine\r\n[Camera Watch]\r\n  FOV : \"50\" # wide\r\n  near = 0.50\r\n  far = "
        "900    ; plenty\r\n\r\n; spare\r\n[camera drone]\r\nfov = 20");
    const char *link = scratch_path("link.ini");
    assert_true(symlink("kept/real.ini", link) == 0 && chmod(target, 0640) == 0);
    start(link);
    set(WATCH, "fov", "66.6");
    set(WATCH, "far", "1500");
    set(WATCH, "invert_y", "on");
    assert_true(tuner_save(&tuning));
    assert_string_equal(scratch_read(target, NULL),
                        "\xEF\xBB\xBF; mine\r\n[Camera Watch]\r\n  FOV : \"66.6\" # wide\r\n  near "
                        "= 0.50\r\n  far = 1500   ; plenty\r\n"
                        "  invert_y = on             ; Swap up and down, for mouse and stick\r\n"
                        "\r\n; spare\r\n[camera drone]\r\nfov = 20");
    set(CHASE, "rig", "pan");
    assert_true(tuner_save(&tuning));
    assert_contains(scratch_read(target, NULL), "fov = 20\r\n\r\n[camera chase]\r\npreset = ");
    struct stat status;
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(target, &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_int_equal(tuner_unsaved(&tuning), 0);
}

TEST(a_full_disk_leaves_the_file_whole) {
    const char *path = scratch_text("full/a.ini", "[camera]\nfov = 50\n");
    start(path);
    set(WATCH, "near", "1");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){24, usual.rlim_max});
    bool saved = tuner_save(&tuning);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_string_equal(scratch_read(path, NULL), "[camera]\nfov = 50\n");
    assert_string_equal(run_program("ls", "-A", scratch_path("full")).out, "a.ini\n");
    assert_int_equal(tuner_unsaved(&tuning), 1);
}

TEST(with_no_file_saving_makes_a_new_one_and_spares_any_that_is_there) {
    const char *other = scratch_text("here/watch.ini", "not settings");
    assert_int_equal(chdir(scratch_path("here")), 0);
    start(NULL);
    set(CHASE, "distance", "3.3");
    assert_true(tuner_save(&tuning));
    assert_string_equal(scratch_read(other, NULL), "not settings");
    start("watch-2.ini");
    assert_true(live(CHASE, "distance") == 3.3f);
    /* Without the scene, as in a game, it still gives the scene's 45 degrees and its chase. */
    const char *alone = run_jib("settings", "--camera", "watch-2.ini", "--section", "chase").out;
    assert_contains(alone, "\nfov = 45 ");
    assert_contains(alone, "\ninherit_yaw = on ");
}

TEST(tuning_outlasts_a_stance_and_leaves_what_the_scene_changed) {
    start(NULL);
    played->camera.def.effects.hover_height = 2;
    stance_take(&played->stance, &played->camera, (stance){.aiming = true});
    set(WATCH, "distance", "7");
    assert_near(live(WATCH, "distance"), 2, 0);
    stance_take(&played->stance, &played->camera, (stance){0});
    assert_near(live(WATCH, "distance"), 7, 0);
    assert_near(live(WATCH, "hover_height"), 2, 0);
}

TEST(a_step_suits_the_value_and_goes_back_the_same_way) {
    static const char *const cases[][3] = {
        {"fov", "60", "61"},           {"far", "2000", "2100"},      {"follow_lag", "0", "0.01"},
        {"follow_lag", "0.3", "0.31"}, {"distance", "9.9", "10"},    {"near", "0.099", "0.1"},
        {"shoulder", "-0.1", "0"},     {"pitch_min", "-10", "-9.9"}, {"collide", "on", "off"},
        {"rig", "rail", "orbit"},      {"noise_seed", "4", "5"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        for (int down = 0; down < 2; down++) {
            jib_camera_def def = jib_third_person_def();
            assert_true(jib_def_parse(&def, cases[i][0], cases[i][1 + down], NULL));
            assert_string_equal(setting_nudged(named(cases[i][0]), &def, down ? -1 : 1, false).text,
                                cases[i][2 - down]);
        }
    }
}

static bool press(SDL_Keycode key, SDL_Keymod held) {
    SDL_Keysym which = {key == SDLK_F7 ? SDL_SCANCODE_F7 : SDL_SCANCODE_UNKNOWN, key, (Uint16)held,
                        0};
    return sheet_handle(&panel, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = which}}, WATCH);
}

static bool click(render_rect area) {
    SDL_MouseButtonEvent button = {.type = SDL_MOUSEBUTTONDOWN,
                                   .button = SDL_BUTTON_LEFT,
                                   .clicks = 1,
                                   .x = (int)area.x + 5,
                                   .y = (int)area.y + 5};
    return sheet_handle(&panel, &(SDL_Event){.button = button}, WATCH);
}

static row_layout row_of(const char *name) {
    sheet_layout layout = sheet_lay_out(&panel);
    for (int i = 0; i < layout.row_count; i++)
        if (!layout.rows[i].is_heading && layout.rows[i].setting == named(name))
            return sheet_lay_out_row(&layout, i);
    return (row_layout){0};
}

TEST(the_keyboard_reaches_every_setting_of_every_camera) {
    start(NULL);
    assert_false(press(SDLK_DOWN, KMOD_NONE));
    assert_true(press(SDLK_F7, KMOD_NONE));
    assert_false(press(SDLK_w, KMOD_NONE));
    assert_true(row_of("distance_up").whole.width == 0);
    press(SDLK_n, KMOD_LCTRL);
    press(SDLK_u, KMOD_LCTRL);
    FOR_EACH_SETTING(setting) {
        double before = live(CHASE, setting->name);
        press(before < setting->max ? SDLK_RIGHT : SDLK_LEFT, KMOD_NONE);
        if (live(CHASE, setting->name) == before) fail_msg("%s did not change", setting->name);
        assert_between(row_of(setting->name).whole.y, 0, 720);
        press(SDLK_DELETE, KMOD_NONE);
        assert_true(live(CHASE, setting->name) == before);
        press(SDLK_DOWN, KMOD_NONE);
    }
}

TEST(the_whole_picture_keeps_its_shape_beside_the_panel) {
    start(NULL);
    assert_near(sheet_game_area(&panel).width, panel.screen.width, 0);
    press(SDLK_F7, KMOD_NONE);
    render_rect game = sheet_game_area(&panel);
    assert_near(game.x + game.width, sheet_lay_out(&panel).whole.x, 0);
    assert_near(game.width / game.height, panel.screen.width / panel.screen.height, 0.005);
}

TEST(a_value_that_does_not_fit_is_refused_with_its_cause) {
    start(NULL);
    assert_false(tuner_set(&tuning, CHASE, named("pitch_min"), "85"));
    assert_contains(tuning.notice.text.message, "pitch_max");
    assert_near(live(CHASE, "pitch_min"), -80, 1e-4);
}

TEST(the_mouse_steps_drags_switches_scrolls_and_saves) {
    const char *path = scratch_text("mouse.ini", "[camera chase]\nfov = 50\ninvert_x = off\n");
    start(path);
    press(SDLK_F7, KMOD_NONE);
    assert_false(click((render_rect){100, 100, 0, 0}));
    click(sheet_lay_out(&panel).title);
    click(row_of("fov").more);
    assert_near(live(CHASE, "fov"), 51, 1e-4);
    click(row_of("fov").whole);
    SDL_Event drag = {.motion = {.type = SDL_MOUSEMOTION,
                                 .state = SDL_BUTTON_LMASK,
                                 .x = (int)panel.cursor.x - 100}};
    assert_true(sheet_handle(&panel, &drag, WATCH));
    sheet_handle(&panel, &(SDL_Event){.type = SDL_MOUSEBUTTONUP}, WATCH);
    assert_false(sheet_handle(&panel, &drag, WATCH));
    click(row_of("invert_x").value);
    float top = row_of("fov").whole.y;
    sheet_handle(&panel, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -1}}, WATCH);
    assert_true(row_of("fov").whole.y < top);
    click(sheet_lay_out(&panel).buttons[BUTTON_SAVE]);
    assert_string_equal(scratch_read(path, NULL), "[camera chase]\nfov = 31\ninvert_x = on\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_reloaded_however_an_editor_saves_it),
        cmocka_unit_test(a_bad_file_leaves_the_last_good_settings_and_is_never_overwritten),
        cmocka_unit_test(a_change_on_disk_and_one_in_the_panel_both_survive),
        cmocka_unit_test(saving_keeps_all_that_was_typed_and_links_and_permissions),
        cmocka_unit_test(a_full_disk_leaves_the_file_whole),
        cmocka_unit_test(with_no_file_saving_makes_a_new_one_and_spares_any_that_is_there),
        cmocka_unit_test(tuning_outlasts_a_stance_and_leaves_what_the_scene_changed),
        cmocka_unit_test(a_step_suits_the_value_and_goes_back_the_same_way),
        cmocka_unit_test(the_keyboard_reaches_every_setting_of_every_camera),
        cmocka_unit_test(the_whole_picture_keeps_its_shape_beside_the_panel),
        cmocka_unit_test(a_value_that_does_not_fit_is_refused_with_its_cause),
        cmocka_unit_test(the_mouse_steps_drags_switches_scrolls_and_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
