/* glTF files as optimisers and Blender write them. The expected numbers follow from the format's
 * specification. */
#include "program/model_files.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

enum {
    UINT8 = 5121,
    INT16 = 5122,
    UINT16 = 5123
};

#define ONE_TRIANGLE "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]"

static model_bounds bounds_at_end(const model *subject) {
    model_pose pose;
    model_pose_init(&pose, subject);
    model_pose_sample(&pose, subject, 0, subject->clips[0].seconds);
    model_geometry placed = model_posed_geometry(subject, &pose);
    model_bounds bounds = placed.bounds;
    model_geometry_free(&placed);
    model_pose_free(&pose);
    return bounds;
}

TEST(positions_weights_and_keys_may_be_integers) {
    static const char *const names[] = {"packed.glb", "packed.gltf"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        gltf file = gltf_start();
        gltf_add_fractions(&file, INT16, 3, (int16_t[9]){0, 0, 0, 32767, 0, 0, 0, -32768, 0}, 18);
        gltf_add_fractions(&file, UINT16, 2, (uint16_t[6]){0, 0, 65535, 13107}, 12);
        gltf_add_joints(&file, (const uint8_t[][4]){{0}, {0, 1}, {0}}, 3);
        gltf_add_fractions(&file, UINT8, 4, (uint8_t[12]){255, [4] = 51, 204, [8] = 255}, 12);
        GLTF_FLOATS(&file, 1, 1);
        gltf_add_fractions(&file, INT16, 4, (int16_t[]){0, 0, -23170, 23170}, 8);
        GLTF_FLOATS(&file, 16, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, /* Both unbound. */
                    1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
        model packed = load_model(gltf_finish(
            &file, names[i],
            "'nodes':[{'children':[1,2]},{'translation':[0,0,5]},{'mesh':0,'skin':0}],"
            "'skins':[{'joints':[0,1],'inverseBindMatrices':7}],'meshes':[{'primitives':[{"
            "'attributes':{'POSITION':1,'TEXCOORD_0':2,'JOINTS_0':3,'WEIGHTS_0':4}}]}],"
            "'animations':[{'samplers':[{'input':5,'output':6}],"
            "'channels':[{'sampler':0,'target':{'node':0,'path':'rotation'}}]}]"));
        assert_xyz(model_rest_bounds(&packed).min, 0, -1, 0, 1e-6);
        assert_xyz(model_rest_bounds(&packed).max, 1, 0, 4, 1e-6);
        assert_xyz(bounds_at_end(&packed).min, -1, -1, 0, 1e-6);
        assert_near(packed.meshes[0].vertices[1].uv.y, 0.2, 1e-6);
        model_free(&packed);
    }
}

TEST(a_clip_moves_the_node_that_it_points_at_whatever_else_has_its_name) {
    gltf file = gltf_start();
    GLTF_FLOATS(&file, 1, 1);
    GLTF_FLOATS(&file, 3, 0, 0, 7);
    model twins = load_model(gltf_finish(
        &file, "twins.glb",
        "'nodes':[{'children':[1,2]},{'name':'arm'},{'name':'arm','mesh':0}]," ONE_TRIANGLE
        ",'animations':[{'samplers':[{'input':1,'output':2}],"
        "'channels':[{'sampler':0,'target':{'node':2,'path':'translation'}}]}]"));
    assert_xyz(bounds_at_end(&twins).min, 0, 0, 7, 0);
    model_free(&twins);
}

TEST(every_instance_of_a_mesh_is_placed) {
    gltf file = gltf_start();
    GLTF_FLOATS(&file, 3, 10, 0, 0, 20, 0, 0);
    GLTF_FLOATS(&file, 3, 1, 1, 1, 3, 3, 3);
    model row = load_model(gltf_finish(
        &file, "row.glb",
        ONE_TRIANGLE ",'nodes':[{'mesh':0,'translation':[0,0,1],'extensions':{"
                     "'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':1,'SCALE':2}}}}]"));
    assert_int_equal(model_triangle_count(&row), 2);
    assert_xyz(model_rest_bounds(&row).min, 10, 0, 1, 0);
    assert_xyz(model_rest_bounds(&row).max, 23, 3, 1, 0);
    model_free(&row);
}

TEST(a_compression_that_is_not_read_is_named) {
    gltf file = gltf_start();
    const char *path = gltf_finish(&file, "small.glb",
                                   ONE_TRIANGLE ",'nodes':[{'mesh':0}],"
                                                "'extensionsRequired':['EXT_meshopt_compression']");
    model loaded;
    problem why;
    assert_false(model_load(path, (model_options){0}, &loaded, &why));
    assert_contains(why.message, "does not read EXT_meshopt_compression");
}

TEST(a_file_that_is_cut_short_says_so) {
    static const char *const names[] = {"cut.glb", "cut.gltf"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        gltf file = gltf_start();
        size_t size;
        const char *whole =
            scratch_read(gltf_finish(&file, names[i], ONE_TRIANGLE ",'nodes':[{'mesh':0}]"), &size);
        for (size_t kept = 20; kept < size; kept += 17) {
            model loaded;
            problem why;
            assert_false(model_load(scratch_bytes(names[i], whole, kept), (model_options){0},
                                    &loaded, &why));
            assert_contains(why.message, "cut short");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_weights_and_keys_may_be_integers),
        cmocka_unit_test(a_clip_moves_the_node_that_it_points_at_whatever_else_has_its_name),
        cmocka_unit_test(every_instance_of_a_mesh_is_placed),
        cmocka_unit_test(a_compression_that_is_not_read_is_named),
        cmocka_unit_test(a_file_that_is_cut_short_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
