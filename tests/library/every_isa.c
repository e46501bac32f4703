#include "every_isa.h"

#include "support/check.h"

every_isa every_isa_create(soup level, jib_pos origin) {
    every_isa all = {0};
    for (jib_isa isa = JIB_ISA_PLAIN; isa < JIB_ISA_COUNT; isa++) {
        if (!jib_isa_available(isa)) continue;
        jib_mesh_def def = {.positions = (const float *)level.corners,
                            .vertex_count = 3 * level.triangle_count,
                            .triangle_count = level.triangle_count,
                            .origin = origin,
                            .isa = isa};
        all.meshes[isa] = jib_mesh_create(&def, NULL);
        assert_int_equal(jib_mesh_describe(all.meshes[isa]).isa, isa);
    }
    return all;
}

void every_isa_destroy(every_isa *all) {
    for (int isa = 0; isa < JIB_ISA_COUNT; isa++) jib_mesh_destroy(all->meshes[isa]);
}

bool every_isa_sweep(const every_isa *all, const jib_sweep *sweep, jib_hit *hit) {
    bool stopped = jib_mesh_sweep(all->meshes[JIB_ISA_PLAIN], sweep, hit);
    for (int isa = JIB_ISA_PLAIN + 1; isa < JIB_ISA_COUNT; isa++) {
        if (!all->meshes[isa]) continue;
        jib_hit other;
        assert_int_equal(jib_mesh_sweep(all->meshes[isa], sweep, &other), stopped);
        if (!stopped) continue;
        assert_near(other.distance, hit->distance, 0);
        assert_near(other.depth, hit->depth, 0);
    }
    return stopped;
}
