/* jib info, on small files, broken files and real ones. */
#include "program/model_files.h"
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

#include <stdlib.h>

static json_t *info_of(const char *path) {
    outcome result = run_jib("info", path, "--json");
    assert_done(result);
    json_t *info = json_loads(result.out, 0, NULL);
    assert_non_null(info);
    return info;
}

static double number_at(const json_t *info, const char *key, size_t index) {
    const json_t *number = json_array_get(json_object_get(info, key), index);
    return json_is_number(number) ? json_number_value(number) : NAN;
}

TEST(a_name_from_the_file_breaks_neither_the_json_nor_the_terminal) {
    scratch_text("a/b/c/sign.mtl", "newmtl a\nmap_Kd caf\xe9\x1b.png\n");
    const char *path = scratch_text(
        "a/b/c/sign.obj", "mtllib sign.mtl\nusemtl a\nv 0 0 0\nv 1.5 0 0\nv 0 2 -3\nf 1 2 3\n");
    json_t *info = info_of(path);
    assert_near(number_at(info, "max", 0), 1.5, 0);
    assert_near(number_at(info, "min", 2), -3, 0);
    const json_t *missing = json_object_get(info, "missing_textures");
    assert_string_equal(json_string_value(json_array_get(missing, 0)), "caf\uFFFD\x1b.png");
    json_decref(info);

    outcome result = run_jib("info", path);
    assert_contains(result.out, "triangles  1\n");
    assert_contains(result.out, "metres are assumed");
    assert_contains(result.out, "caf\xe9?.png");
}

TEST(a_name_in_a_code_page_is_found_with_the_option_that_the_warning_names) {
    /* In CP932 this character's second byte is a backslash. */
    const char *path = scratch_made("a/b/c/wall.x", make_x(X_TEXTURED("1.0", "\x95\x5c.dds"), 0));
    scratch_made("a/b/c/\u8868.dds", make_dds((dds_def){4, 4, .code = "DXT1"}, (char[8]){0}, 8));
    assert_contains(run_jib("info", path).out, "--encoding");
    assert_contains(run_jib("info", path, "--encoding", "CP932").out, "\u8868.dds  4 x 4");
    assert_refused(run_jib("info", path, "--encoding", "klingon"), "--encoding", "klingon");
}

TEST(what_was_assumed_or_is_missing_is_said) {
    const char *path = scratch_made(
        "nod.x", make_x("Frame a {" X_TRIANGLE
                        "} Animation { { a } AnimationKey { 1; 2; 0;3;1,1,1; 3;3;2,2,2; } }",
                        0));
    assert_contains(run_jib("info", path).out, "30 a second are assumed");

    path = scratch_text("bare.obj", "mtllib paint.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert_contains(run_jib("info", path).out, "paint.mtl is missing");
    scratch_text("paint.mtl", "newmtl a\n");
    assert_null(strstr(run_jib("info", path).out, "Warnings"));
}

TEST(a_bad_file_gets_one_line_with_its_name_and_the_cause) {
    static const char *const cases[][3] = {
        {"empty.glb", "", "empty"},
        {"words.txt", "Not a model.\n", "format"},
        {"cut.gltf", "{\"asset\":{\"version\":\"2.0\"},\"nodes\":[", "cut short"},
        {"lines.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n", "no triangles"},
        {"beyond.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 4\n", "out of range"},
        {"nan.obj", "v 0 nan 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "line 1: a vertex needs"},
        {"huge.obj", "v 0 0 0\r\nv 1e39 0 0\r\nv 0 1 0\r\nf 1 2 3\r\n", "line 2"},
        {"short.obj", "v 0 0 0\nv 1 0 0\n\nv 0 1\nv 0 1 0\nf 1 2 3\n", "line 4"},
        {"mark.obj", "\xef\xbb\xbf", "model"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(run_jib("info", scratch_text(cases[i][0], cases[i][1])), cases[i][0],
                       cases[i][2]);
    assert_refused(run_jib("info", scratch_path("gone.glb")), "gone.glb", "No such file");
    scratch_text("folder.obj/inside", "");
    assert_refused(run_jib("info", scratch_path("folder.obj")), "folder.obj", "directory");

    gltf file = gltf_start();
    const char *path = gltf_finish(&file, "vast.glb",
                                   "'nodes':[{'scale':[1e30,1,1],'children':[1]},"
                                   "{'scale':[1e30,1,1],'mesh':0}],"
                                   "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]");
    assert_refused(run_jib("info", path), "vast.glb", "not finite");
}

static void check_corner(const json_t *info, const char *key, char *expected, double tolerance) {
    for (size_t axis = 0; axis < 3; axis++) {
        double value = strtod(expected, &expected);
        assert_near(number_at(info, key, axis), value, tolerance);
    }
}

/* `expected` is NAME=SECONDS;NAME=SECONDS, in any order. */
static void check_clips(const json_t *clips, char *expected) {
    size_t count = 0;
    for (char *name; (name = strsep(&expected, "=")) && expected; count++) {
        double seconds = strtod(strsep(&expected, ";"), NULL), found = NAN;
        for (size_t i = 0; i < json_array_size(clips); i++) {
            const json_t *clip = json_array_get(clips, i);
            if (strcmp(json_string_value(json_object_get(clip, "name")), name) == 0)
                found = json_number_value(json_object_get(clip, "seconds"));
        }
        assert_near(found, seconds, 0.001);
    }
    assert_int_equal(json_array_size(clips), count);
}

static void check_facts(char *row) {
    enum {
        NAME,
        TRIANGLES,
        LOW,
        HIGH,
        UP,
        UNITS,
        SPAWN,
        CLIPS,
        COLUMNS
    };
    char *fields[COLUMNS];
    for (int i = 0; i < COLUMNS; i++) fields[i] = strsep(&row, "\t");
    print_message("%s\n", fields[NAME]);
    json_t *info = info_of(shared_model(fields[NAME]));
    assert_int_equal(json_integer_value(json_object_get(info, "triangles")),
                     strtol(fields[TRIANGLES], NULL, 10));

    /* The table's bounds for these two were skinned with weights that add up to less than 1, which
     * draws the outermost vertices toward the origin by up to 1% of the model's height. */
    bool shrunk = strstr(fields[NAME], "Alien.fbx") || strstr(fields[NAME], "anim_test.x");
    double tolerance = shrunk ? 0.01 * number_at(info, "max", 1) : 0.001;
    check_corner(info, "min", fields[LOW], tolerance);
    check_corner(info, "max", fields[HIGH], tolerance);
    check_clips(json_object_get(info, "clips"), fields[CLIPS]);
    size_t missing = strstr(fields[NAME], "/bat.x") ? 1 : strstr(fields[NAME], "sjis") ? 2 : 0;
    assert_int_equal(json_array_size(json_object_get(info, "missing_textures")), missing);
    json_decref(info);
}

TEST(real_models_match_their_known_figures) {
    char *table = format_text("%s", scratch_read(shared_model("facts.tsv"), NULL)), *rest = table;
    strsep(&rest, "\n");
    int checked = 0;
    for (char *row; (row = strsep(&rest, "\n")) && row[0];) {
        check_facts(row);
        checked++;
    }
    assert_at_least(checked, 25);
    free(table);
}

TEST(real_characters_get_their_plain_clips) {
    static const char *const cases[][4] = {
        {"characters/Knight.glb", "Idle", "Walking_A", "Running_A"},
        {"characters/Fox.glb", "Survey", "Walk", "Run"},
        {"characters/RobotExpressive.glb", "Idle", "Walking", "Running"},
    };
    static const char *const roles[] = {"idle", "walk", "run"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_t *info = info_of(shared_model(cases[i][0]));
        for (size_t j = 0; j < COUNT_OF(roles); j++) {
            const json_t *clip = json_object_get(json_object_get(info, "roles"), roles[j]);
            assert_string_equal(json_string_value(clip), cases[i][1 + j]);
        }
        json_decref(info);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_from_the_file_breaks_neither_the_json_nor_the_terminal),
        cmocka_unit_test(a_name_in_a_code_page_is_found_with_the_option_that_the_warning_names),
        cmocka_unit_test(what_was_assumed_or_is_missing_is_said),
        cmocka_unit_test(a_bad_file_gets_one_line_with_its_name_and_the_cause),
        cmocka_unit_test(real_models_match_their_known_figures),
        cmocka_unit_test(real_characters_get_their_plain_clips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
