/* Plays in a real window, on an X server of its own, with real key and mouse events. */
#include "game/space.h"
#include "game/track/track.h"
#include "program/blocks.h"
#include "program/poses.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

#include <glib.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Waits for as long as a busy machine could need. */
#define await(condition)                                                                           \
    for (int waited = 0; !(condition); waited++) {                                                 \
        if (waited == 6000) fail_msg("gave up waiting for %s", #condition);                        \
        usleep(20000);                                                                             \
    }

#define xdotool(...) assert_done(run_program("xdotool", __VA_ARGS__))
#define RECORD(path, level)                                                                        \
    JIB_PROGRAM, "play", "--size", "64x64", "--record", path, "--level", level

static process server;

static int start_display(void **state) {
    (void)state;
    server = process_start(ARGUMENTS("Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24",
                                     "-nolisten", "tcp", "-noreset"),
                           NULL);
    const char *number;
    await(strchr(number = scratch_read(server.out_path, NULL), '\n'));
    char *display = format_text(":%ld", strtol(number, NULL, 10));
    setenv("DISPLAY", display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    free(display);
    return 0;
}

static int stop_display(void **state) {
    (void)state;
    kill(server.id, SIGTERM);
    process_finish(server);
    return 0;
}

static const char *ground(void) {
    return blocks_file("ground.obj", BLOCKS(GROUND_BLOCK));
}

/* A column of the recording so far. All are NaN until it has a row. */
typedef struct column_summary {
    double first, last, highest, rows;
} column_summary;

static column_summary seen(const char *path, track_column column) {
    /* A read can catch the game in the middle of a row. */
    g_autofree char *text = NULL;
    const char *end = g_file_get_contents(path, &text, NULL, NULL) ? strrchr(text, '\n') : NULL;
    track recorded;
    problem why;
    if (!end ||
        !track_read(&recorded, scratch_bytes("whole-rows.csv", text, (size_t)(end - text)), &why))
        return (column_summary){NAN, NAN, NAN, NAN};
    column_summary found = {recorded.rows[0].value[column], 0, -INFINITY, (double)recorded.count};
    for (size_t i = 0; i < recorded.count; i++) {
        found.last = recorded.rows[i].value[column];
        found.highest = fmax(found.highest, found.last);
    }
    track_free(&recorded);
    return found;
}

static double change(const char *path, track_column column) {
    column_summary found = seen(path, column);
    return found.last - found.first;
}

static void await_frames(const char *path, int count) {
    await(seen(path, TRACK_TIME).rows > 0);
    double goal = seen(path, TRACK_TIME).rows + count;
    await(seen(path, TRACK_TIME).rows >= goal);
}

/* Of the game's own time, which a slow machine stretches. */
static void await_seconds(const char *path, double seconds) {
    double goal = seen(path, TRACK_TIME).last + seconds;
    await(seen(path, TRACK_TIME).last > goal);
}

static bool has_ended(process started) {
    siginfo_t info = {0};
    return !waitid(P_PID, (id_t)started.id, &info, WEXITED | WNOHANG | WNOWAIT) && info.si_pid;
}

static void focus_game(const char *path) {
    await_frames(path, 1);
    xdotool("search", "--sync", "--onlyvisible", "--name", "^Jib$", "mousemove", "--window", "%1",
            "100", "75", "windowfocus", "--sync", "%1");
    await_frames(path, 3);
}

static process start_game(const char *path) {
    process game = process_start(
        ARGUMENTS(JIB_PROGRAM, "play", "--size", "200x150", "--level", ground(), "--record", path),
        NULL);
    focus_game(path);
    return game;
}

TEST(keys_and_the_mouse_move_the_hero_and_the_camera) {
    const char *path = scratch_path("played.csv");
    process game = start_game(path);

    xdotool("keydown", "w");
    await(hypot(change(path, TRACK_X), change(path, TRACK_Z)) > 2);
    xdotool("keyup", "w", "key", "space");
    await(seen(path, TRACK_Y).highest > 0.5);
    xdotool("mousedown", "3");
    await_frames(path, 3);
    xdotool("mousemove_relative", "40", "0");
    await(fabs(change(path, TRACK_YAW)) > 1);
    xdotool("mouseup", "3", "click", "4");
    await(seen(path, TRACK_ZOOM).highest > 0);
    await_seconds(path, 1);
    xdotool("key", "Escape");
    assert_done(process_finish(game));

    outcome traced = run_jib("trace", path, "--level", ground());
    traced_pose first = pose_at(traced, 0), last = pose_at(traced, pose_count(traced) - 1);
    double along =
        change(path, TRACK_X) * first.forward.x + change(path, TRACK_Z) * first.forward.z;
    assert_at_least(along, 1.8); /* The hero ran the way that the camera looked. */
    assert_at_least(first.forward.x * last.forward.z - first.forward.z * last.forward.x, 0.01);
    jib_pos head = {seen(path, TRACK_X).last, 1.55, seen(path, TRACK_Z).last};
    assert_between(distance_between(head, (jib_pos){last.eye.x, last.eye.y, last.eye.z}), 2, 3.9);
}

TEST(a_recording_survives_odd_windows_and_ctrl_c) {
    const char *path = scratch_path("interrupted.csv");
    process game = start_game(path);
    xdotool("key", "Tab");
    await_frames(path, 3);
    xdotool("mousemove_relative", "0", "30");
    await(change(path, TRACK_PITCH) < -1);

    xdotool("search", "--name", "^Jib$", "windowsize", "%1", "1", "1");
    await_frames(path, 3);
    xdotool("search", "--name", "^Jib$", "windowsize", "%1", "300", "100");
    await(seen(path, TRACK_ASPECT).last == 3);
    xdotool("search", "--name", "^Jib$", "windowunmap", "--sync", "%1");
    await_frames(path, 3);

    double rows = seen(path, TRACK_TIME).rows;
    kill(game.id, SIGINT);
    assert_done(process_finish(game));
    assert_at_least((double)pose_count(run_jib("trace", path)), rows);
}

TEST(a_recording_that_cannot_be_made_is_refused) {
    const char *level_path = ground();
    assert_refused(run_jib("play", "--level", level_path, "--record", "/dev/full"), "No space");
    assert_refused(run_jib("play", "--level", level_path, "--record", level_path), "overwrite");
}

TEST(a_track_plays_in_the_window_until_escape) {
    const char *walk = scratch_text("walk.csv", "time,x,y,z\n0,0,0,0\n0.1,0,0,-1\n");
    process game = process_start(
        ARGUMENTS(JIB_PROGRAM, "play", "--size", "200x150", "--level", ground(), "--track", walk),
        NULL);
    /* SDL may make its window twice, so a key can go to one that is about to close. */
    await((run_program("xdotool", "search", "--name", "^Jib$", "windowfocus", "%1"),
           run_program("xdotool", "key", "Escape"), has_ended(game)));
    assert_done(process_finish(game));
}

TEST(a_flight_is_recorded_from_outside_and_traced) {
    const char *path = scratch_path("flown.csv");
    process game = process_start(
        ARGUMENTS(JIB_PROGRAM, "play", "--size", "200x150", "--scene", "fly", "--record", path),
        NULL);
    focus_game(path);
    xdotool("key", "F2", "F3", "keydown", "Home");
    await_frames(path, 3);
    await_seconds(path, 0.5);
    xdotool("keyup", "Home");
    kill(game.id, SIGINT);
    assert_done(process_finish(game));
    outcome traced = run_jib("trace", path, "--scene", "fly");
    assert_at_least(pose_at(traced, pose_count(traced) - 1).eye.y - pose_at(traced, 0).eye.y, 1);
}

TEST(no_display_is_reported) {
    assert_refused(run_program("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u",
                               "SDL_VIDEODRIVER", JIB_PROGRAM, "play"),
                   "display");
}

TEST(the_panel_saves_what_is_typed_and_a_saved_file_is_reloaded) {
    const char *file = scratch_text("tuned.ini", "[camera]\nfov = 50 ; mine\n"),
               *path = scratch_path("tuned.csv");
    process game = process_start(ARGUMENTS(JIB_PROGRAM, "play", "--size", "480x300", "--level",
                                           ground(), "--camera", file, "--record", path),
                                 NULL);
    focus_game(path);
    xdotool("key", "F7", "Next", "Return", "7", "2", "period", "5", "Return", "ctrl+s");
    await(!strcmp(scratch_read(file, NULL), "[camera]\nfov = 72.5 ; mine\n"));

    scratch_text("tuned.ini", "[camera]\nfov = 7,5\n");
    await(strstr(scratch_read(game.err_path, NULL), "tuned.ini:2: fov"));
    scratch_text("tuned.ini", "[camera]\npitch_min = 20\n");
    await(seen(path, TRACK_PITCH).last > 19);
    xdotool("key", "Right", "ctrl+c", "Escape", "Escape");
    outcome result = process_finish(game);
    assert_done(result);
    assert_contains(result.out, "def.lens.fov = 61.0f * JIB_DEGREE;");
    assert_contains(result.err, "not saved: --set fov=61\n");
}

TEST(a_start_that_fails_leaves_an_earlier_recording) {
    const char *text = "time,x,y,z,yaw,pitch,heading,grounded,zoom,zoom_rate,teleport,aspect,"
                       "head_height,shoulder_side,aim\n0,1,2,3,0,0,0,1,0,0,0,1,0,0,0\n";
    const char *path = scratch_text("kept/earlier.csv", text);
    assert_refused(run_program(RECORD(path, scratch_text("broken.obj", ""))), "broken.obj");
    assert_refused(
        run_program("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", RECORD(path, ground())),
        "display");
    /* There is room for the header, and none for a row. */
    assert_refused(run_program("prlimit", "--fsize=140", RECORD(path, ground())), "File too large");
    assert_string_equal(scratch_read(path, NULL), text);
    assert_string_equal(run_program("ls", "-A", scratch_path("kept")).out, "earlier.csv\n");
}

TEST(a_recording_outlasts_being_killed) {
    const int signals[] = {SIGTERM, SIGHUP, SIGKILL};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        const char *path = scratch_text("killed.csv", "");
        process game = process_start(ARGUMENTS(RECORD(path, ground())), NULL);
        await_frames(path, 3);
        double rows = seen(path, TRACK_TIME).rows;
        kill(game.id, signals[i]);
        assert_int_equal(process_finish(game).status, signals[i] == SIGTERM ? 0 : 128 + signals[i]);
        assert_at_least(seen(path, TRACK_TIME).rows, rows);
    }
}

TEST(a_pipe_that_closes_is_reported) {
    const char *path = scratch_path("pipe.csv");
    assert_int_equal(mkfifo(path, 0600), 0);
    process game = process_start(ARGUMENTS(RECORD(path, ground())), NULL);
    assert_contains(run_program("head", "-n", "2", path).out, "time,x,y,z");
    assert_refused(process_finish(game), "pipe.csv", "Broken pipe");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_the_mouse_move_the_hero_and_the_camera),
        cmocka_unit_test(a_recording_survives_odd_windows_and_ctrl_c),
        cmocka_unit_test(a_recording_that_cannot_be_made_is_refused),
        cmocka_unit_test(a_track_plays_in_the_window_until_escape),
        cmocka_unit_test(a_flight_is_recorded_from_outside_and_traced),
        cmocka_unit_test(no_display_is_reported),
        cmocka_unit_test(the_panel_saves_what_is_typed_and_a_saved_file_is_reloaded),
        cmocka_unit_test(a_start_that_fails_leaves_an_earlier_recording),
        cmocka_unit_test(a_recording_outlasts_being_killed),
        cmocka_unit_test(a_pipe_that_closes_is_reported),
    };

    return cmocka_run_group_tests(tests, start_display, stop_display);
}
