#include "levels.h"

#include "model/builtin/builtin.h"
#include "model/load.h"
#include "support/dice.h"
#include "support/memory.h"

#include <stdlib.h>
#include <unistd.h>

static const struct {
    const char *name, *file;
    float scale;
} shared[] = {
    {"kaykit", "kaykit_dungeon.glb", 1},
    {"pandora", "pandora.obj", 0.125f},
    {"recast", "recast_dungeon.obj", 1},
    {"town", "truck_town/town_model.gltf", 1},
    {"zdm2", "zdm2.glb", 1},
};

static bench_level take_triangles(const char *name, const char *file, model *source, float scale) {
    model_geometry geometry = model_rest_geometry(source);
    model_free(source);
    for (size_t i = 0; i < 3 * geometry.vertex_count; i++) geometry.positions[i] *= scale;
    return (bench_level){name, geometry, file, scale};
}

size_t bench_levels(bench *b, const bench_level **levels) {
    static bench_level loaded[MAX_LEVELS];
    static size_t count;
    *levels = loaded;
    if (count) return count;
    model source = {0};
    builtin_level_bare(&source);
    loaded[count++] = take_triangles("built-in", "built-in", &source, 1);
    for (size_t i = 0; i < COUNT_OF(shared); i++) {
        char *path = format_text("%s/levels/%s", JIB_SHARED_MODELS, shared[i].file);
        problem why;
        if (model_load(path, (model_options){.skip_textures = true}, &source, &why)) {
            loaded[count++] = take_triangles(shared[i].name, path, &source, shared[i].scale);
            continue;
        }
        if (access(path, F_OK) == 0) bench_fail(b, "%s", why.message);
        free(path);
    }
    return count;
}

const bench_level *bench_largest_level(bench *b) {
    const bench_level *levels;
    size_t count = bench_levels(b, &levels);
    const bench_level *largest = &levels[count - 1];
    for (size_t i = 1; i < count; i++)
        if (levels[i].geometry.triangle_count > largest->geometry.triangle_count)
            largest = &levels[i];
    return largest;
}

jib_mesh_def level_mesh_def(const bench_level *level) {
    return (jib_mesh_def){.positions = level->geometry.positions,
                          .vertex_count = level->geometry.vertex_count,
                          .indices = level->geometry.indices,
                          .triangle_count = level->geometry.triangle_count};
}

/* The floor near a random vertex, so that heads gather where the level has most detail. */
static bool find_head(const model_geometry *g, const jib_mesh *mesh, dice *d, jib_pos *head) {
    const float *near =
        g->positions + 3 * (size_t)g->indices[dice_bits(d) % (3 * g->triangle_count)];
    jib_sweep probe = {.from = {near[0], near[1] + 1, near[2]},
                       .direction = {0, -1, 0},
                       .distance = 20,
                       .layers = JIB_LAYER_SOLID};
    probe.from.x += dice_between(d, -2, 2);
    probe.from.z += dice_between(d, -2, 2);
    jib_hit hit;
    if (!jib_mesh_sweep(mesh, &probe, &hit) || hit.normal.y < 0.7f) return false;
    *head = (jib_pos){probe.from.x, probe.from.y - hit.distance + 1.55, probe.from.z};
    jib_sweep body = {*head, probe.direction, 1, 0.3f, JIB_LAYER_SOLID, 0};
    return !jib_mesh_sweep(mesh, &body, &hit);
}

jib_sweep *level_arms(const bench_level *level, size_t count, size_t frames) {
    jib_mesh_def def = level_mesh_def(level);
    jib_mesh *mesh = jib_mesh_create(&def, NULL);
    jib_sweep *arms = allocate(count, sizeof *arms);
    dice d = {1};
    for (size_t i = 0; i < count;) {
        jib_pos head;
        if (!find_head(&level->geometry, mesh, &d, &head)) continue;
        float yaw = dice_between(&d, -JIB_PI, JIB_PI),
              rise = dice_between(&d, -30, 50) * JIB_DEGREE;
        for (size_t frame = 0; frame < frames && i < count; frame++) {
            jib_vec3 direction = {cosf(rise) * sinf(yaw), sinf(rise), cosf(rise) * cosf(yaw)};
            arms[i++] = (jib_sweep){head, direction, 4, 0.2f, JIB_LAYER_SOLID, 0};
            yaw += 2 * JIB_DEGREE;
        }
    }
    jib_mesh_destroy(mesh);
    return arms;
}
