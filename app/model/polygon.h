/* Cuts polygons into triangles. assimp 5.2.5's own step fills in the corners of a stair's side. */
#pragma once
#include "model/model.h"

/* The mesh's triangles from `first` on are one polygon, fanned from its first corner. Where that
 * covers what the polygon does not, they are replaced by as many that fit it. */
void polygon_mend_fan(model_mesh *mesh, size_t first);
