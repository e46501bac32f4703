/* Broken and oversized model files, given to a program whose memory and time are capped. */
#include "program/model_files.h"
#include "program/run.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static outcome capped_info(const char *path) {
#ifdef __SANITIZE_ADDRESS__ /* It reserves terabytes, so it has to keep the cap itself. */
    setenv("ASAN_OPTIONS", "max_allocation_size_mb=300:hard_rss_limit_mb=1000", 1);
    return run_program("prlimit", "--cpu=30", JIB_PROGRAM, "info", path);
#else
    return run_program("prlimit", "--cpu=5", "--data=300000000", JIB_PROGRAM, "info", path);
#endif
}

/* A .x file from pairs of a count and a format, which may print the copy's number, and the
 * next number twice. */
typedef struct stretch {
    int count;
    const char *format;
} stretch;

static const char *repeated_x(const stretch *stretches) {
    const char *path = scratch_path("a/b/c/big.x");
    FILE *to = fopen(path, "w");
    fputs("xof 0303txt 0032\n", to);
    for (const stretch *s = stretches; s->count; s++)
        for (int i = 0; i < s->count; i++) fprintf(to, s->format, i, i + 1, i + 1);
    fclose(to);
    return path;
}
#define REPEATED(...) repeated_x((stretch[]){__VA_ARGS__, {0}})

TEST(a_broken_x_file_is_refused_with_the_place_and_the_cause) {
    static const char *const cases[][3] = {
        {"\nFrame a {\n" X_TRIANGLE, "line 3", "ends inside the Frame"},
        {"Mesh {\n4000000000; 0;0;0; }", "line 3", "counts 4000000000 vertices"},
        {"Mesh { 3; 0;0;0; 1;0;0; 0;1;0;\n1; 900000000; 0,1,2; }", "line 3", "counts 900000000"},
        {"Mesh { 3; 0;0;0; 1;0;0; 0;1;0;\r\n1; 3;0,1,3;; }", "line 3", "vertex 3"},
        {"Mesh { 3; 0.000;0.000;0.000; 1.000;0.000; }", "line 2", "fewer numbers"},
        {"Mesh { 3; 0;0;0;\n\n1;O;0; 0;1;0; 1; 3;0,1,2;; }", "line 4", "\"O\""},
        {"Mesh {" X_CORNERS "MeshNormals { 1; 0;0;1; 1; 3;0,0,1; } }", "line 3", "normal 1"},
        {"Mesh {" X_CORNERS "SkinWeights { \"a\"; 1; 7; 1;" X_SHIFT("0,0,0") "} }", "line 3",
         "vertex 7"},
        {"Mesh {" X_CORNERS "MeshMaterialList { 1; 1; 1; Material {} } }", "line 3", "material 1"},
        {"Mesh {" X_CORNERS "DeclData { 1; 99;0;3;0; 0; } }", "line 3", "type 99"},
        {X_TRIANGLE "Frame a { { b } }\nFrame b { { a } }", "line 4", "Frame a a child of itself"},
        {X_TRIANGLE "Animation { AnimationKey { 0; 1; 0;3;1,0,0,0; } }", "line 4", "3 numbers"},
        {"Mesh { 3; 1e39;0;0; 1;0;0; 0;1;0; 1; 3;0,1,2;; }", "mesh 1", "not finite"},
        {"Frame a { }", "no triangles", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(capped_info(scratch_made("bad.x", make_x(cases[i][0], 0))), "bad.x",
                       cases[i][1], cases[i][2]);
    assert_refused(capped_info(scratch_text("words.x", "SECTIONS { }")), "words.x", "\"xof \"");
    assert_refused(capped_info(scratch_text("new.x", "xof 0303lzma0032")), "byte 8", "lzma");
    assert_refused(capped_info(scratch_made("bad.x", make_x("Mesh { 9; 0.0; }", 3))),
                   "byte 38 once inflated", "counts 9 vertices");
}

TEST(a_file_cut_anywhere_inside_an_object_is_refused) {
    for (int form = 0; form < X_FORMS; form++) {
        made_file whole = make_x("Frame a {" X_TRIANGLE X_TRIANGLE "}", form);
        for (size_t size = 1; size < whole.size; size++) {
            model loaded;
            problem why;
            const char *path = scratch_bytes("cut.x", whole.bytes, size);
            assert_false(model_load(path, (model_options){0}, &loaded, &why));
            assert_contains(why.message, "cut.x: ");
        }
        free(whole.bytes);
    }
}

TEST(a_compression_bomb_is_refused_before_it_is_inflated) {
    /* Each block is zlib's deflate of 32,768 zeros. In all they would make 2 GiB. */
    static const uint8_t block[52] = {[1] = 0x80, 0x30, [4] = 0x43,  0x4b,       0xed, 0xc1,
                                      0x1,        0x1,  [13] = 0x80, 0x90,       0xfe, 0xaf,
                                      0xee,       0x8,  0xa,         [51] = 0x18};
    const char *path = scratch_bytes("bomb.x", "xof 0303bzip0032\x10\0\0\x80", 20);
    FILE *to = fopen(path, "a");
    for (int i = 0; i < 65536; i++) fwrite(block, 1, sizeof block, to);
    fclose(to);
    assert_refused(capped_info(path), "bomb.x", "byte ", "limit of 256 MiB");

    made_file corrupt = make_x(x_with_everything, X_AS_COMPRESSED);
    corrupt.bytes[26] = 7; /* A kind of deflate block that does not exist. */
    assert_refused(capped_info(scratch_made("corrupt.x", corrupt)), "byte 20", "corrupt");
}

TEST(nesting_is_limited) {
    assert_done(capped_info(REPEATED({999, "Frame {"}, {1, X_TRIANGLE}, {999, "}"})));
    assert_refused(capped_info(REPEATED({1000000, "Frame {\n"})), "line 1002", "1000 deep");
    assert_refused(capped_info(REPEATED({5000, "Frame f%d { { f%d } }\n"})), "line 1002",
                   "1000 deep");
    assert_refused(capped_info(REPEATED({2000001, "{}"})), "big.x", "2000000 objects");
}

TEST(references_cannot_multiply_a_small_file_without_limit) {
    assert_refused(capped_info(REPEATED({60, "Frame f%d { { f%d } { f%d } }\n"},
                                        {1, "Frame f60 {" X_TRIANGLE "}"})),
                   "line ", "more than 250000 frames or meshes");
    assert_refused(capped_info(REPEATED({1, "Mesh m { 3; 0;0;0; 1;0;0; 0;1;0; 1; 30000;"},
                                        {10000, "0,1,2,"}, {1, "}"}, {1000, "Frame { { m } }"})),
                   "more than 20000000 triangles");
    assert_refused(capped_info(REPEATED({1, X_TRIANGLE "Animation a { AnimationKey { 2; 10000;"},
                                        {10000, "%d;3;0,0,0;"}, {1, "} } AnimationSet {"},
                                        {100000, "{ a }"}, {1, "}"})),
                   "line ", "references repeat");
}

TEST(the_size_of_one_mesh_is_limited) {
    assert_refused(capped_info(REPEATED({1, "Mesh { 3; 0;0;0; 1;0;0; 0;1;0; 1; 20000010;"},
                                        {2000001, "0,1,2,0,1,2,0,1,2,0,"}, {1, "}"})),
                   "line 2", "more than 20000000 triangles");
    assert_refused(
        capped_info(REPEATED({1, "Mesh {" X_CORNERS},
                             {65535, "SkinWeights{\"a\";1;0;1;" X_SHIFT("0,0,0") "}"}, {1, "}"})),
        "line ", "65535 bones");

    /* The file is sparse, and its zeros are blanks. */
    const char *path = REPEATED({1, "Mesh { 16777217;"});
    FILE *to = fopen(path, "r+");
    fseek(to, 6L * 16777217 + 100, SEEK_SET);
    fputs("}", to);
    fclose(to);
    assert_refused(capped_info(path), "line 2", "more than 16777216 vertices");
}

TEST(many_small_things_load_within_the_caps) {
    outcome result =
        capped_info(REPEATED({50000, "Material m%1$d {} Frame f%1$d { Mesh {" X_CORNERS
                                     "MeshMaterialList { 1;1;0; { m%2$d } }"
                                     "SkinWeights { \"f%3$d\"; 1;0;1;" X_SHIFT("0,0,0") "} } }"}));
    assert_done(result);
    assert_contains(result.out, "triangles  50000\n");
    assert_refused(
        capped_info(REPEATED({1, "Mesh {" X_CORNERS "MeshMaterialList { 1;1;0;"},
                             {100000, "Material { TextureFilename { \"%d.png\"; } }"}, {1, "} }"})),
        "more than 4096 textures");
}

TEST(a_file_that_is_too_large_or_endless_is_not_read) {
    const char *path = scratch_text("vast.obj", "v 0 0 0\n");
    assert_int_equal(truncate(path, (1L << 30) + 1), 0);
    assert_refused(capped_info(path), "vast.obj", "limit of 1024 MB");
    assert_int_equal(mkfifo(scratch_path("pipe.x"), 0600), 0);
    assert_refused(capped_info(scratch_path("pipe.x")), "pipe.x", "not a regular file");
}

TEST(an_image_that_is_too_large_is_left_out_before_it_is_decoded) {
    static const struct {
        char bytes[128];
        const char *cause;
    } images[] = {
        {"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x4e\x20\x08\x06", "30000 by 20000"},
        {"\xff\xd8\xff\xe0\0\4\xff\xc0\xff\xc2\0\x11\x08\x4e\x20\x75\x30", "30000 by 20000"},
        {"BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x30\x75\0\0\xe0\xb1\xff\xff\1\0\x18",
         "30000 by 20000"},
        {"RIFF\x78\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x2f\x75\0\x1f\x4e\0", "30000 by 20000"},
        {"DDS \x7c\0\0\0\0\0\0\0\x20\x4e\0\0\x30\x75", "30000 by 20000"},
        {"\0\0\x0a\0\0\0\0\0\0\0\0\0\x30\x75\x20\x4e\x20", "30000 by 20000"},
        {"Not a picture.", "it is not a PNG"},
    };
    const char *path = scratch_made("a/b/c/sign.x", make_x(X_TEXTURED("1.0", "sign.png"), 0));
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        scratch_bytes("a/b/c/sign.png", images[i].bytes, sizeof images[i].bytes);
        outcome result = capped_info(path);
        assert_done(result);
        assert_contains(result.out, images[i].cause);
    }
    assert_int_equal(truncate(scratch_path("a/b/c/sign.png"), (256L << 20) + 1), 0);
    assert_contains(capped_info(path).out, "sign.png: larger than the limit of 256 MB");
}

TEST(a_file_cut_inside_the_header_of_a_later_object_is_refused) {
    for (int form = 0; form <= X_AS_BINARY; form++) {
        made_file first = make_x(X_TRIANGLE, form);
        made_file whole = make_x(X_TRIANGLE "Frame arm {" X_TRIANGLE "}", form);
        for (size_t size = first.size + 1; size < whole.size - 1; size++) {
            model loaded;
            problem why;
            const char *path = scratch_bytes("cut.x", whole.bytes, size);
            assert_false(model_load(path, (model_options){0}, &loaded, &why));
        }
        free(first.bytes);
        free(whole.bytes);
    }
}

#define PLY_HEADER(format)                                                                         \
    "ply\nformat " format " 1.0\nelement vertex 3\nproperty uchar x\nproperty uchar y\n"           \
    "property short z\nelement face 1\nproperty list uchar uchar vertex_indices\nend_header\n"
#define WITH_SIZE(text) (text), sizeof(text) - 1

TEST(a_ply_or_stl_file_cut_anywhere_is_refused) {
    static const struct {
        const char *name, *bytes;
        size_t size;
    } files[] = {{"text.ply", WITH_SIZE(PLY_HEADER("ascii") "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n")},
                 {"big.ply",
                  WITH_SIZE(PLY_HEADER("binary_big_endian") "\0\0\0\0\1\0\0\0\0\1\0\0\3\0\1\2\n")},
                 {"text.stl",
                  WITH_SIZE("solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\n"
                            "vertex 0 1 0\nendloop\nendfacet\nendsolid\n")}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *bytes = files[i].bytes;
        size_t whole = files[i].size;
        assert_done(capped_info(scratch_bytes(files[i].name, bytes, whole)));
        for (size_t size = 4; size < whole - 1; size++) {
            model loaded;
            problem why;
            const char *path = scratch_bytes(files[i].name, bytes, size);
            assert_false(model_load(path, (model_options){0}, &loaded, &why));
        }
    }
}

TEST(a_file_that_crashes_assimp_is_named) {
    const char *path = scratch_path("deep.dae");
    FILE *to = fopen(path, "w");
    fputs("<COLLADA version=\"1.4.1\"><library_visual_scenes><visual_scene id=\"s\">", to);
    for (int i = 0; i < 100000; i++) fputs("<node>", to);
    for (int i = 0; i < 100000; i++) fputs("</node>", to);
    fputs("</visual_scene></library_visual_scenes></COLLADA>", to);
    fclose(to);
    assert_refused(capped_info(path), "deep.dae");
    assert_refused(
        capped_info(scratch_text("far.glb", "version https://git-lfs.github.com/spec/v1\n")),
        "far.glb", "git lfs pull");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_x_file_is_refused_with_the_place_and_the_cause),
        cmocka_unit_test(a_file_cut_anywhere_inside_an_object_is_refused),
        cmocka_unit_test(a_compression_bomb_is_refused_before_it_is_inflated),
        cmocka_unit_test(nesting_is_limited),
        cmocka_unit_test(references_cannot_multiply_a_small_file_without_limit),
        cmocka_unit_test(the_size_of_one_mesh_is_limited),
        cmocka_unit_test(many_small_things_load_within_the_caps),
        cmocka_unit_test(a_file_that_is_too_large_or_endless_is_not_read),
        cmocka_unit_test(an_image_that_is_too_large_is_left_out_before_it_is_decoded),
        cmocka_unit_test(a_file_cut_inside_the_header_of_a_later_object_is_refused),
        cmocka_unit_test(a_ply_or_stl_file_cut_anywhere_is_refused),
        cmocka_unit_test(a_file_that_crashes_assimp_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
