#include "support/check.h"

#include "model/builtin/builtin.h"
#include "model/builtin/shapes.h"
#include "model/geometry.h"

#include <jib/mesh.h>

static const float body_radius = 0.35f, body_height = 1.8f, step_height = 0.18f;

static model level;
static jib_mesh *blockers;

static int build_level(void **state) {
    (void)state;
    builtin_level(&level);
    model blocking = level;
    model_part parts[WORKSHOP_MATERIALS];
    blocking.parts = parts;
    blocking.part_count = 0;
    for (size_t i = 0; i < level.part_count; i++)
        if (level.materials[level.meshes[level.parts[i].mesh].material].alpha != MODEL_CUTOUT)
            parts[blocking.part_count++] = level.parts[i];
    model_geometry geometry = model_rest_geometry(&blocking);
    blockers = jib_mesh_create(&(jib_mesh_def){.positions = geometry.positions,
                                               .vertex_count = geometry.vertex_count,
                                               .indices = geometry.indices,
                                               .triangle_count = geometry.triangle_count},
                               NULL);
    model_geometry_free(&geometry);
    return blockers ? 0 : 1;
}

static int free_level(void **state) {
    (void)state;
    jib_mesh_destroy(blockers);
    model_free(&level);
    return 0;
}

static bool sweep(vec3s from, vec3s way, float distance, float radius, jib_hit *hit) {
    jib_sweep query = {.from = {from.x, from.y, from.z},
                       .direction = {way.x, way.y, way.z},
                       .distance = distance,
                       .radius = radius,
                       .layers = JIB_LAYER_SOLID};
    return jib_mesh_sweep(blockers, &query, hit);
}

/* Returns the height of the floor, which must be within a step of the feet, with room above it. */
static float stand_at(vec3s feet) {
    const float margin = 0.01f, lift = 2 * step_height + body_radius;
    jib_hit hit;
    if (!sweep(xyz(feet.x, feet.y + step_height + margin, feet.z), xyz(0, -1, 0),
               2 * (step_height + margin), 0, &hit))
        fail_msg("no floor at %g, %g, %g", feet.x, feet.y, feet.z);
    float floor = feet.y + step_height + margin - hit.distance;
    if (sweep(xyz(feet.x, floor + lift, feet.z), xyz(0, 1, 0), body_height - body_radius - lift,
              body_radius, &hit))
        fail_msg("no room at %g, %g, %g", feet.x, floor, feet.z);
    return floor;
}

TEST(a_person_can_walk_the_whole_tour) {
    assert_same_xyz(builtin_tour[0], builtin_start.feet, 0);
    float height = builtin_start.feet.y, highest = height;
    for (size_t i = 0; i < builtin_tour_count; i++) {
        vec3s from = builtin_tour[i], to = builtin_tour[(i + 1) % builtin_tour_count];
        int strides = (int)ceilf(glms_vec3_distance(from, to) / 0.05f);
        for (int stride = 1; stride <= strides; stride++) {
            vec3s at = glms_vec3_lerp(from, to, (float)stride / (float)strides);
            height = stand_at(xyz(at.x, height, at.z));
        }
        assert_near(height, to.y, 0.03);
        highest = fmaxf(highest, height);
    }
    assert_at_least(highest, 4);
}

TEST(a_cliff_too_steep_and_tall_to_climb_rings_the_meadow) {
    for (int degrees = 0; degrees < 360; degrees++) {
        vec3s out = xyz(sinf(glm_rad((float)degrees)), 0, cosf(glm_rad((float)degrees)));
        /* From above the boulders at its foot. */
        for (int quarters = 7; quarters <= 14; quarters++) {
            jib_hit hit;
            assert_true(
                sweep(xyz(40 * out.x, (float)quarters / 4, 40 * out.z - 4), out, 12, 0, &hit));
            assert_at_most(hit.normal.y, cosf(glm_rad(55)));
        }
    }
}

TEST(meshes_are_whole_and_face_the_way_of_their_normals) {
    for (const model_mesh *mesh = level.meshes; mesh < level.meshes + level.mesh_count; mesh++) {
        assert_at_least((double)mesh->triangle_count, 1);
        assert_between(level.materials[mesh->material].texture, MODEL_NONE,
                       (double)level.texture_count - 1);
        for (size_t i = 0; i < mesh->triangle_count; i++) {
            model_vertex v[3];
            vec3s normal = glms_vec3_zero();
            for (size_t corner = 0; corner < 3; corner++) {
                assert_in_range(mesh->indices[3 * i + corner], 0, mesh->vertex_count - 1);
                v[corner] = mesh->vertices[mesh->indices[3 * i + corner]];
                assert_near(glms_vec3_norm(v[corner].normal), 1, 1e-4);
                normal = glms_vec3_add(normal, v[corner].normal);
            }
            vec3s face = glms_vec3_cross(glms_vec3_sub(v[1].position, v[0].position),
                                         glms_vec3_sub(v[2].position, v[0].position));
            if (level.materials[mesh->material].alpha != MODEL_CUTOUT)
                assert_at_least(glms_vec3_dot(glms_vec3_normalize(face), normal), 0.5);
        }
    }
}

TEST(the_level_is_the_same_every_time) {
    model again;
    builtin_level(&again);
    assert_int_equal(again.mesh_count, level.mesh_count);
    for (size_t i = 0; i < level.mesh_count; i++) {
        assert_int_equal(again.meshes[i].vertex_count, level.meshes[i].vertex_count);
        assert_memory_equal(again.meshes[i].vertices, level.meshes[i].vertices,
                            level.meshes[i].vertex_count * sizeof(model_vertex));
    }
    for (size_t i = 0; i < level.texture_count; i++)
        assert_memory_equal(again.textures[i].data, level.textures[i].data, level.textures[i].size);
    model_free(&again);
}

TEST(the_bare_level_has_the_same_triangles_and_no_textures) {
    model bare;
    builtin_level_bare(&bare);
    assert_int_equal(bare.texture_count, 0);
    model_geometry plain = model_rest_geometry(&bare), drawn = model_rest_geometry(&level);
    assert_int_equal(plain.vertex_count, drawn.vertex_count);
    assert_int_equal(plain.triangle_count, drawn.triangle_count);
    assert_memory_equal(plain.positions, drawn.positions, 3 * plain.vertex_count * sizeof(float));
    assert_memory_equal(plain.indices, drawn.indices, 3 * plain.triangle_count * sizeof(uint32_t));
    model_geometry_free(&plain);
    model_geometry_free(&drawn);
    model_free(&bare);
}

/* Empties the mesh. Away from the origin, only a closed, outward solid gives its volume. */
static double take_volume(model_mesh *mesh) {
    double volume = 0;
    for (const uint32_t *i = mesh->indices; i < mesh->indices + 3 * mesh->triangle_count; i += 3)
        volume += glms_vec3_dot(
            mesh->vertices[i[0]].position,
            glms_vec3_cross(mesh->vertices[i[1]].position, mesh->vertices[i[2]].position));
    mesh->triangle_count = 0;
    return volume / 6;
}

TEST(shapes_enclose_their_volume_even_when_mirrored) {
    model shapes;
    workshop shop;
    pen origin = workshop_open(&shop, &shapes, "Shapes");
    workshop_add_material(&shop, (model_material){.texture = MODEL_NONE}, 1);
    for (int side = -1; side <= 1; side += 2) {
        pen p = pen_scale(pen_tip(pen_at(origin, 3, 4, 5), 30), (float)side, 1, 1);
        shape_block(p, 2, 3, 7);
        assert_near(take_volume(shapes.meshes), 42, 1e-3);
        shape_prism(p, -1, 1, POINTS({{0, 0}}, {{2, 0}}, {{2, 1}}, {{1, 1}}, {{1, 2}}, {{0, 2}}));
        assert_near(take_volume(shapes.meshes), 6, 1e-3);
        shape_cylinder(p, 4, 1, 3);
        assert_near(take_volume(shapes.meshes), 6, 1e-3);
        shape_ball(p, 64, xyz(1, 2, 3));
        assert_near(take_volume(shapes.meshes), 8 * JIB_PI, 0.15);
    }
    model_free(&shapes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_person_can_walk_the_whole_tour),
        cmocka_unit_test(a_cliff_too_steep_and_tall_to_climb_rings_the_meadow),
        cmocka_unit_test(meshes_are_whole_and_face_the_way_of_their_normals),
        cmocka_unit_test(the_level_is_the_same_every_time),
        cmocka_unit_test(the_bare_level_has_the_same_triangles_and_no_textures),
        cmocka_unit_test(shapes_enclose_their_volume_even_when_mirrored),
    };
    return cmocka_run_group_tests(tests, build_level, free_level);
}
