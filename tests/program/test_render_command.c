#include "program/blocks.h"
#include "program/model_files.h"
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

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

static const char *make_gltf(void) {
    const float corners[] = {0, 0, 0, 0, 0, 9, 9, 0, 0};
    scratch_bytes("buffer.bin", corners, sizeof corners);
    return scratch_text(
        "hero.gltf",
        "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"
        "\"nodes\":[{\"mesh\":0,\"rotation\":[0.6,0,0,0.8]}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"
        "\"buffers\":[{\"uri\":\"buffer.bin\",\"byteLength\":36}]}");
}

TEST(no_input_is_overwritten_under_any_name) {
    const char *inputs[] = {
        scratch_text(
            "yard.obj",
            "mtllib yard.mtl\nusemtl m\nv 0 0 0\nv 0 0 9\nv 9 0 0\nvt 0 0\nf 1/1 2/1 3/1\n"),
        make_gltf(),
        scratch_text("input.csv", "time,x,y,z\n0,0,0,0\n"),
        scratch_text("input.ini", "[camera]\n"),
        scratch_text("yard.mtl", "newmtl m\nmap_Kd unreadable.png\n"),
        scratch_text("unreadable.png", "A picture that cannot be decoded is still the user's."),
        scratch_path("buffer.bin")};
    const char *alias = scratch_path("other/../alias.png");
    for (size_t i = 0; i < 2 * COUNT_OF(inputs); i++) {
        const char *input = inputs[i / 2];
        assert_int_equal((i % 2 ? link : symlink)(input, alias), 0);
        outcome result = run_jib("render", "--out", alias, "--size", "16x16", "--level", inputs[0],
                                 "--hero", inputs[1], "--track", inputs[2], "--camera", inputs[3]);
        assert_int_equal(result.status, 2);
        assert_contains(result.err, "alias.png: writing it would overwrite the input");
        assert_contains(strstr(result.err, "overwrite"), strrchr(input, '/'));
        assert_int_equal(unlink(alias), 0);
    }
}

TEST(a_hero_that_the_scene_does_not_show_is_named) {
    outcome result = render_to(scratch_path("fly.png"), "--scene", "fly", "--hero", make_gltf());
    assert_done(result);
    assert_contains(result.err, "--hero is not used in the fly scene");
    assert_refused(run_jib("trace", "a.csv", "--hero", "typo.glb"), "typo.glb", "No such file");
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
        cmocka_unit_test(no_input_is_overwritten_under_any_name),
        cmocka_unit_test(a_hero_that_the_scene_does_not_show_is_named),
        cmocka_unit_test(a_missing_texture_is_named_once),
        cmocka_unit_test(a_real_level_looks_the_same_however_it_was_saved),
        cmocka_unit_test(bad_input_is_named),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
