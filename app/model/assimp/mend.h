/* Rewrites, in memory, the forms of a valid file that assimp 5.2.5 silently misreads. */
#pragma once
#include "model/draft.h"

#include <glib.h>

/* Also refuses, with the cause, a file that is cut short or has a compression that is not read. */
bool mend_gltf(model_source *source, problem *why);

/* assimp skips a vertex that is indented, begins ".5" or has seven numbers, which shifts every
 * later index. A vertex that cannot be mended is refused, with its line. The names of material
 * libraries are taken out and added to `libraries`. */
bool mend_obj(model_source *source, GPtrArray *libraries, problem *why);

/* assimp misreads numbers that begin with a blank, as those of Godot's exporter do. */
void mend_collada(model_source *source);
