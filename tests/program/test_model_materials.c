/* Materials in OBJ, Collada and FBX files, as their exporters write them. */
#include "program/model_files.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

#include <unistd.h>

static const uint8_t red_tga[] = {[2] = 2, [12] = 1, 0, 1, 0, 24, 0, 0, 0, 255};

static model load_beside_texture(const char *path, const char *text) {
    scratch_bytes("a/b/c/red.tga", red_tga, sizeof red_tga);
    return load_model(scratch_text(path, text));
}

/* A triangle whose first corner has the texture coordinates (1, 1). */
static model load_obj(const char *head, const char *library_path, const char *library) {
    const char *written = scratch_text(library_path, library);
    char text[512];
    snprintf(text, sizeof text, "%s\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\nf 1/1 2/1 3/1\n", head);
    model loaded = load_beside_texture("a/b/c/sign.obj", text);
    unlink(written);
    return loaded;
}

static const model_material *first_material(const model *subject) {
    return &subject->materials[subject->meshes[0].material];
}

/* Frees the model. V runs downward. */
static void check_textured(model loaded, float u, float v) {
    assert_int_equal(first_material(&loaded)->texture, 0);
    assert_xyz(first_material(&loaded)->color, 1, 1, 1, 0);
    assert_xyz(first_material(&loaded)->emissive, 0, 0, 0, 0);
    assert_int_equal(loaded.warning_count + loaded.missing_texture_count, 0);
    assert_near(loaded.meshes[0].vertices[0].uv.x, u, 1e-6);
    assert_near(loaded.meshes[0].vertices[0].uv.y, v, 1e-6);
    model_free(&loaded);
}

TEST(a_material_library_is_found_however_it_is_named) {
    static const char *const cases[][2] = {
        {"mtllib PAINT.MTL \nusemtl a b ", "a/b/c/paint.mtl"},
        {"usemtl a b\nmtllib \"my paint.mtl\"", "a/b/c/my paint.mtl"},
        {"mtllib C:\\art\\paint.mtl\nusemtl a b", "a/b/c/paint.mtl"},
        {"mtllib gone.mtl paint.mtl\nusemtl a b", "a/b/c/paint.mtl"},
        {"mtllib old name.mtl\nusemtl a b", "a/b/c/sign.mtl"},
        {"mtllib paint.mtl", "a/b/c/paint.mtl"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_textured(load_obj(cases[i][0], cases[i][1], "newmtl a b\nmap_Kd red.tga\n"), 1, 0);
}

static model load_library(const char *library) {
    return load_obj("mtllib sign.mtl\nusemtl a", "a/b/c/sign.mtl", library);
}

TEST(a_material_library_gives_its_texture_however_it_is_typed) {
    static const char *const libraries[] = {
        "  newmtl a\n\tKd 1 1 1\n  map_Kd red.tga",
        "\xef\xbb\xbfnewmtl a \r\nMAP_KD\tred.tga # Paint\r\n",
        "Kd 1 0 0\nnewmtl a\nKa spectral sun.rfl\nNs -1.#IND\nmap_Kd red.tga\nmap_Kd\n",
        "newmtl a\nKe .3 .3 .3\nmap_Kd red.tga\n",
        "newmtl a\nmap_Kd -clamp on -mm 0 1 -bm 1 red.tga\nnewmtl unused\nmap_Kd gone.png\n",
        "newmtl a\nKd 0 0 0\nmap_Ke red.tga\n",
    };
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        check_textured(load_library(libraries[i]), 1, 0);
    check_textured(load_library("newmtl a\nmap_Kd -s 4 2 -o 0.25 0.5 0 red.tga"), 4.25f, -1.5f);
}

TEST(opacity_is_d_or_else_the_reverse_of_tr) {
    static const char *const libraries[] = {"newmtl a\nd 0,25", "newmtl a\nTr 0.75",
                                            "newmtl a\nd .25\nTr .25", "newmtl a\nTr .25\nd .25"};
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        model glass = load_library(libraries[i]);
        assert_near(first_material(&glass)->color.w, 0.25, 0);
        model_free(&glass);
    }
}

TEST(a_colour_is_srgb_unless_blender_wrote_it) {
    static const char *const heads[] = {"mtllib sign.mtl", "# Blender 3.4.1\nmtllib sign.mtl"};
    static const double greens[] = {0.214, 0.5};
    for (size_t i = 0; i < COUNT_OF(heads); i++) {
        model sign = load_obj(heads[i], "a/b/c/sign.mtl", "newmtl a\nKd 1 0.5 0\n");
        assert_xyz(first_material(&sign)->color, 1, greens[i], 0, 1e-3);
        model_free(&sign);
    }
}

#define SOURCE(id, numbers, count, stride, params)                                                 \
    "<source id='" id "'><float_array id='" id "s' count='" #count "'> " numbers " </float_array>" \
    "<technique_common><accessor source='#" id "s' count='3' stride='" #stride "'>" params         \
    "</accessor></technique_common></source>"

TEST(collada_may_count_its_texture_coordinates_from_one_and_pad_its_numbers) {
    /* clang-format off */
    static const char text[] =
        "<COLLADA version='1.4.1'>"
        "<library_images><image id='i'><init_from>red.tga</init_from></image></library_images>"
        "<library_effects><effect id='e'><profile_COMMON><technique sid='t'><phong>"
        "<emission><color>\n 0 0 0 1 </color></emission>"
        "<diffuse><texture texture='i' texcoord='CHANNEL1'/></diffuse>"
        "</phong></technique></profile_COMMON></effect></library_effects>"
        "<library_materials><material id='m'><instance_effect url='#e'/></material></library_materials>"
        "<library_geometries><geometry id='g'><mesh>"
        SOURCE("p", "0 0 0 1 0 0 0 1 0", 9, 3, "<param name='X'/><param name='Y'/><param name='Z'/>")
        SOURCE("t", "0.5 0.25 0 0 0 0", 6, 2, "<param name='S'/><param name='T'/>")
        "<vertices id='v'><input semantic='POSITION' source='#p'/></vertices>"
        "<polylist count='1' material='m'><input semantic='VERTEX' source='#v' offset='0'/>"
        "<input semantic='TEXCOORD' source='#t' offset='0' set='1'/>"
        "<vcount> 3 </vcount><p> 0 1 2 </p></polylist></mesh></geometry></library_geometries>"
        "<library_visual_scenes><visual_scene id='s'><node><instance_geometry url='#g'>"
        "<bind_material><technique_common><instance_material symbol='m' target='#m'>"
        "<bind_vertex_input semantic='CHANNEL1' input_semantic='TEXCOORD' input_set='1'/>"
        "</instance_material></technique_common></bind_material>"
        "</instance_geometry></node></visual_scene></library_visual_scenes>"
        "<scene><instance_visual_scene url='#s'/></scene></COLLADA>";
    /* clang-format on */
    check_textured(load_beside_texture("a/b/c/sign.dae", text), 0.5f, 0.75f);
}

#define BY_CORNER                                                                                  \
    "MappingInformationType: \"ByPolygonVertex\"\nReferenceInformationType: \"Direct\"\n"

static model load_fbx(const char *creator, const char *scaling) {
    char *text = format_text(
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\nCreator: \"%s\"\n}\n"
        "Objects: {\nGeometry: 1, \"Geometry::\", \"Mesh\" {\n"
        "Vertices: *9 {\na: 0,0,0,1,0,0,0,1,0\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n"
        "LayerElementUV: 0 {\n" BY_CORNER "UV: *6 {\na: 1,1,0,0,0,0\n}\n}\n"
        "LayerElementColor: 0 {\n" BY_CORNER "Colors: *12 {\na: 0,0,0,0,0,0,0,0,0,0,0,0\n}\n}\n"
        "LayerElementMaterial: 0 {\nMappingInformationType: \"AllSame\"\n"
        "ReferenceInformationType: \"IndexToDirect\"\nMaterials: *1 {\na: 0\n}\n}\nLayer: 0 {\n"
        "LayerElement: {\nType: \"LayerElementUV\"\nTypedIndex: 0\n}\n"
        "LayerElement: {\nType: \"LayerElementColor\"\nTypedIndex: 0\n}\n"
        "LayerElement: {\nType: \"LayerElementMaterial\"\nTypedIndex: 0\n}\n}\n}\n"
        "Model: 2, \"Model::sign\", \"Mesh\" {\nVersion: 232\n}\n"
        "Material: 3, \"Material::a\", \"\" {\nShadingModel: \"phong\"\n}\n"
        "Texture: 4, \"Texture::red\", \"\" {\nRelativeFilename: \"red.tga\"\n"
        "Properties70: {\nP: \"Scaling\", \"Vector\", \"\", \"A\",%s\n}\n}\n}\nConnections: {\n"
        "C: \"OO\",2,0\nC: \"OO\",1,2\nC: \"OO\",3,2\nC: \"OP\",4,3, \"DiffuseColor\"\n}\n",
        creator, scaling);
    model loaded = load_beside_texture("a/b/c/sign.fbx", text);
    free(text);
    return loaded;
}

TEST(an_fbx_texture_is_tiled_and_not_blacked_out_by_unpainted_vertices) {
    model sign = load_fbx("FBX SDK", "4,2,1");
    assert_memory_equal(sign.meshes[0].vertices[0].color, "\xff\xff\xff\xff", 4);
    check_textured(sign, 4, -1);
    check_textured(load_fbx("Blender (stable FBX IO)", "0.25,0.5,1"), 4, -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_material_library_is_found_however_it_is_named),
        cmocka_unit_test(a_material_library_gives_its_texture_however_it_is_typed),
        cmocka_unit_test(opacity_is_d_or_else_the_reverse_of_tr),
        cmocka_unit_test(a_colour_is_srgb_unless_blender_wrote_it),
        cmocka_unit_test(collada_may_count_its_texture_coordinates_from_one_and_pad_its_numbers),
        cmocka_unit_test(an_fbx_texture_is_tiled_and_not_blacked_out_by_unpainted_vertices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
