#include "program/run.h"
#include "support/check.h"

TEST(help_lists_the_commands_and_only_the_options_that_apply) {
    outcome help = run_jib("--help");
    assert_done(help);
    assert_contains(help.out, "trace    TRACK.csv");
    assert_contains(help.out, "first-person");
    help = run_jib("trace", "--help");
    assert_done(help);
    assert_contains(help.out, "--aspect RATIO");
    assert_contains(help.out, "planet");
    assert_null(strstr(help.out, "--record"));
    assert_string_equal(run_jib("help", "trace").out, help.out);
    assert_contains(run_jib("--version").out, jib_version());
}

TEST(bad_usage_gets_one_line) {
    assert_refused(run_program(JIB_PROGRAM), "no command");
    assert_refused(run_jib("dan\nce"), "unknown command 'dan?ce'");
    assert_refused(run_jib("trace"), "needs TRACK.csv");
    assert_refused(run_jib("trace", "a.csv", "b.csv"), "unexpected argument 'b.csv'");
    assert_refused(run_jib("play", "chase"), "no such file", "--scene chase");
    assert_refused(run_jib("render", "a.png"), "needs --out");
    assert_refused(run_jib("render", "a.obj", "--level", "b.obj"), "unexpected argument 'a.obj'");
    assert_refused(run_jib("trace", "a.csv", "--colour"), "unknown option '--colour'");
    assert_refused(run_jib("trace", "a.csv", "-level"), "unknown option '-level'");
    assert_refused(run_jib("trace", "a.csv", "--level"), "--level needs a value");
    assert_refused(run_jib("trace", "--help=me"), "--help takes no value");
    assert_refused(run_jib("trace", "a.csv", "--record", "b.csv"), "--record does not apply");
    assert_refused(run_jib("play", "--track", "a.csv", "--record", "b.csv"), "--record", "--track");
}

TEST(a_bad_value_is_named_with_what_would_do) {
    assert_refused(run_jib("trace", "--aspect", "1,5"), "--aspect", "'1,5'", "16:9");
    assert_refused(run_jib("trace", "--aspect", "16:0"), "--aspect");
    assert_refused(run_jib("trace", "--level-scale", "0"), "--level-scale");
    assert_refused(run_jib("trace", "--level-up", "up"), "--level-up", "-z");
    assert_refused(run_jib("trace", "--level", ""), "--level");
    assert_refused(run_jib("trace", "--set", "fov"), "KEY=VALUE");
    assert_refused(run_jib("render", "--size", "640"), "WIDTHxHEIGHT");
    assert_refused(run_jib("render", "--size", "99999x64"), "8192");
    assert_refused(run_jib("render", "--time", "-1"), "--time");
    assert_refused(run_jib("render", "--time", "nan"), "--time");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_lists_the_commands_and_only_the_options_that_apply),
        cmocka_unit_test(bad_usage_gets_one_line),
        cmocka_unit_test(a_bad_value_is_named_with_what_would_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
