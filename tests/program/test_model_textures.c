/* Materials, and finding and decoding their textures. */
#include "program/model_files.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

#include <SDL_image.h>
#include <limits.h>
#include <sys/stat.h>

/* One pixel wide: red above green, the green with the given alpha. */
static void write_tga(const char *name, uint8_t alpha) {
    uint8_t bytes[] = {[2] = 2, [12] = 1, 0, 2, 0, 32, 8, 0, 255, 0, alpha, 0, 0, 255, 255};
    scratch_bytes(name, bytes, sizeof bytes);
}

/* The model lies deep enough that the search stays within the scratch folder. */
static model load_crate(const char *texture_name) {
    char library[1024];
    snprintf(library, sizeof library, "newmtl a\nKd 0 0 0\nmap_Kd %s\nnewmtl b\nmap_Kd %s\n",
             texture_name, texture_name);
    scratch_text("game/data/models/props/crate.mtl", library);
    return load_model(scratch_text("game/data/models/props/crate.obj",
                                   "mtllib crate.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 1\n"
                                   "usemtl a\nf 1/1 2/1 3/1\nusemtl b\nf 1/1 3/1 2/1\n"));
}

static const model_material *first_material(const model *subject) {
    return &subject->materials[subject->meshes[0].material];
}

TEST(a_texture_is_found_however_its_path_was_saved) {
    static const char *const cases[][2] = {
        {"beside.tga", "game/data/models/props/beside.tga"},
        {" beside.tga  ", "game/data/models/props/beside.tga"},
        {"CASE.TGA", "game/data/models/props/Case.tga"},
        {"skins\\\\twice.tga", "game/data/models/props/skins/twice.tga"},
        {"OLD\\Twice.tga", "game/data/models/props/old/twice.tga"},
        {"C:\\Users\\ann\\far.tga", "game/data/models/textures/far.tga"},
        {"data/art/wood/oak.tga", "game/data/art/wood/oak.tga"},
        {"skins%2Fwet%20rock.tga", "game/data/models/props/skins/wet rock.tga"},
        {"C:\\art\\Painted.psd", "game/data/models/props/painted.dds"},
        {"v1.2/bare", "game/data/models/props/v1.2/bare.tga"},
        {"a_tga.png", "game/data/models/props/a_tga.png"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) write_tga(cases[i][1], 255);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        model crate = load_crate(cases[i][0]);
        assert_int_equal(crate.texture_count, 1);
        char found[PATH_MAX], expected[PATH_MAX];
        assert_string_equal(realpath(crate.textures[0].name, found),
                            realpath(scratch_path(cases[i][1]), expected));
        model_free(&crate);
    }
}

TEST(every_image_format_comes_out_top_row_first_whatever_its_extension) {
    write_tga("flag.tga", 255);
    SDL_Surface *flag = IMG_Load(scratch_path("flag.tga"));
    const char *path = scratch_path("game/data/models/props/flag.jpg");
    for (int format = 0; format < 4; format++) {
        if (format == 0) IMG_SavePNG(flag, path);
        if (format == 1) SDL_SaveBMP(flag, path);
        if (format == 2) IMG_SaveJPG(flag, path, 100);
        if (format == 3) write_tga("game/data/models/props/flag.jpg", 255);
        model crate = load_crate("flag.jpg");
        assert_int_equal(crate.texture_count, 1);
        assert_int_equal(crate.textures[0].size, 8);
        const uint8_t *pixels = crate.textures[0].data;
        assert_at_least(pixels[5] - pixels[1], 50); /* JPEG blurs the two rows' hues. */
        if (format != 2) assert_memory_equal(pixels, "\xff\0\0\xff\0\xff\0\xff", 8);
        assert_near(crate.meshes[0].vertices[0].uv.x, 0.25, 0);
        assert_near(crate.meshes[0].vertices[0].uv.y, 0, 0);
        assert_xyz(first_material(&crate)->color, 1, 1, 1, 0);
        assert_int_equal(first_material(&crate)->alpha, MODEL_OPAQUE);
        model_free(&crate);
    }
    SDL_FreeSurface(flag);
}

TEST(a_texture_with_holes_is_cut_out) {
    write_tga("game/data/models/props/fence.tga", 0);
    model crate = load_crate("fence.tga");
    assert_int_equal(first_material(&crate)->alpha, MODEL_CUTOUT);
    model_free(&crate);
}

TEST(what_is_not_an_image_file_is_named_once_as_missing) {
    assert_int_equal(mkfifo(scratch_path("game/data/models/props/pipe.png"), 0600), 0);
    scratch_text("game/data/models/props/folder.png/inside", "");
    scratch_text("game/data/models/props/notes.png", "These words are no picture at all.\n");
    write_tga("game/data/models/props/1/2/3/4/deep.tga", 255);
    scratch_bytes("game/data/models/props/cut.tga", (uint8_t[24]){[2] = 2, [12] = 1, 0, 2, 0, 32},
                  24);
    static const char *const names[] = {"cut.tga",    "gone.png",  "pipe.png",
                                        "folder.png", "notes.png", "deep.tga"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        model crate = load_crate(names[i]);
        assert_int_equal(crate.texture_count, 0);
        assert_int_equal(crate.missing_texture_count, 1);
        assert_string_equal(crate.missing_textures[0], names[i]);
        assert_int_equal(first_material(&crate)->texture, MODEL_NONE);
        model_free(&crate);
    }
}

static const char *write_webp_model(const char *name) {
    static const uint8_t one_pixel[] = "RIFF\x1a\0\0\0WEBPVP8L\x0d\0\0\0"
                                       "\x2f\0\0\0\x10\x07\x10\x11\x11\x88\x88\xfe\x07";
    gltf file = gltf_start();
    GLTF_FLOATS(&file, 2, 0, 0, 1, 0, 0, 1);
    gltf_add_bytes(&file, one_pixel, sizeof one_pixel);
    return gltf_finish(
        &file, name,
        "'extensionsUsed':['EXT_texture_webp','KHR_texture_transform'],'nodes':[{'mesh':0}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':0}]}],"
        "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'extensions':{"
        "'KHR_texture_transform':{'offset':[5,7],'scale':[2,3],'rotation':1.5707963}}}}}],"
        "'textures':[{'extensions':{'EXT_texture_webp':{'source':0}}}],"
        "'images':[{'bufferView':2,'mimeType':'image/webp'}]");
}

TEST(an_embedded_webp_texture_loads_with_its_transform) {
    static const char *const names[] = {"webp.glb", "webp.gltf"};
    static const float expected[3][2] = {{5, 7}, {5, 5}, {8, 7}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        model loaded = load_model(write_webp_model(names[i]));
        assert_int_equal(first_material(&loaded)->texture, 0);
        assert_int_equal(loaded.textures[0].width, 1);
        for (int j = 0; j < 3; j++) {
            assert_near(loaded.meshes[0].vertices[j].uv.x, expected[j][0], 1e-5);
            assert_near(loaded.meshes[0].vertices[j].uv.y, expected[j][1], 1e-5);
        }
        model_free(&loaded);
    }
}

TEST(skipped_textures_are_neither_loaded_nor_missed) {
    model loaded;
    problem why;
    assert_true(model_load(write_webp_model("webp.glb"), (model_options){.skip_textures = true},
                           &loaded, &why));
    assert_int_equal(loaded.texture_count + loaded.missing_texture_count, 0);
    assert_int_equal(first_material(&loaded)->texture, MODEL_NONE);
    model_free(&loaded);
}

TEST(alpha_counts_only_where_gltf_says_so) {
    static const struct {
        const char *mode;
        model_alpha alpha;
        float opacity;
    } cases[] = {{"OPAQUE", MODEL_OPAQUE, 1},
                 {"MASK", MODEL_CUTOUT, 0.5f},
                 {"BLEND", MODEL_TRANSLUCENT, 0.5f}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char members[512];
        snprintf(members, sizeof members,
                 "'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0},"
                 "'material':0}]}],'materials':[{'alphaMode':'%s','alphaCutoff':0.25,"
                 "'pbrMetallicRoughness':{'baseColorFactor':[0.25,0,1,0.5]}}]",
                 cases[i].mode);
        gltf file = gltf_start();
        model loaded = load_model(gltf_finish(&file, "glass.glb", members));
        const model_material *material = first_material(&loaded);
        assert_int_equal(material->alpha, cases[i].alpha);
        assert_xyz(material->color, 0.25, 0, 1, 0);
        assert_near(material->color.w, cases[i].opacity, 0);
        assert_near(material->cutoff, 0.25, 0);
        model_free(&loaded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texture_is_found_however_its_path_was_saved),
        cmocka_unit_test(every_image_format_comes_out_top_row_first_whatever_its_extension),
        cmocka_unit_test(a_texture_with_holes_is_cut_out),
        cmocka_unit_test(what_is_not_an_image_file_is_named_once_as_missing),
        cmocka_unit_test(an_embedded_webp_texture_loads_with_its_transform),
        cmocka_unit_test(skipped_textures_are_neither_loaded_nor_missed),
        cmocka_unit_test(alpha_counts_only_where_gltf_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
