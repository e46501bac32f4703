/* Triangles, normals and placement, from OBJ and glTF files. */
#include "game/placement.h"
#include "program/model_files.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

static vec3s corner(const model_geometry *placed, size_t triangle, size_t which) {
    const float *xyz = &placed->positions[3 * placed->indices[3 * triangle + which]];
    return (vec3s){{xyz[0], xyz[1], xyz[2]}};
}

static model_geometry geometry_of(const char *path) {
    model loaded = load_model(path);
    model_geometry placed = model_rest_geometry(&loaded);
    model_free(&loaded);
    return placed;
}

TEST(an_obj_polygon_is_fanned_from_its_first_vertex_however_it_is_typed) {
    static const char *const spellings[] = {
        "v 0 0 0\nv 2 -1 0\nv 4 0 0\nv 2 3 0\nf 1 2 3 4\n",
        "\xef\xbb\xbfv 0 0 0\r\nv 2 -1 0\r\nv 4 0 0\r\nv 2 3 0\r\nf 1 2 3 4",
        "v 0 0 0\rv 2 -1 0\rv 4 0 0\rv 2 3 0\rf -4 -3 -2 -1\r",
        "  v 0 0 0 # a\n\tv\t2\t-1\t0 \n\nv 4.0 0 0\nv +2 3e0 0\nl 1 2\np 1\n f 1 2 3 4 # 2\n",
        "# C:\\models\\\nv 0 0 0\nv 2 -1 0\nv 4 0 0\nv 2 3 0\nf 1 2\\\n  3 4\n",
        "v .0 -.0 0 1 1 1 1\nv 2,0 -1,0 0,0\nv 4 0 0 2\nv .2e1 3. 0\nvt .5\nf 1/1 2/1 3/1 4/1\n",
        "v 0 0 0\nv 2 -1 0\nv 4 0 0\nv 2 3 0\nvn 1.#IND 0 0\nf 1/1/1 2/2/1 \\\r\n3/3/1 4/4/1\n",
        "mtllib gone.mtl\nv 0 0 0\nv 2 -1 0\nv 4 0 0\nv 2 3 0\nv 9 9 9\nusemtl a\nf 1 2 3 4\n",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        model_geometry placed = geometry_of(scratch_text("kite.obj", spellings[i]));
        assert_int_equal(placed.triangle_count, 2);
        assert_xyz(corner(&placed, 0, 0), 0, 0, 0, 0);
        assert_xyz(corner(&placed, 0, 1), 2, -1, 0, 0);
        assert_xyz(corner(&placed, 0, 2), 4, 0, 0, 0);
        assert_xyz(corner(&placed, 1, 0), 0, 0, 0, 0);
        assert_xyz(corner(&placed, 1, 1), 4, 0, 0, 0);
        assert_xyz(corner(&placed, 1, 2), 2, 3, 0, 0);
        assert_xyz(placed.bounds.max, 4, 3, 0, 0);
        model_geometry_free(&placed);
    }
}

/* The outline starts at its corner `start`, and lies in the plane x = 0. */
static const char *write_polygon(const int (*outline)[2], int count, int start, bool as_x) {
    char text[512], *at = text;
    if (as_x) at += sprintf(at, "xof 0303txt 0032\nMesh { %d;\n", count);
    for (int i = 0; i < count; i++)
        at += sprintf(at, as_x ? "0;%d;%d;\n" : "v 0 %d %d\n", outline[i][1], outline[i][0]);
    at += as_x ? sprintf(at, "1; %d;", count) : sprintf(at, "f");
    for (int i = 0; i < count; i++) at += sprintf(at, " %d", (start + i) % count + !as_x);
    sprintf(at, as_x ? "; }" : "\n");
    return scratch_text(as_x ? "wall.x" : "wall.obj", text);
}

TEST(a_concave_polygon_covers_its_own_area_and_no_more) {
    static const struct {
        int count, area, outline[10][2];
    } walls[] = {
        {4, 4, {{0, 0}, {2, 1}, {4, 0}, {2, 3}}},
        {8, 7, {{0, 0}, {1, 0}, {1, 2}, {2, 2}, {2, 0}, {3, 0}, {3, 3}, {0, 3}}}, /* A doorway. */
        {10, 8, {{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}},
        {10, 10, {{0, 0}, {4, 0}, {4, 4}, {3, 4}, {3, 3}, {2, 3}, {2, 2}, {1, 2}, {1, 1}, {0, 1}}},
        {8, 7, {{0, 0}, {2, 0}, {4, 0}, {4, 1}, {4, 1}, {1, 1}, {1, 4}, {0, 4}}},
    };
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        for (int form = 0; form < 2 * walls[i].count; form++) {
            model_geometry placed =
                geometry_of(write_polygon(walls[i].outline, walls[i].count, form / 2, form % 2));
            float area = 0;
            for (size_t j = 0; j < placed.triangle_count; j++) {
                vec3s origin = corner(&placed, j, 0);
                vec3s facing = glms_vec3_cross(glms_vec3_sub(corner(&placed, j, 1), origin),
                                               glms_vec3_sub(corner(&placed, j, 2), origin));
                assert_at_least(-facing.x, 0);
                area -= facing.x / 2;
            }
            assert_near(area, walls[i].area, 0);
            model_geometry_free(&placed);
        }
    }
}

/* A floor triangle, and a second on its first edge whose far corner is given. */
static model hinge(const char *far_corner) {
    char text[512];
    snprintf(text, sizeof text,
             "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\n"
             "property float z\nelement face 2\nproperty list uchar int vertex_indices\n"
             "end_header\n0 0 0\n0 0 1\n1 0 0\n%s\n3 0 1 2\n3 1 0 3\n",
             far_corner);
    return load_model(scratch_text("hinge.ply", text));
}

TEST(missing_normals_are_smooth_over_a_bend_and_sharp_at_a_corner) {
    model bend = hinge("-0.8 0.6 0"), wall = hinge("0 1 0");
    assert_xyz(bend.meshes[0].vertices[0].normal, 1 / sqrt(10), 3 / sqrt(10), 0, 1e-6);
    const model_mesh *mesh = &wall.meshes[0];
    for (int i = 0; i < 3; i++) {
        assert_xyz(mesh->vertices[mesh->indices[i]].normal, 0, 1, 0, 1e-6);
        assert_xyz(mesh->vertices[mesh->indices[3 + i]].normal, 1, 0, 0, 1e-6);
    }
    model_free(&bend);
    model_free(&wall);
}

TEST(a_mirrored_instance_still_faces_outward) {
    gltf file = gltf_start();
    model_geometry placed =
        geometry_of(gltf_finish(&file, "mirror.gltf",
                                "'nodes':[{'mesh':0,'translation':[0,0,5],'children':[1]},"
                                "{'mesh':0,'scale':[-2,1,1]}],"
                                "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]"));
    assert_int_equal(placed.triangle_count, 2);
    assert_xyz(placed.bounds.min, -2, 0, 5, 0);
    for (size_t i = 0; i < 2; i++) {
        vec3s origin = corner(&placed, i, 0);
        vec3s normal = glms_vec3_cross(glms_vec3_sub(corner(&placed, i, 1), origin),
                                       glms_vec3_sub(corner(&placed, i, 2), origin));
        assert_at_least(normal.z, 1);
    }
    model_geometry_free(&placed);
}

TEST(each_axis_can_be_stood_upright_exactly) {
    for (int i = 0; i < 6; i++) {
        vec3s up = {0};
        up.raw[i / 2] = i % 2 ? -1 : 1;
        mat4s turn = placement_upright(up);
        assert_xyz(glms_mat4_mulv3(turn, up, 0), 0, 1, 0, 0);
        assert_near(glms_mat4_det(turn), 1, 0);
    }
    /* Blender's front, -Y, becomes glTF's, +Z. */
    vec3s front = glms_mat4_mulv3(placement_upright((vec3s){{0, 0, 1}}), (vec3s){{0, -1, 0}}, 0);
    assert_xyz(front, 0, 0, 1, 0);
}

TEST(an_fbx_file_keeps_its_axes_and_units_and_reports_them) {
    model loaded = load_model(scratch_text(
        "inches.fbx",
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
        "GlobalSettings: {\nProperties70: {\nP: \"UpAxis\", \"int\", \"Integer\", \"\",2\n"
        "P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",2.54\n}\n}\n"
        "Objects: {\nGeometry: 1, \"Geometry::\", \"Mesh\" {\n"
        "Vertices: *9 {\na: 0,0,0,1,0,0,0,0,70\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n"
        "Model: 2, \"Model::post\", \"Mesh\" {\nVersion: 232\n}\n}\n"
        "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\n}\n"));
    assert_xyz(loaded.up, 0, 0, 1, 0);
    assert_near(loaded.units_per_metre, 39.37, 0.001);
    assert_xyz(model_rest_bounds(&loaded).max, 1, 0, 70, 0);
    model_free(&loaded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_obj_polygon_is_fanned_from_its_first_vertex_however_it_is_typed),
        cmocka_unit_test(a_concave_polygon_covers_its_own_area_and_no_more),
        cmocka_unit_test(missing_normals_are_smooth_over_a_bend_and_sharp_at_a_corner),
        cmocka_unit_test(a_mirrored_instance_still_faces_outward),
        cmocka_unit_test(each_axis_can_be_stood_upright_exactly),
        cmocka_unit_test(an_fbx_file_keeps_its_axes_and_units_and_reports_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
