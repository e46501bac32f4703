#include "game/audit/figures.h"
#include "program/blocks.h"
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"

#include <glib.h>
#include <jansson.h>
#include <sched.h>
#include <unistd.h>

static const char *yard(void) {
    return blocks_file("yard.obj",
                       BLOCKS({{-6, -1, -6}, {6, 0, 6}, 0}, {{1, 0, -3}, {1.3f, 4, 3}, 0},
                              {{-3, 0, -3}, {-2, 4, -2}, 0}));
}

#define audit_to(folder, level, ...)                                                               \
    run_jib("audit", level, "--out", scratch_path(folder), "--json", __VA_ARGS__)
#define QUICKLY "--minutes", "1", "--no-pictures"
#define BLIND "--set", "collide=off"

static json_t *figures_of(outcome result, int status) {
    if (result.status != status) fail_msg("exit status %d: %s", result.status, result.err);
    json_t *figures = json_loads(result.out, 0, NULL);
    assert_non_null(figures);
    return figures;
}

static double figure_in(json_t *figures, const char *group, const char *name) {
    json_t *value = json_object_get(json_object_get(figures, group), name);
    assert_true(json_is_number(value));
    return json_number_value(value);
}

static json_t *of_place(json_t *figures, size_t index, const char *name) {
    return json_object_get(json_array_get(json_object_get(figures, "places"), index), name);
}

static const char *page_in(const char *folder) {
    g_autofree char *path = g_build_filename(scratch_path(folder), "index.html", NULL);
    return scratch_read(path, NULL);
}

TEST(the_camera_passes_and_one_with_collision_off_is_caught) {
    json_auto_t *good = figures_of(audit_to("good", yard(), QUICKLY), 0);
    assert_true(figure_in(good, "camera", "clips") == 0);
    assert_contains(page_in("good"), "Passed");

    json_auto_t *bad = figures_of(audit_to("bad", yard(), QUICKLY, BLIND), 1);
    assert_true(figure_in(bad, "camera", "clips") > 0 && figure_in(bad, "camera", "tunnels") > 0);
    assert_true(
        json_equal(json_object_get(good, "spring_arm"), json_object_get(bad, "spring_arm")));
    assert_contains(page_in("bad"), "Failed");
}

TEST(a_given_track_is_judged_with_the_cameras_own_settings) {
    /* With its back to the wall at x = 1, from 2 m away. */
    const char *still = scratch_text("still.csv", "time,x,y,z,yaw,pitch\n0,-1,0,0,90,0\n"
                                                  "1,-1,0,0,90,0\n2,-1,0,0,90,0\n");
#define JUDGE(...) audit_to("given", yard(), "--no-pictures", "--track", still, BLIND, __VA_ARGS__)
    json_auto_t *behind = figures_of(JUDGE("--set", "distance=3"), 0);
    assert_near(figure_in(behind, "camera", "hidden"), 100, 1e-6);
    assert_near(figure_in(behind, "camera", "arm"), 100, 1e-3);
    assert_near(figure_in(behind, "spring_arm", "arm"), 100 * 1.8 / 3, 1e-3);
    json_auto_t *above = figures_of(JUDGE("--set", "height=5"), 0);
    assert_true(figure_in(above, "camera", "hidden") == 0);
    json_auto_t *inside = figures_of(JUDGE("--set", "distance=2.05"), 1);
    assert_true(figure_in(inside, "camera", "clips") == 3);
}

TEST(a_camera_that_turns_with_the_hero_is_judged_by_where_it_means_to_look) {
    g_autoptr(GString) spin = g_string_new("time,x,y,z,heading\n");
    for (int i = 0; i < 120; i++) g_string_append_printf(spin, "%f,0,0,0,%d\n", i / 60.0, 6 * i);
    json_auto_t *found =
        figures_of(audit_to("spun", blocks_file("open.obj", BLOCKS(GROUND_BLOCK)), "--no-pictures",
                            "--camera", "chase", "--track", scratch_text("spin.csv", spin->str)),
                   0);
    assert_near(figure_in(found, "camera", "jumps"), 0, 0);
    assert_near(figure_in(found, "camera", "looks_away"), 0, 0);
}

TEST(a_camera_that_would_pass_untried_is_refused) {
    assert_refused(audit_to("no", yard(), "--camera", "fly"), "follow", "orbit");
    assert_refused(audit_to("no", yard(), "--set", "rig=pan"), "follow", "orbit");
    assert_refused(audit_to("no", yard(), "--set", "orthographic=on"), "orthographic");
}

TEST(a_teleport_is_neither_a_jump_nor_a_tunnel) {
    const char *over_the_wall =
        scratch_text("portal.csv", "time,x,y,z,teleport\n0,-1,0,0,0\n0.02,3,0,0,1\n");
    json_auto_t *found =
        figures_of(audit_to("portal", yard(), "--no-pictures", "--track", over_the_wall), 0);
    assert_near(figure_in(found, "camera", "jumps"), 0, 0);
    assert_near(figure_in(found, "spring_arm", "tunnels"), 0, 0);
}

static const char *two_walls(void) {
    return scratch_text("walls.obj", "o east\nv 9 0 -9\nv 9 0 9\nv 9 9 0\nf 1 2 3\n"
                                     "o west\nv -9 0 -9\nv -9 0 9\nv -9 9 0\nf 4 5 6\n");
}

/* With its back to a wall, and the eye 5 cm behind that: twice in the east, and once in the west.
 */
static const char *backed_into_walls(void) {
    return scratch_text("backed.csv", "time,x,y,z,yaw,pitch,teleport\n0,5.05,0,0,90,0,0\n"
                                      "1,5.05,0,1,90,0,1\n2,-5.05,0,0,-90,0,1\n");
}

TEST(troubles_close_together_are_one_place_named_by_the_nearest_node) {
    json_auto_t *found = figures_of(
        audit_to("walls", two_walls(), "--no-pictures", BLIND, "--track", backed_into_walls()), 1);
    assert_int_equal(json_array_size(json_object_get(found, "places")), 2);
    for (size_t i = 0; i < 2; i++) {
        double x = json_number_value(json_array_get(of_place(found, i, "feet"), 0));
        assert_string_equal(json_string_value(of_place(found, i, "node")), x > 0 ? "east" : "west");
    }
}

TEST(the_result_depends_on_the_seed_and_not_on_the_cores) {
#define ARGS "audit", yard(), "--out", scratch_path("cores"), "--minutes", "4", "--no-pictures"
    assert_done(run_jib(ARGS));
    const char *on_all = page_in("cores");
    g_autofree char *core = g_strdup_printf("%d", sched_getcpu());
    assert_done(run_program("taskset", "-c", core, JIB_PROGRAM, ARGS));
    assert_string_equal(page_in("cores"), on_all);
    assert_string_not_equal(run_jib(ARGS, "--json", "--seed", "2").out,
                            run_jib(ARGS, "--json").out);
}

static const char *figure_of_trouble(const char *key) {
    for (const trouble_row *kind = &trouble_rows[1]; kind < trouble_rows + TROUBLE_COUNT; kind++)
        if (!strcmp(kind->key, key)) return figure_rows[kind->counted_in].key;
    return "";
}

static void assert_troubles_recur(const char *setting, int status) {
    json_auto_t *found = figures_of(
        audit_to("again", yard(), "--no-pictures", "--minutes", "6", "--set", setting), status);
    assert_non_null(of_place(found, 1, "track"));
    for (size_t i = 0; of_place(found, i, "track"); i++) {
        const char *path = json_string_value(of_place(found, i, "track"));
        outcome replayed =
            audit_to("replayed", yard(), "--no-pictures", "--set", setting, "--track", path);
        json_auto_t *again = json_loads(replayed.out, 0, NULL);
        const char *key = json_string_value(of_place(found, i, "trouble"));
        assert_true(figure_in(again, "camera", figure_of_trouble(key)) > 0);
    }
}

TEST(each_places_track_shows_its_trouble_again) {
    assert_troubles_recur("collide=off", 1);
    assert_troubles_recur("distance=6", 0);
}

TEST(names_stay_text_in_the_page_and_in_its_commands) {
    g_autofree char *text =
        g_strconcat("o <script>&x\n", scratch_read(yard(), NULL), "o second\nf 1 2 3\n", NULL);
    const char *odd = scratch_text("<img src=x> it's $(big).obj", text);
    json_auto_t *found = figures_of(audit_to("o'<ut>", odd, "--minutes", "0.3", BLIND), 1);
    const char *page = page_in("o'<ut>");
    assert_null(strstr(page, "<script"));
    assert_null(strstr(page, "<img src=x"));
    assert_null(strstr(page, "<ut>"));
    assert_contains(page, "&lt;script&gt;&amp;x");
    assert_contains(page, "&lt;img src=x&gt;");
    assert_contains(page, "data:image/jpeg;base64,/9j/");

    g_autofree char *script =
        g_strdup_printf("cd \"$1\" && jib() { \"$0\" \"$@\"; } && %s --size 64x36",
                        json_string_value(of_place(found, 0, "render")));
    assert_done(run_program("sh", "-c", script, JIB_PROGRAM, scratch_path("o'<ut>")));
    assert_int_equal(access(scratch_path("o'<ut>/place-1.png"), F_OK), 0);
}

TEST(without_opengl_the_page_has_no_pictures) {
    outcome result = run_program("env", "MESA_GL_VERSION_OVERRIDE=2.1", JIB_PROGRAM, "audit",
                                 yard(), "--out", scratch_path("dark"), "--minutes", "1", BLIND);
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "no pictures");
    assert_contains(page_in("dark"), "jib render");
    assert_null(strstr(page_in("dark"), "image/jpeg"));
}

TEST(only_an_earlier_audits_files_are_replaced) {
    const char *other = scratch_text("site/index.html", "<!doctype html>mine");
    assert_refused(audit_to("site", yard(), QUICKLY), "index.html", "--out");
    assert_string_equal(scratch_read(other, NULL), "<!doctype html>mine");

    const char *lookalike = scratch_text("twice/place-1-00000000.csv", "time,x,y,z\n0,0,0,0\n");
    json_auto_t *first = figures_of(audit_to("twice", yard(), QUICKLY, BLIND), 1);
    const char *input = json_string_value(of_place(first, 0, "track"));
    const char *stale = json_string_value(of_place(first, 1, "track"));
    const char *before = scratch_read(input, NULL);
    assert_done(audit_to("twice", yard(), "--no-pictures", "--track", input));
    assert_string_equal(scratch_read(input, NULL), before);
    assert_int_equal(access(lookalike, F_OK), 0);
    assert_int_equal(access(stale, F_OK), -1);
}

TEST(the_built_in_level_is_audited) {
    json_auto_t *found = figures_of(audit_to("castle", "built-in", QUICKLY), 0);
    assert_true(figure_in(found, "floor", "area") > 1000);
}

TEST(bad_input_is_named) {
    const char *wall = scratch_text("wall.obj", "v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n");
    assert_refused(audit_to("no", wall, QUICKLY), "wall.obj", "no floor", "--level-up");
    assert_refused(audit_to("no", yard(), "--from", "99, 0, 0"), "no floor", "--from");
    assert_refused(audit_to("no", yard(), "--from", "1,2"), "--from", "three numbers");
    assert_refused(audit_to("no", yard(), "--minutes", "0"), "--minutes");
    assert_refused(audit_to("no", yard(), "--seed", "1.5"), "--seed");
    assert_refused(audit_to("no", yard(), "--seed", "1", "--track", "a.csv"), "--track");
    assert_refused(audit_to("yard.obj", yard(), QUICKLY), "yard.obj", "cannot write");
    assert_refused(run_jib("audit"), "LEVEL");
    assert_int_equal(access(scratch_path("no/index.html"), F_OK), -1);
}

TEST(a_places_track_keeps_the_controls_of_the_one_given) {
    /* It turns a quarter to the left, which puts the eye in the wall at x = 1. */
    const char *turn = scratch_text("turn.csv", "time,x,y,z,pitch,input_yaw\n0,-1,0,0,0,0\n"
                                                "1,-1,0,0,0,90\n2,-1,0,0,0,0\n");
#define INSIDE "--no-pictures", BLIND, "--set", "distance=2.05", "--track"
    json_auto_t *found = figures_of(audit_to("turned", yard(), INSIDE, turn), 1);
    const char *excerpt = json_string_value(of_place(found, 0, "track"));
    json_decref(figures_of(audit_to("turned-again", yard(), INSIDE, excerpt), 1));
}

TEST(the_page_and_its_commands_carry_the_settings_file) {
    const char *file = scratch_text("blind.ini", "[camera]\ncollide = off\n");
    json_auto_t *found = figures_of(
        audit_to("filed", yard(), QUICKLY, "--camera", file, "--scene", "third-person"), 1);
    g_autofree char *option = g_strconcat("--camera ", file, NULL);
    const char *command = json_string_value(of_place(found, 0, "render"));
    assert_contains(command, option);
    assert_contains(page_in("filed"), option);
    assert_refused(audit_to("no", yard(), "--scene", "chase"), "--scene", "--camera NAME");
    assert_refused(audit_to("no", yard(), "--hero", file), "blind.ini");
}

TEST(a_full_disk_leaves_the_earlier_page_and_no_draft) {
    json_decref(figures_of(audit_to("full", yard(), QUICKLY), 0));
    const char *folder = scratch_path("full"), *page = page_in("full");
    const char *listing = run_program("ls", "-A", folder).out;
    assert_refused(run_program("prlimit", "--fsize=4000", JIB_PROGRAM, "audit", yard(), "--out",
                               folder, QUICKLY, BLIND),
                   "File too large");
    /* There is room for these short tracks, and none for the page. */
    assert_refused(run_program("prlimit", "--fsize=4000", JIB_PROGRAM, "audit", two_walls(),
                               "--out", folder, "--no-pictures", BLIND, "--track",
                               backed_into_walls()),
                   "index.html", "File too large");
    assert_string_equal(page_in("full"), page);
    assert_string_equal(run_program("ls", "-A", folder).out, listing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_passes_and_one_with_collision_off_is_caught),
        cmocka_unit_test(a_given_track_is_judged_with_the_cameras_own_settings),
        cmocka_unit_test(a_camera_that_turns_with_the_hero_is_judged_by_where_it_means_to_look),
        cmocka_unit_test(a_camera_that_would_pass_untried_is_refused),
        cmocka_unit_test(a_teleport_is_neither_a_jump_nor_a_tunnel),
        cmocka_unit_test(troubles_close_together_are_one_place_named_by_the_nearest_node),
        cmocka_unit_test(the_result_depends_on_the_seed_and_not_on_the_cores),
        cmocka_unit_test(each_places_track_shows_its_trouble_again),
        cmocka_unit_test(names_stay_text_in_the_page_and_in_its_commands),
        cmocka_unit_test(without_opengl_the_page_has_no_pictures),
        cmocka_unit_test(only_an_earlier_audits_files_are_replaced),
        cmocka_unit_test(the_built_in_level_is_audited),
        cmocka_unit_test(bad_input_is_named),
        cmocka_unit_test(a_places_track_keeps_the_controls_of_the_one_given),
        cmocka_unit_test(the_page_and_its_commands_carry_the_settings_file),
        cmocka_unit_test(a_full_disk_leaves_the_earlier_page_and_no_draft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
