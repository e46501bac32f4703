/* How time and memory grow with a level: rough ground of 1,000 to 5 million triangles. */
#include "cases/mesh.h"
#include "support/dice.h"
#include "support/memory.h"

static const struct {
    const char *name;
    uint32_t cells; /* Along each side, of half a metre and two triangles. */
} sizes[] = {{"1k", 23}, {"100k", 224}, {"1m", 708}, {"5m", 1582}};

static model_geometry rough_ground(uint32_t cells) {
    uint32_t side = cells + 1;
    model_geometry g = {.vertex_count = side * side, .triangle_count = 2 * cells * cells};
    g.positions = allocate(3 * g.vertex_count, sizeof *g.positions);
    g.indices = allocate(3 * g.triangle_count, sizeof *g.indices);
    float *position = g.positions;
    uint32_t *index = g.indices;
    dice d = {1};
    for (uint32_t row = 0; row < side; row++)
        for (uint32_t column = 0; column < side; column++) {
            float x = 0.5f * (float)column, z = 0.5f * (float)row;
            *position++ = x;
            *position++ = 2 * sinf(0.5f * x) * sinf(0.4f * z) + dice_between(&d, 0, 0.1f);
            *position++ = z;
            if (row == cells || column == cells) continue;
            const uint32_t quad[] = {0, side, 1, 1, side, side + 1};
            for (size_t i = 0; i < COUNT_OF(quad); i++) *index++ = row * side + column + quad[i];
        }
    return g;
}

void bench_sizes(bench *b) {
    const build_case build = {"size-build", BEST_SWEEPER};
    const sweep_case sweep = {"size-sweep", BEST_SWEEPER, JIB_ISA_BEST, 4, MAX_SWEEPS, 1};
    size_t count = b->quick ? 2 : COUNT_OF(sizes);
    for (size_t i = 0; i < count; i++) {
        bench_level level = {.name = sizes[i].name, .geometry = rough_ground(sizes[i].cells)};
        bench_report(b, race_builds(b, &build, &level));
        bench_report(b, race_sweeps(b, &sweep, &level));
        model_geometry_free(&level.geometry);
    }
}
