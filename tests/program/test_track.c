#include "game/track/recorder.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/dice.h"
#include "support/memory.h"
#include "support/number.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static track read_path(const char *path) {
    track loaded;
    problem why;
    if (!track_read(&loaded, path, &why)) fail_msg("%s", why.message);
    return loaded;
}

TEST(files_as_people_save_them_read_like_clean_ones) {
    static const char *const spellings[] = {
        "time,x,y,z,yaw\n0,1,2,3,4\n0.5,-1.25,2,3,90\n",
        "\xEF\xBB\xBFtime,x,y,z,yaw\r\n0,1,2,3,4\r\n0.5,-1.25,2,3,90",
        "time,x,y,z,yaw\r0,1,2,3,4\r0.5,-1.25,2,3,90\r",
        "Yaw,Z,note,TIME,y,x\n4,3,\"a, \"\"b\"\"\nc\",0,2,1\n90,3,,.5,2,-1.25\n",
        "\"time\", \"x\" ,y,z,yaw\n\n 0, 1,2,3,4\n,,,,\n# a note\n\"0.5\",-125e-2,2,3,+90,,\n\n",
        "sep=;\ntime;x;y;z;yaw\n0;1;2;3;4\n0,5;-1,250;2;3;90\n",
        "My walk\n\ntime\tx\ty\tz\tyaw\n0\t1\t2\t3\t4\n0.5\t-1.25\t2\t3\t90\n",
        "time_s,x m,y,z,Yaw_Deg,yaw_rate\n0,1,2,3,4,7\n0.5,-1.25,2,3,90,7\n",
        "time (s),x [m],y,z,yaw (deg)\n0,1,2,3,4\n\"0,5\",\"-1,25\",2,3,90\n",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        track loaded = read_path(scratch_text("spelling.csv", spellings[i]));
        assert_int_equal(loaded.count, 2);
        const double expected[] = {0.5, -1.25, 2, 3, 90};
        assert_memory_equal(loaded.rows[1].value, expected, sizeof expected);
        assert_true(isnan(loaded.rows[1].value[TRACK_PITCH]));
        track_free(&loaded);
    }
}

static void assert_unreadable(const char *path, const char *cause) {
    track loaded;
    problem why;
    assert_false(track_read(&loaded, path, &why));
    assert_contains(why.message, path);
    assert_contains(why.message, cause);
}

TEST(a_fault_is_named_with_its_line) {
    static const char *const faults[][2] = {
        {"", "the file is empty"},
        {"0,1,2,3\n", "no header"},
        {"time;x;z\n0;1;2\n", "no column y"},
        {"time,x,y,z\n", "no rows"},
        {"time,x,y,z,X\n0,0,0,0,0\n", ":1: two columns are named x"},
        {"time,x,y,z,yaw (rad)\n0,0,0,0,0\n", ":1: column 'yaw (rad)' is in the wrong unit"},
        {"time,x,y,z,yaw_rad\n0,0,0,0,0\n", ":1: column 'yaw_rad' is in the wrong unit"},
        {"time,x,y,z\r\n1,0,0,0\r\n\r\n0.5,0,0,0\r\n", ":4: time goes backwards"},
        {"time,x,y,z\n0,0,one,0\n", ":2: y is 'one'"},
        {"time,x,y,z\n#REF!,0,0,0\n", ":2: time is '#REF!'"},
        {"time,x,y,z\n0,nan,0,0\n", ":2: x is 'nan'"},
        {"time,x,y,z\n0,1e999,0,0\n", ":2: x is '1e999'"},
        {"time,x,y,z\n0,2e10,0,0\n", ":2: x is 2e10, beyond the limit"},
        {"time,x,y,z\n0,0,,0\n", ":2: no value for y"},
        {"time,x,y,z,yaw\n0,0,0,0\n", ":2: no value for yaw"},
        {"time,x,y,z\n0,1,5,0,0\n", ":2: 5 cells, but the header has 4"},
        {"time;x;y;z\n0;0;0;0\n1;1,250;0;0\n", ":3: a comma may mark decimals or thousands"},
        {"time;x;y;z\n0,5;0;0;0\n1;1.250;0;0\n", ":3: x is '1.250', so numbers hold both"},
        {"time,x,y,z\n0,0,0,0\n1,0,0,\"0\n2,0,0,0\n", ":3: a quote is never closed"},
        {"time,x,y,z,teleport\n0,0,0,0,2\n", ":2: teleport must be 0 or 1"},
        {"time,x,y,z,aspect\n0,0,0,0,0\n", ":2: aspect must be"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_unreadable(scratch_text("fault.csv", faults[i][0]), faults[i][1]);
    assert_unreadable(scratch_bytes("wide.csv", "\xFF\xFEt\0i\0", 6), "UTF-8");
    assert_unreadable(scratch_path("absent.csv"), "No such file");
    assert_unreadable(scratch_path("."), "directory");

    const char *huge = scratch_text("huge.csv", "");
    assert_int_equal(truncate(huge, (off_t)1 << 30), 0);
    assert_unreadable(huge, "limit");
}

TEST(an_empty_angle_repeats_the_row_above_and_an_empty_event_does_not) {
    track loaded = read_path(
        scratch_text("gaps.csv", "time,x,y,z,yaw,teleport\n0,0,0,0,30,TRUE\n1,0,0,0,,\n"));
    assert_near(loaded.rows[0].value[TRACK_TELEPORT], 1, 0);
    assert_near(loaded.rows[1].value[TRACK_YAW], 30, 0);
    assert_true(isnan(loaded.rows[1].value[TRACK_TELEPORT]));
    track_free(&loaded);
}

TEST(a_columns_name_may_be_written_as_words) {
    track loaded = read_path(scratch_text(
        "words.csv", "Time,X,Y,Z,Head Height (m),zoomRate,shoulder-side\n0,0,0,0,1.2,0.5,-1\n"));
    assert_near(loaded.rows[0].value[TRACK_HEIGHT], 1.2, 0);
    assert_near(loaded.rows[0].value[TRACK_ZOOM_RATE], 0.5, 0);
    assert_near(loaded.rows[0].value[TRACK_SIDE], -1, 0);
    track_free(&loaded);
}

TEST(a_full_disk_is_reported_and_leaves_only_whole_rows) {
    const char *path = scratch_path("full.csv");
    recorder recording;
    problem why;
    assert_true(recorder_open(&recording, path, NULL, &why));

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    size_t added = 0;
    track_row row = {{[TRACK_X] = 0.125, [TRACK_ASPECT] = 1.5}};
    while (added < 1000 && recorder_add(&recording, &row, NULL, &why)) added++;
    setrlimit(RLIMIT_FSIZE, &usual);
    recorder_close(&recording);

    assert_contains(why.message, "full.csv: File too large");
    track loaded = read_path(path);
    assert_int_equal(loaded.count, added);
    track_free(&loaded);
}

TEST(a_recording_replaces_only_a_recording) {
    recorder recording;
    problem why;
    const char *const others[] = {
        "newmtl stone\n", "time,x,y,z,yaw,pitch\n0,1,2,3,4,5\n",
        "time,x,y,z,forward_x,forward_y,forward_z,up_x,up_y,up_z,fov,near,cut\n"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        const char *precious = scratch_text("precious.csv", others[i]);
        assert_false(recorder_open(&recording, precious, NULL, &why));
        assert_string_equal(scratch_read(precious, NULL), others[i]);
    }
    const char *const scenes[] = {NULL, "fly", NULL};
    for (size_t i = 0; i < sizeof scenes / sizeof *scenes; i++) {
        assert_true(recorder_open(&recording, scratch_path("again.csv"), scenes[i], &why));
        assert_true(recorder_add(&recording, &(track_row){0}, &(controls){0}, &why));
        recorder_close(&recording);
    }
}

TEST(numbers_are_written_as_printf_writes_them) {
    dice d = {1};
    for (int i = 0; i < 20000; i++) {
        double value = dice_between(&d, -1, 1) * pow(10, dice_below(&d, 13) - 2);
        if (i % 2) value = round(value) - 1e-9; /* Carries into the whole part. */
        char ours[NUMBER_MAX_LENGTH + 1], theirs[64];
        *number_write(ours, value, 7) = 0;
        snprintf(theirs, sizeof theirs, "%.7f", value);
        assert_string_equal(ours, strcmp(theirs, "-0.0000000") ? theirs : theirs + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_as_people_save_them_read_like_clean_ones),
        cmocka_unit_test(a_fault_is_named_with_its_line),
        cmocka_unit_test(an_empty_angle_repeats_the_row_above_and_an_empty_event_does_not),
        cmocka_unit_test(a_columns_name_may_be_written_as_words),
        cmocka_unit_test(a_full_disk_is_reported_and_leaves_only_whole_rows),
        cmocka_unit_test(a_recording_replaces_only_a_recording),
        cmocka_unit_test(numbers_are_written_as_printf_writes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
