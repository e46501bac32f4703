#include "model/builtin/classics.h"
#include "model/builtin/shapes.h"
#include "model/geometry.h"
#include "model/load.h"
#include "model/x/writer.h"
#include "program/scratch.h"
#include "support/check.h"

#include <glib.h>

TEST(a_written_x_file_is_left_handed_and_reads_back_facing_outward) {
    model box, loaded;
    workshop shop;
    pen p = workshop_open(&shop, &box, "Box");
    workshop_add_material(
        &shop, (model_material){.color = {{0.5f, 0.25f, 1, 1}}, .texture = MODEL_NONE}, 1);
    shape_box(p, xyz(1, 2, 3), xyz(2, 3, 4));
    char *text = write_x(&box, 2);
    assert_contains(text, "\n4;6;-8;");

    problem why;
    assert_true(model_load(scratch_text("box.x", text), (model_options){0}, &loaded, &why));
    assert_xyz(model_rest_bounds(&loaded).max, 4, 6, 8, 1e-6);
    const model_mesh *mesh = &loaded.meshes[0];
    assert_xyz(loaded.materials[mesh->material].color, 0.5, 0.25, 1, 2e-3);
    assert_int_equal(mesh->triangle_count, 12);
    for (const uint32_t *corner = mesh->indices; corner < mesh->indices + 36; corner += 3) {
        model_vertex first = mesh->vertices[corner[0]];
        vec3s face =
            glms_vec3_crossn(glms_vec3_sub(mesh->vertices[corner[1]].position, first.position),
                             glms_vec3_sub(mesh->vertices[corner[2]].position, first.position));
        assert_near(glms_vec3_dot(face, glms_vec3_sub(first.position, xyz(3, 5, 7))), 1, 1e-5);
        assert_same_xyz(first.normal, face, 1e-5);
    }
    g_free(text);
    model_free(&box);
    model_free(&loaded);
}

TEST(the_temple_has_its_textures_and_its_red_obelisk_on_the_right) {
    model temple;
    problem why;
    assert_true(builtin_temple(&temple, &why));
    assert_int_equal(temple.missing_texture_count, 0);
    int textured = 0, red = 0;
    for (const model_mesh *mesh = temple.meshes; mesh < temple.meshes + temple.mesh_count; mesh++) {
        textured += temple.materials[mesh->material].texture != MODEL_NONE;
        for (const model_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++) {
            if (v->color[0] < 3 * v->color[1]) continue;
            assert_at_least(v->position.x, 0.5);
            red++;
        }
    }
    assert_at_least(textured, 4);
    assert_at_least(red, 4);
    model_free(&temple);
}

TEST(a_cube_is_coloured_by_the_positions_of_its_vertices) {
    model cube;
    builtin_color_cube(&cube);
    const model_mesh *mesh = &cube.meshes[0];
    assert_int_equal(mesh->triangle_count, 12);
    for (const model_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++)
        for (int i = 0; i < 3; i++)
            assert_near(v->color[i] / 255.0, v->position.raw[i] + 0.5, 1e-6);
    model_free(&cube);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_written_x_file_is_left_handed_and_reads_back_facing_outward),
        cmocka_unit_test(the_temple_has_its_textures_and_its_red_obelisk_on_the_right),
        cmocka_unit_test(a_cube_is_coloured_by_the_positions_of_its_vertices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
