#include <jib/jib.h>

#include "library/play.h"

static const char *refusal(const jib_camera_def *def) {
    static jib_error error;
    jib_camera camera;
    assert_false(jib_camera_init(&camera, def, &error));
    return error.message;
}

TEST(the_fixed_names_have_their_defaults) {
    static const struct {
        const char *name;
        double value;
    } fixed[] = {{"distance", 4}, {"height", 1.55}, {"shoulder", 0},    {"fov", 60},
                 {"near", 0.1},   {"look_lag", 0},  {"pitch_min", -80}, {"pitch_max", 70}};
    jib_camera_def def = jib_third_person_def();
    for (size_t i = 0; i < sizeof fixed / sizeof fixed[0]; i++)
        assert_near(jib_setting_get(jib_setting_find(fixed[i].name, NULL), &def), fixed[i].value,
                    1e-5);
}

TEST(an_error_names_the_field_its_value_and_its_range) {
    jib_camera_def def = jib_third_person_def();
    def.zoom.distance = -2;
    assert_string_equal(refusal(&def), "distance is -2 m, but must be from 0.001 to 1000000");
    def = jib_third_person_def();
    def.lens.fov = 60;
    assert_contains(refusal(&def), "fov is 3437.7");
    def = jib_third_person_def();
    def.lens.far_plane = 0.05f;
    assert_string_equal(refusal(&def), "near is 0.1, but must be less than far, which is 0.05");
    def = jib_third_person_def();
    def.axes.forward = def.axes.up;
    assert_contains(refusal(&def), "axes.forward is (0, 1, 0)");
    assert_contains(refusal(&(jib_camera_def){0}), "preset");
}

TEST(every_setting_takes_its_limits_and_nothing_past_them) {
    size_t count;
    const jib_setting *table = jib_settings(&count);
    for (const jib_setting *s = table; s < table + count; s++) {
        jib_camera_def def = jib_third_person_def();
        assert_ptr_equal(jib_setting_find(s->name, NULL), s);
        for (int end = 0; end < 2; end++) {
            double limit = end ? s->max : s->min,
                   past = limit + (end ? 1 : -1) * (fabs(limit) * 0.01 + 1e-4);
            jib_error error;
            assert_true(jib_setting_set(s, &def, limit, NULL));
            assert_false(jib_setting_set(s, &def, NAN, NULL));
            assert_false(jib_setting_set(s, &def, past, &error));
            assert_contains(error.message, s->name);
            assert_near(jib_setting_get(s, &def), limit, fabs(limit) * 1e-6);
        }
        for (const jib_setting *other = table; other < s; other++)
            assert_int_not_equal(other->offset, s->offset);
    }
}

TEST(text_is_read_as_people_type_it) {
    jib_camera_def def = jib_third_person_def();
    assert_true(jib_def_parse(&def, " Follow-Lag ", " .25\r", NULL));
    assert_true(jib_def_parse(&def, "FOV", "+9e1", NULL));
    assert_true(jib_def_parse(&def, "shoulder", "-12.5E-1", NULL));
    assert_true(jib_def_parse(&def, "invert y", "Yes", NULL));
    assert_true(jib_def_parse(&def, "eye_layers", "0xFF", NULL));
    assert_near(def.follow.lag, 0.25, 0);
    assert_near(def.lens.fov, JIB_PI / 2, 1e-6);
    assert_near(def.follow.shoulder, -1.25, 0);
    assert_true(def.look.invert_y);
    assert_int_equal(def.collision.eye_layers, 255);
}

TEST(bad_text_names_its_cause_and_changes_nothing) {
    static const char *const cases[][3] = {{"distanse", "3", "nearest is \"distance\""},
                                           {"sensitivity", "1", "\"mouse_sensitivity\""},
                                           {"distance", "3,5", "comma"},
                                           {"distance", "", "number"},
                                           {"distance", "nan", "number"},
                                           {"distance", "3 feet", "\"3 feet\""},
                                           {"distance", "1e", "number"},
                                           {"distance", "1e400", "inf"},
                                           {"collide", "maybe", "on or off"},
                                           {"rig", "crane", "one of orbit"},
                                           {"eye_layers", "1.5", "whole"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        jib_camera_def def = jib_third_person_def();
        jib_error error;
        assert_false(jib_def_parse(&def, cases[i][0], cases[i][1], &error));
        assert_contains(error.message, cases[i][2]);
        assert_near(def.zoom.distance, 4, 0);
    }
}

TEST(a_preset_is_set_by_name_and_keeps_the_axes) {
    jib_camera_def def = jib_third_person_def();
    def.axes = jib_axes_unreal;
    jib_error error;
    assert_true(jib_def_parse(&def, "Preset", "First Person", NULL));
    assert_int_equal(def.rig, JIB_RIG_MOUNT);
    assert_same_xyz(def.axes.up, jib_axes_unreal.up, 0);
    assert_false(jib_def_parse(&def, "preset", "crane", &error));
    assert_contains(error.message, "third-person, chase");
    assert_false(jib_def_parse(&def, "presets", "chase", &error));
    assert_contains(error.message, "nearest is \"preset\"");
}

TEST(the_rows_of_a_group_are_together) {
    size_t count;
    const jib_setting *table = jib_settings(&count);
    for (const jib_setting *s = table + 1; s < table + count; s++) {
        if (!strcmp(jib_setting_group(s), jib_setting_group(s - 1))) continue;
        for (const jib_setting *earlier = table; earlier < s; earlier++)
            assert_string_not_equal(jib_setting_group(earlier), jib_setting_group(s));
    }
}

static double digest_of_play(const jib_camera_def *def) {
    jib_camera camera = camera_of(def);
    player p = player_start(7);
    double digest = 0;
    for (int i = 0; i < 120; i++) {
        jib_frame frame = player_step(&p, 1.0f / 30);
        frame.move = (jib_vec3){0.3f, 0.1f, 0.5f};
        frame.look_rate = (jib_vec2){i < 40 ? 0.5f : 0, i < 40 ? 0.2f : 0};
        frame.roll_rate = frame.lean = frame.zoom_rate = 0.3f;
        jib_view view = jib_camera_update(&camera, &frame);
        digest += view.eye.x + 2 * view.eye.y + 3 * view.eye.z + view.forward.x + view.up.z +
                  view.lens.fov;
    }
    return digest;
}

TEST(a_setting_that_does_not_apply_to_a_rig_changes_nothing) {
    size_t count, preset_count, ignored = 0;
    const jib_setting *table = jib_settings(&count);
    const jib_preset *presets = jib_presets(&preset_count);
    for (const jib_preset *preset = presets; preset < presets + preset_count; preset++) {
        jib_camera_def usual = preset->def();
        double expected = digest_of_play(&usual);
        for (const jib_setting *s = table; s < table + count; s++) {
            if (jib_setting_applies(s, usual.rig)) continue;
            jib_camera_def def = usual;
            double value = jib_setting_get(s, &def), other = fmin(s->max, floor(value) + 1);
            assert_true(jib_setting_set(s, &def, other > value ? other : s->min, NULL));
            if (digest_of_play(&def) != expected) fail_msg("%s reads %s", preset->name, s->name);
            ignored++;
        }
    }
    assert_at_least(ignored, 30 * preset_count);
}

TEST(the_version_has_three_numbers) {
    const char *version = jib_version();
    assert_int_equal(strspn(version, "0123456789."), strlen(version));
    assert_ptr_not_equal(strchr(version, '.'), strrchr(version, '.'));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixed_names_have_their_defaults),
        cmocka_unit_test(an_error_names_the_field_its_value_and_its_range),
        cmocka_unit_test(every_setting_takes_its_limits_and_nothing_past_them),
        cmocka_unit_test(text_is_read_as_people_type_it),
        cmocka_unit_test(bad_text_names_its_cause_and_changes_nothing),
        cmocka_unit_test(a_preset_is_set_by_name_and_keeps_the_axes),
        cmocka_unit_test(the_rows_of_a_group_are_together),
        cmocka_unit_test(a_setting_that_does_not_apply_to_a_rig_changes_nothing),
        cmocka_unit_test(the_version_has_three_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
