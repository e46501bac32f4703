/* Rewrites, in memory, the forms of a valid file that assimp 5.2.5 silently misreads. */
#pragma once
#include "model/draft.h"

#include <jansson.h>

/* The JSON of a .gltf or .glb file. NULL where `word` is not in it, or it is broken. */
json_t *gltf_json_if_it_has(const model_source *source, const char *word);

/* assimp drops a texture whose only image is given by EXT_texture_webp. */
void mend_gltf(model_source *source);

/* assimp skips a vertex that is indented, begins ".5" or has seven numbers, which shifts every
 * later index. A vertex that cannot be mended is refused, with its line. */
bool mend_obj(model_source *source, problem *why);
