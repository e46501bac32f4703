/* Rewrites, in memory, the forms of a valid file that assimp 5.2.5 silently misreads. */
#pragma once
#include "model/draft.h"

/* assimp drops a texture whose only image is given by EXT_texture_webp. */
void mend_gltf(model_source *source);

/* assimp skips a line that is indented or follows a byte order mark, which shifts every later
 * index, and takes a comment after a face for part of it. */
void mend_obj(model_source *source);
