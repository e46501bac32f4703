/* Settings files and `jib settings`, from the command line. */
#include "game/scenes/scenes.h"
#include "game/settings/print.h"
#include "game/settings/shipped.h"
#include "game/settings/values.h"
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/dice.h"

#define print_camera(text, ...)                                                                    \
    run_jib("settings", "--camera", scratch_text("typed.ini", text), __VA_ARGS__)

static const char two[] = "[camera near]\ndistance = 2\n[camera far]\ndistance = 9\n";

TEST(a_file_as_people_type_it_equals_a_clean_one) {
    g_autofree char *remark = g_strnfill(20000, 'x');
    g_autofree char *long_lines = g_strdup_printf(
        "#%s\n[camera]\npreset=chase\nfov =%500s ;%s\ninvert_y=on", remark, "72.5", remark);
    const char *const forms[] = {
        "[camera]\npreset = chase\nfov = 72.5\ninvert_y = on\n",
        "\xEF\xBB\xBF[camera]\r\npreset = chase\r\nfov = 72.5\r\ninvert_y = on",
        "[camera]\rpreset = chase\rfov = 72.5\rinvert_y = on\r",
        "  [ Camera ] # mine\n\tPreset = CHASE\n\t\tFOV = 72.5\n    Invert-Y = Yes\n",
        "; caf\xe9\n[camera]\nfov=72.5;wide\ninvert_y = on # a = b\npreset = chase#last\n",
        "[camera \"my own\"]\n\"preset\": \"chase\"\nfov:\u00a0'72.5' ; quoted\ninvert y: true\n",
        "[camera]\n' preset ' = chase\n' fov ' = 72.5\ninvert_y = on\n",
        long_lines};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        outcome result = print_camera(forms[i], "--c");
        assert_string_equal(result.err, "");
        assert_contains(result.out, " = jib_chase_def();\n    def.lens.fov = 72.5f * JIB_DEGREE;\n "
                                    "   def.look.invert_y = true;\n    return def;");
    }
}

TEST(a_mistake_names_the_file_the_line_and_the_cause) {
    static const char *const cases[][3] = {
        {"[camera]\r\n\r\nfov = 72,5\r\n", "typed.ini:3:", "comma"},
        {"[camera]\ndistanse = 3\n", "typed.ini:2:", "nearest is \"distance\""},
        {"[camera]\nfov = 200\n", "typed.ini:2:", "from 1 to 170"},
        {"[camera]\nfov = 50\nFOV = 60\n", "typed.ini:3:", "already set on line 2"},
        {"[camera]\npreset = fly\npreset = fly\n", "typed.ini:3:", "already set on line 2"},
        {"; top\nfov = 50\n[camera]\n", "typed.ini:2:", "outside any section"},
        {"[camera]\n[lens]\n", "typed.ini:2:", "[camera NAME]"},
        {"[camera a]\n[camera b]\n[Camera A]\n", "typed.ini:3:", "already on line 1"},
        {"[camera\nfov = 50\n", "typed.ini:1:", "closing ]"},
        {"[camera] fov = 50\n", "typed.ini:1:", "alone on its line"},
        {"[camera]\nfov 50\nnear = 1\n", "typed.ini:2:", "KEY = VALUE"},
        {"[camera]\nfov =\n", "typed.ini:2:", "must be a plain number"},
        {"[camera]\npreset = crane\n", "typed.ini:2:", "one of third-person"},
        {"[camera]\nfov = 50\nfar = 0.05\nheight = 1\n", "typed.ini:3:", "less than far"},
        {"[camera]\n[camera spare]\nfov = 0\n", "typed.ini:3:", "from 1 to 170"},
        {"; nothing\n", "typed.ini:", "no [camera] section"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(print_camera(cases[i][0], "--c"), cases[i][1], cases[i][2]);
    assert_refused(run_jib("settings", "--camera", scratch_bytes("wide.ini", "\xFF\xFE[\0c\0", 6)),
                   "wide.ini", "UTF-16");
    assert_refused(run_jib("settings", "--camera", "absent.ini"), "absent.ini", "No such file");
    assert_refused(run_jib("settings", "--camera", "crane"), "crane", "third-person");
}

TEST(a_file_past_a_limit_is_refused) {
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i <= 256; i++) g_string_append_printf(text, "[camera %d]\n", i);
    assert_refused(print_camera(text->str, "--c"), "typed.ini:257:", "limit of 256");
    g_string_printf(text, "[camera]\nfov = %1000d\n", 50);
    assert_refused(print_camera(text->str, "--c"), "typed.ini:2:", "limit of 1000");
    g_string_printf(text, "[camera %033d]\n", 1);
    assert_refused(print_camera(text->str, "--c"), "typed.ini:1:", "limited to 32");
    assert_refused(run_jib("settings", "--camera", "/dev/zero"), "limit of 1 MB");
}

TEST(sections_go_to_cameras_by_name_and_set_comes_after) {
    outcome result =
        print_camera("[camera Chase]\nfov = 31\nnear = 3\n[camera]\nfov = 32\n[camera drone]\n",
                     "--scene", "watch", "--set", "chase.near=2", "--set", "far=77");
    const char *chase = strstr(result.out, "[camera chase]");
    assert_true(chase && strstr(result.out, "fov = 32") < chase &&
                strstr(result.out, "far = 77") < chase);
    assert_contains(result.out, "fov = 32");
    assert_contains(chase, "fov = 31");
    assert_contains(chase, "far = 77");
    assert_true(strstr(result.out, "near = 2") > chase);
    assert_contains(result.err, "not used: [camera drone]");
    assert_refused(print_camera(two, "--set", "drone.fov=50"), "drone", "cameras are third-person");
    assert_done(print_camera("[camera]\nfar = 0.05\n", "--set", "near=0.01"));
}

TEST(one_camera_takes_the_first_of_several_or_the_one_asked_for) {
    const char *file = scratch_text("two.ini", two),
               *track = scratch_text("still.csv", "time,x,y,z,yaw,pitch\n0,0,0,0,0,0\n");
    outcome first = run_jib("trace", track, "--camera", file);
    assert_contains(first.out, ",1.5500000,2.0000000,");
    assert_contains(first.err, "not used: [camera far]; --section");
    outcome asked = run_jib("trace", track, "--camera", file, "--section", "FAR");
    assert_contains(asked.out, ",1.5500000,9.0000000,");
    assert_string_equal(asked.err, "");
    assert_refused(run_jib("audit", "built-in", "--out", scratch_path("page"), "--camera", file,
                           "--section", "mid"),
                   "mid", "[camera near], [camera far]");
}

TEST(every_scene_has_a_preset_file_that_loads_by_path_and_by_name) {
    size_t scenes = 0, files = 0;
    for (const scene_kind *kind; (kind = scene_kind_at(scenes)); scenes++) {
        g_autofree char *path = g_strdup_printf(JIB_SOURCE_DIR "/presets/%s.ini", kind->name);
        outcome result = run_jib("settings", "--scene", kind->name, "--camera", path);
        assert_string_equal(result.err, "");
        assert_string_equal(run_jib("settings", "--scene", kind->name, "--camera", kind->name).out,
                            result.out);
    }
    g_autoptr(GDir) folder = g_dir_open(JIB_SOURCE_DIR "/presets", 0, NULL);
    while (g_dir_read_name(folder)) files++;
    assert_int_equal(files, scenes);
    assert_contains(run_jib("settings", "--camera", "side-on", "--c").out, "jib_side_on_def");
}

TEST(a_printed_file_has_the_settings_to_edit_and_gives_the_same_cameras) {
    const char *printed = run_jib("settings", "--scene", "third-person").out;
    assert_contains(printed, "\ndistance = 4 ");
    assert_contains(printed, "\nheight = 1.55 ");
    assert_null(strstr(printed, "six_axes"));
    for (size_t i = 0; scene_kind_at(i); i++) {
        const char *name = scene_kind_at(i)->name;
        printed = run_jib("settings", "--scene", name).out;
        assert_string_equal(print_camera(printed, "--scene", name, "--c").out,
                            run_jib("settings", "--scene", name, "--c").out);
    }
}

TEST(the_reference_page_is_current) {
    if (strcmp(run_jib("settings", "--markdown").out,
               scratch_read(JIB_SOURCE_DIR "/docs/settings.md", NULL)) != 0)
        fail_msg("run: build/jib settings --markdown > docs/settings.md");
    const char *table = run_jib("settings").out;
    FOR_EACH_SETTING(setting) assert_contains(table, setting->help);
}

static jib_camera_def random_def(dice *d) {
    jib_camera_def def = jib_third_person_def();
    FOR_EACH_SETTING(setting) {
        double value = setting->min + (setting->max - setting->min) * pow(dice_between(d, 0, 1), 3);
        assert_true(
            jib_setting_set(setting, &def, setting_is_real(setting) ? value : round(value), NULL));
    }
    return def;
}

TEST(every_value_reads_back_bit_for_bit) {
    dice d = {11};
    for (int i = 0; i < 100; i++) {
        jib_camera_def def = random_def(&d), again = jib_fly_def();
        FOR_EACH_SETTING(setting) {
            assert_true(
                jib_def_parse(&again, setting->name, setting_text(setting, &def).text, NULL));
            assert_true(jib_setting_get(setting, &again) == jib_setting_get(setting, &def));
        }
        assert_int_equal(settings_differing(&def, &again), 0);
    }
}

TEST(the_printed_c_compiles_to_the_same_def) {
    dice d = {5};
    camera_set cameras = {.count = 3};
    const char *const names[] = {"a", "b-1", "c"};
    for (size_t i = 0; i < cameras.count; i++)
        cameras.items[i] = (camera_settings){.name = names[i], .def = random_def(&d)};
    cameras.items[0].def.rig = JIB_RIG_RAIL;
    cameras.items[0].def.rail.easing = JIB_EASE_GENTLE;
    FOR_EACH_SETTING(setting) { /* Radians, some of which no number of degrees gives. */
        float radians = dice_between(&d, 0.02f, 0.17f);
        if (setting->type == JIB_SETTING_ANGLE)
            memcpy((char *)&cameras.items[2].def + setting->offset, &radians, sizeof radians);
    }
    g_autoptr(GString) code = g_string_new("#include <jib/jib.h>\n#include <stdio.h>\n");
    print_cameras_as_c(code, &cameras);
    g_string_append(code,
                    "const jib_axes jib_axes_opengl;\nint main(void) {\n"
                    "jib_camera_def defs[] = {tuned_a_def(), tuned_b_1_def(), tuned_c_def()};\n"
                    "return fwrite(defs, sizeof defs, 1, stdout) != 1;\n}\n");
    const char *program = scratch_path("printed"), *bytes = scratch_path("defs");
    assert_done(run_program(JIB_COMPILER, "-std=c11", "-Wall", "-Wconversion", "-Werror", "-I",
                            JIB_SOURCE_DIR "/include", "-I", JIB_SOURCE_DIR "/src",
                            scratch_text("printed.c", code->str),
                            JIB_SOURCE_DIR "/src/camera/presets.c", "-o", program));
    assert_done(process_finish(process_start(ARGUMENTS(program), bytes)));
    size_t size;
    const jib_camera_def *made = (const jib_camera_def *)scratch_read(bytes, &size);
    assert_int_equal(size, cameras.count * sizeof *made);
    for (size_t i = 0; i < cameras.count; i++)
        assert_int_equal(settings_differing(&made[i], &cameras.items[i].def), 0);
}

TEST(a_track_may_have_a_typographic_minus) {
    const char *track = scratch_text("sv.csv", "time;x;y;z;pitch\n0;\u22122,5;0;0;0\n");
    assert_contains(run_jib("trace", track).out, "\n0.0000000,-2.5000000,");
}

TEST(a_scenes_preset_file_holds_the_scenes_own_values) {
    for (size_t i = 0; scene_kind_at(i); i++) {
        const scene_kind *kind = scene_kind_at(i);
        settings_file file;
        camera_set own, filed;
        problem why;
        assert_true(settings_file_find(&file, kind->name, &why));
        assert_true(camera_set_resolve(&own, kind, &(scene_options){0}, &why));
        assert_true(camera_set_resolve(&filed, kind, &(scene_options){.camera_file = &file}, &why));
        for (size_t j = 0; j < own.count; j++) {
            FOR_EACH_SETTING(setting) {
                if (setting_differs(setting, &own.items[j].def, &filed.items[j].def))
                    fail_msg("presets/%s.ini: camera %s should have %s = %s", kind->name,
                             own.items[j].name, setting->name,
                             setting_text(setting, &own.items[j].def).text);
            }
        }
        settings_file_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_people_type_it_equals_a_clean_one),
        cmocka_unit_test(a_mistake_names_the_file_the_line_and_the_cause),
        cmocka_unit_test(a_file_past_a_limit_is_refused),
        cmocka_unit_test(sections_go_to_cameras_by_name_and_set_comes_after),
        cmocka_unit_test(one_camera_takes_the_first_of_several_or_the_one_asked_for),
        cmocka_unit_test(every_scene_has_a_preset_file_that_loads_by_path_and_by_name),
        cmocka_unit_test(a_printed_file_has_the_settings_to_edit_and_gives_the_same_cameras),
        cmocka_unit_test(the_reference_page_is_current),
        cmocka_unit_test(every_value_reads_back_bit_for_bit),
        cmocka_unit_test(the_printed_c_compiles_to_the_same_def),
        cmocka_unit_test(a_track_may_have_a_typographic_minus),
        cmocka_unit_test(a_scenes_preset_file_holds_the_scenes_own_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
