/* One soup of triangles as a mesh for each instruction set that this machine runs. */
#pragma once
#include "sweep_oracle.h"

#include <jib/mesh.h>

typedef struct every_isa {
    jib_mesh *meshes[JIB_ISA_COUNT]; /* NULL where one is not available. */
} every_isa;

every_isa every_isa_create(soup level, jib_pos origin);
void every_isa_destroy(every_isa *all);

/* Sweeps them all, and fails the test unless they agree. */
bool every_isa_sweep(const every_isa *all, const jib_sweep *sweep, jib_hit *hit);
