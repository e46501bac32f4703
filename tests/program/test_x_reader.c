/* What the .x reader makes of good files, tidy and sloppy. The expected numbers are the files' own,
 * with Z negated. */
#include "program/model_files.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

static const model_vertex *vertex_near(const model_mesh *mesh, float x, float y) {
    for (size_t i = 0; i < mesh->vertex_count; i++)
        if (mesh->vertices[i].position.x == x && mesh->vertices[i].position.y == y)
            return &mesh->vertices[i];
    fail_msg("no vertex at %g, %g", x, y);
    return mesh->vertices;
}

static const model_material *material_of(const model *subject, size_t mesh) {
    return &subject->materials[subject->meshes[mesh].material];
}

/* Where the corner of X_CORNERS that starts at (1 0 0) is in a clip. */
static vec3s corner_in(const model *subject, int clip, float seconds) {
    model_pose pose;
    model_pose_init(&pose, subject);
    model_pose_sample(&pose, subject, clip, seconds);
    model_geometry posed = model_posed_geometry(subject, &pose);
    const float *at =
        posed.positions + 3 * (vertex_near(subject->meshes, 1, 0) - subject->meshes->vertices);
    vec3s corner = {{at[0], at[1], at[2]}};
    model_geometry_free(&posed);
    model_pose_free(&pose);
    return corner;
}

static void check_everything(const model *all) {
    assert_int_equal(model_triangle_count(all), 5);
    model_bounds bounds = model_rest_bounds(all);
    assert_xyz(bounds.min, 1, 2, -5, 1e-6);
    assert_xyz(bounds.max, 2, 4, -2.75, 1e-6);

    const model_vertex *flagged = vertex_near(&all->meshes[0], 1, 0);
    assert_memory_equal(flagged->color, ((uint8_t[]){0, 255, 0, 255}), 4);
    assert_memory_equal(vertex_near(&all->meshes[0], 0, 0)->color, ((uint8_t[]){255, 0, 0}), 3);
    assert_true(flagged->uv.x == 1 && flagged->uv.y == 0);
    const model_vertex *declared = vertex_near(&all->meshes[1], 0, 1);
    assert_xyz(declared->normal, 0, 0, -1, 0);
    assert_true(declared->uv.x == 0 && declared->uv.y == 1);

    const model_vertex *tip = vertex_near(&all->meshes[3], 0.5f, 2);
    assert_xyz(tip->normal, 0, 0.6, 0.8, 1e-6);
    assert_true(tip->uv.x == 0.5f && tip->uv.y == 0);
    assert_memory_equal(tip->color, ((uint8_t[]){255, 128, 64, 255}), 4);
    assert_xyz(vertex_near(&all->meshes[2], 1, 1)->normal, 0, 0, 1, 0);
    assert_string_equal(all->nodes[all->meshes[3].bones[tip->bones[0]].node].name, "Arm");

    assert_int_equal(material_of(all, 2)->alpha, MODEL_TRANSLUCENT);
    assert_xyz(material_of(all, 2)->color, 1, 0, 0, 1e-6);
    assert_int_equal(all->missing_texture_count, 2);
    assert_string_equal(all->missing_textures[0], "wall.png");
    assert_string_equal(all->missing_textures[1], "art\\\\skin.dds");
    assert_int_equal(all->clip_count, 2);
    assert_string_equal(all->clips[1].name, "Walk");
    assert_near(all->clips[0].seconds, 2, 0);
    assert_near(all->clips[1].seconds, 0.5, 0);
}

TEST(every_form_of_a_file_gives_the_same_model) {
    for (int form = 0; form < X_FORMS; form++) {
        model all = load_x(x_with_everything, form);
        check_everything(&all);
        model_free(&all);
    }
}

TEST(a_face_that_direct3d_shows_from_the_front_faces_the_same_way) {
    /* Clockwise as seen from -Z, which becomes +Z. With no normals, the winding makes them. */
    model square = load_x("Mesh { 4; 0;0;0;, 0;1;0;, 1;1;0;, 1;0;0;; 1; 4;0,1,2,3;; }", 0);
    assert_int_equal(model_triangle_count(&square), 2);
    assert_xyz(square.meshes[0].vertices[0].normal, 0, 0, 1, 0);
    model_free(&square);
}

#define SLOPPY(text)                                                                               \
    { text, sizeof(text) - 1 }
#define HEAD "xof 0303txt 0032\n"

TEST(sloppy_text_gives_the_same_triangle) {
    static const struct {
        const char *bytes;
        size_t size;
    } files[] = {
        SLOPPY("\xef\xbb\xbf\r\nxof 0302txt 0064\r\nMesh{3;0;0;0;,1;0;0;,0;1;2;;\r\n1;3;0,1,2;;}"),
        SLOPPY(HEAD "MESH a { 3 0 0 0 1 0 0 0 1 2 1 3 0 1 2 }\n};\n"),
        SLOPPY(HEAD "Mesh { 3.0; 1.#QNAN0;-1.#IND00;nan;, +1;.0;-nan(ind);, 0.;1.0f;.2e+001;; "
                    "1;3;0,1,2;; }"),
        SLOPPY(HEAD "# \"{\nMesh { // }\n3; #1\n0;0;0; 1;0;0; 0;1;2;# Frame {\r1;3;0,1,2;; }//"),
        SLOPPY(HEAD X_TRIANGLE "\0\0\0Mesh {"),
        SLOPPY(HEAD X_TRIANGLE "\x1a junk { \"\xff"),
        SLOPPY(HEAD "Mesh <01234567-89ab-cdef-0123-456789abcdef> {\n"
                    "<01234567-89ab-cdef-0123-456789abcdef>" X_CORNERS "}"),
        SLOPPY(HEAD "Frame 01 - a.b(c) #2 { Note { \"{ // #\" } Mesh \x83\x7b\x81\x5b {" X_CORNERS
                    "} }"),
        SLOPPY(
            HEAD
            "Mesh { 0;; 0;; } Mesh {} Mesh { 3; 0;0;0; 1;0;0; 0;1;2; 3; 1;0; 2;0,1; 3;0,1,2\n"
            "MeshNormals { 0;; 0;; } MeshTextureCoords { 1; 0;0;; } MeshMaterialList { 0; 0;; }\n"
            "SkinWeights { \"none\"; 0;;;" X_SHIFT("0,0,0") "} }"),
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        model loaded = load_model(scratch_bytes("sloppy.x", files[i].bytes, files[i].size));
        assert_int_equal(model_triangle_count(&loaded), 1);
        model_bounds bounds = model_rest_bounds(&loaded);
        assert_xyz(bounds.min, 0, 0, -2, 0);
        assert_xyz(bounds.max, 1, 1, 0, 0);
        model_free(&loaded);
    }
}

#define RED X_SURFACE("1;0;0;1")
#define GREEN X_SURFACE("0;1;0;0")
#define THREE_FACES "Mesh { 3; 0;0;0; 1;0;0; 0;1;0; 3; 3;0,1,2; 3;0,1,2; 3;0,1,2;;"

TEST(materials_are_found_by_name_and_the_last_index_serves_the_remaining_faces) {
    model loaded =
        load_x("Material Material #25 {" GREEN "} Material Material #25 {" RED "}" THREE_FACES
               "MeshMaterialList { 2; 2; 0,1;; { Material #25 } { late one } } }"
               "Material Material #25 {" GREEN "} Material Late_One {" GREEN "}",
               0);
    assert_xyz(material_of(&loaded, 0)->color, 1, 0, 0, 1e-6);
    assert_xyz(material_of(&loaded, 1)->color, 0, 1, 0, 1e-6);
    assert_int_equal(loaded.meshes[1].triangle_count, 2);
    assert_int_equal(material_of(&loaded, 1)->alpha, MODEL_OPAQUE); /* Though its alpha is 0. */
    model_free(&loaded);
}

TEST(the_colour_texture_is_chosen_from_several) {
    model loaded = load_x(
        THREE_FACES
        "MeshMaterialList { 3; 3; 0,1,2;; { unknown }"
        "Material {" RED
        "TextureFileName Bump { \"n.png\"; } TextureFileName Diffuse { \"a#{.png*shine.sph\"; } }"
        "Material {" RED "TextureFilename { \"\"; } EffectInstance { \"x.fx\";"
        " EffectParamString { \"Technique\"; \"Fast\"; } EffectParamString { "
        "\"NormalMap\"; \"n.dds\"; }"
        " EffectParamString { \"Texture0\"; \"b.dds\"; } } } } }",
        0);
    assert_int_equal(loaded.missing_texture_count, 2);
    assert_string_equal(loaded.missing_textures[0], "a#{.png");
    assert_string_equal(loaded.missing_textures[1], "b.dds");
    model_free(&loaded);
}

#define BOX_AT_10 "FrameTransformMatrix {" X_SHIFT("10,0,0") "} { Box }"
#define BOX_AT_20 "FrameTransformMatrix {" X_SHIFT("20,0,0") "} { Box }"

TEST(a_referenced_mesh_is_stored_once_and_drawn_only_where_it_is_placed) {
    model loaded =
        load_x("Frame Box {" BOX_AT_10 "} Frame {" BOX_AT_20 "} Mesh Box {" X_CORNERS "}", 0);
    assert_int_equal(loaded.mesh_count, 1);
    model_bounds bounds = model_rest_bounds(&loaded);
    assert_true(bounds.min.x == 10 && bounds.max.x == 21);
    model_free(&loaded);
}

#define GUID(digit) "<" #digit "123456a-89ab-cdef-0123-456789abcdef>"

TEST(a_reference_may_give_only_a_guid) {
    /* clang-format off */
    static const char body[] =
        "Material {" GUID(1) X_SURFACE("0.0;1.0;0.0;1.0") "}\n"
        "Material {" GUID(2) X_SURFACE("1.0;0.0;0.0;1.0") "}\n"
        "Mesh {\n" GUID(3) X_CORNERS "MeshMaterialList { 1; 1; 0;; { " GUID(2) " } } }\n"
        "Frame { FrameTransformMatrix {" X_SHIFT("10.0,0.0,0.0") "} { renamed " GUID(3) "} }\n";
    /* clang-format on */
    for (int form = 0; form < X_FORMS; form++) {
        model loaded = load_x(body, form);
        assert_xyz(model_rest_bounds(&loaded).min, 10, 0, -2, 0);
        assert_xyz(material_of(&loaded, 0)->color, 1, 0, 0, 1e-6);
        model_free(&loaded);
    }
}

#define ANIMATED(rate, keys)                                                                       \
    "Frame a {" X_TRIANGLE "}" rate "AnimationSet { Animation { { a } AnimationKey {" keys "} } }"

TEST(every_kind_of_key_moves_a_frame_as_in_direct3d) {
    /* There a quarter turn about Y takes +X to -Z. Its quaternion is stored as the inverse's. */
    static const char *const turns[] = {
        ANIMATED("AnimTicksPerSecond { 100; }", "0; 2; 0;4;1,0,0,0;, 100;4;0.70711,0,-0.70711,0;;"),
        ANIMATED("",
                 "4; 2; 0;16;" X_SHIFT("0,0,0") "4800;16;0,0,-1,0, 0,1,0,0, 1,0,0,0, 0,0,0,1;;"),
    };
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        model loaded = load_x(turns[i], 0);
        assert_xyz(corner_in(&loaded, 0, 0.5f), sqrt(0.5), 0, sqrt(0.5), 1e-4);
        assert_xyz(corner_in(&loaded, 0, 1), 0, 0, 1, 1e-4);
        model_free(&loaded);
    }
    model moved = load_x(
        ANIMATED("", "2; 2; 0;3;0,0,0;, 4800;3;0,2,4;; } AnimationKey { 1; 1; 0;3;3,1,1;;"), 0);
    assert_xyz(corner_in(&moved, 0, 0.5f), 3, 1, -2, 1e-6);
    model_free(&moved);
}

TEST(keys_close_together_count_frames_unless_the_file_gives_a_rate) {
    static const struct {
        const char *body;
        float seconds, assumed;
    } cases[] = {
        {ANIMATED("", "2; 4; 0;3;0,0,0; 1;3;0,0,0; 2;3;0,0,0; 60;3;0,0,0;"), 2, 30},
        {ANIMATED("", "2; 4; 0;3;0,0,0; 1;3;0,0,0; 160;3;0,0,0; 2400;3;0,0,0;"), 0.5f, 4800},
        {ANIMATED("", "2; 2; 0;3;0,0,0; 6;3;0,0,0;") "AnimTicksPerSecond { 24; }", 0.25f, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        model loaded = load_x(cases[i].body, 0);
        assert_near(loaded.clips[0].seconds, cases[i].seconds, 1e-6);
        assert_near(loaded.assumed_tick_rate, cases[i].assumed, 0);
        model_free(&loaded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_a_file_gives_the_same_model),
        cmocka_unit_test(a_face_that_direct3d_shows_from_the_front_faces_the_same_way),
        cmocka_unit_test(sloppy_text_gives_the_same_triangle),
        cmocka_unit_test(materials_are_found_by_name_and_the_last_index_serves_the_remaining_faces),
        cmocka_unit_test(the_colour_texture_is_chosen_from_several),
        cmocka_unit_test(a_referenced_mesh_is_stored_once_and_drawn_only_where_it_is_placed),
        cmocka_unit_test(a_reference_may_give_only_a_guid),
        cmocka_unit_test(every_kind_of_key_moves_a_frame_as_in_direct3d),
        cmocka_unit_test(keys_close_together_count_frames_unless_the_file_gives_a_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
