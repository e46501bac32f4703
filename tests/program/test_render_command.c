#include "program/blocks.h"
#include "program/model_files.h"
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"

#include <SDL_image.h>
#include <unistd.h>

static const char *ground(void) {
    return blocks_file("ground.obj", BLOCKS({{-5, -1, -5}, {5, 0, 5}, 0}));
}

static bool same_file(const char *a, const char *b) {
    size_t a_size, b_size;
    const char *a_bytes = scratch_read(a, &a_size), *b_bytes = scratch_read(b, &b_size);
    return a_size == b_size && !memcmp(a_bytes, b_bytes, a_size);
}

#define render_to(path, ...)                                                                       \
    run_jib("render", "--out", path, "--size", "96x64", "--level", ground(), __VA_ARGS__)

TEST(a_track_is_drawn_at_the_time_asked_for_or_else_at_its_end) {
    const char *walk = scratch_text("walk.csv", "time,x,y,z\n10,0,0,4\n11,0,0,0\n12,0,0,-4\n");
    const char *end = scratch_path("end.png"), *last = scratch_path("last.png");
    const char *middle = scratch_path("middle.png");
    assert_done(render_to(end, "--track", walk));
    assert_done(render_to(last, "--track", walk, "--time", "2"));
    assert_done(render_to(middle, "--track", walk, "--time", "1"));
    assert_true(same_file(end, last));
    assert_false(same_file(end, middle));
    assert_refused(render_to(end, "--track", walk, "--time", "3"), "--time 3", "lasts 2 s");

    SDL_Surface *image = IMG_Load(end);
    assert_non_null(image);
    assert_true(image->w == 96 && image->h == 64);
    SDL_FreeSurface(image);
}

TEST(an_input_is_never_overwritten) {
    const char *text = "time,x,y,z\n0,0,0,0\n", *walk = scratch_text("input.csv", text);
    const char *alias = scratch_path("alias.png");
    assert_int_equal(symlink(walk, alias), 0);
    assert_refused(render_to(alias, "--track", walk), "alias.png", "overwrite", "input.csv");
    assert_string_equal(scratch_read(walk, NULL), text);
}

TEST(a_missing_texture_is_named_once) {
    const char *hero = scratch_made("a/b/c/hero.x", make_x(X_TEXTURED("1.0", "caf\xe9.png"), 0));
    outcome result = render_to(scratch_path("plain.png"), "--hero", hero, "--encoding", "CP1252");
    assert_done(result);
    assert_contains(result.err, "1 missing texture: caf\u00e9.png\n");
}

TEST(a_real_level_looks_the_same_however_it_was_saved) {
    const char *const forms[] = {"x/cell/cell.x", "x/cell/cell_decldata.x", "x/cell/cell_tzip.x",
                                 "x/cell/cell_sjis.x"};
    const char *first = scratch_path("first.png"), *other = scratch_path("other.png");
    for (int i = 0; i < 4; i++) {
        outcome result = run_jib("render", "--out", i ? other : first, "--size", "96x64", "--time",
                                 "0", "--encoding", "CP932", "--level", shared_model(forms[i]));
        assert_done(result);
        assert_null(strstr(result.err, "missing"));
        assert_true(i == 0 || same_file(first, other));
    }
}

TEST(bad_input_is_named) {
    const char *out = scratch_path("never.png");
    assert_refused(run_jib("render"), "--out");
    assert_refused(run_jib("render", "--out", scratch_path("a.jpg")), "a.jpg", ".png");
    assert_refused(render_to(out, "--hero", scratch_text("broken.glb", "glTF?")), "broken.glb");
    assert_refused(render_to(out, "--hero-up", "z", "--hero-front", "-z"), "right angles");
    assert_refused(run_jib("render", "--out", out, "--level-scale", "2"), "need --level");
    assert_refused(render_to("/no/such/folder.png", "--time", "0"), "/no/such/folder.png");
    assert_int_equal(access(out, F_OK), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_track_is_drawn_at_the_time_asked_for_or_else_at_its_end),
        cmocka_unit_test(an_input_is_never_overwritten),
        cmocka_unit_test(a_missing_texture_is_named_once),
        cmocka_unit_test(a_real_level_looks_the_same_however_it_was_saved),
        cmocka_unit_test(bad_input_is_named),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
