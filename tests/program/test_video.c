/* `jib render` to GIF and MP4, read back with ffmpeg's own tools. */
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"

#include <glib.h>
#include <signal.h>
#include <sys/stat.h>

#define RENDER(out, time)                                                                          \
    JIB_PROGRAM, "render", "--scene", "watch", "--size", "65x49", "--time", time, "--out", out

static const char *probe(const char *path) {
    return run_program("ffprobe", "-v", "error", "-count_frames", "-show_entries",
                       "stream=codec_name,width,height,nb_read_frames:format=duration", "-of",
                       "csv=p=0", path)
        .out;
}

static const uint8_t *first_frame(const char *path) {
    const char *raw = scratch_path("frame.rgb");
    assert_done(run_program("ffmpeg", "-y", "-i", path, "-frames:v", "1", "-s", "65x49", "-pix_fmt",
                            "rgb24", "-f", "rawvideo", raw));
    return (const uint8_t *)scratch_read(raw, NULL);
}

static double mean_difference(const uint8_t *a, const uint8_t *b) {
    double sum = 0;
    for (int i = 0; i < 65 * 49 * 3; i++) sum += abs(a[i] - b[i]);
    return sum / (65 * 49 * 3);
}

static const char *listing(const char *folder) {
    return run_program("ls", "-A", scratch_path(folder)).out;
}

TEST(odd_names_and_sizes_give_films_of_the_length_asked_for) {
    assert_int_equal(chdir(scratch_path("films/")), 0);
    assert_done(run_program(RENDER("-x.gif", "0.5")));
    assert_done(run_program(RENDER("a:b %d.MP4", "0.5")));
    assert_done(run_program(RENDER("still.png", "0")));
    assert_string_equal(probe("./-x.gif"), "gif,65,49,10\n0.500000\n");
    assert_string_equal(probe("./a:b %d.MP4"), "h264,66,50,15\n0.500000\n");
    const uint8_t *still = first_frame("still.png");
    assert_at_most(mean_difference(first_frame("./-x.gif"), still), 3);
    assert_at_most(mean_difference(first_frame("./a:b %d.MP4"), still), 8);
    assert_null(strstr(listing("films"), ".part"));
}

TEST(a_missing_or_failing_ffmpeg_is_one_line_and_keeps_the_old_file) {
    const char *out = scratch_text("failed/old.mp4", "older");
    g_autofree char *path = g_strconcat("PATH=", scratch_path("bin"), NULL);
    assert_refused(run_program("env", path, RENDER(out, "0.1")), "old.mp4", "needs the ffmpeg");
    chmod(scratch_text("bin/ffmpeg", "#!/bin/sh\necho 'No encoder' >&2\necho more >&2\nexit 1\n"),
          0755);
    assert_refused(run_program("env", path, RENDER(out, "2")), "old.mp4", "No encoder");
    assert_string_equal(scratch_read(out, NULL), "older");
    assert_string_equal(listing("failed"), "old.mp4\n");
}

TEST(stopping_a_film_leaves_nothing) {
    process job = process_start(ARGUMENTS(RENDER(scratch_path("stopped/long.gif"), "3600")), NULL);
    for (int i = 0; i < 3000 && !*listing("stopped"); i++) usleep(20000);
    kill(job.id, SIGTERM);
    assert_int_equal(process_finish(job).status, 128 + SIGTERM);
    assert_string_equal(listing("stopped"), "");
}

TEST(no_output_replaces_the_settings_file) {
    const char *path = scratch_text("camera.gif", "[camera]\n");
    assert_refused(run_program(RENDER(path, "0"), "--camera", path), "overwrite the input");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odd_names_and_sizes_give_films_of_the_length_asked_for),
        cmocka_unit_test(a_missing_or_failing_ffmpeg_is_one_line_and_keeps_the_old_file),
        cmocka_unit_test(stopping_a_film_leaves_nothing),
        cmocka_unit_test(no_output_replaces_the_settings_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
