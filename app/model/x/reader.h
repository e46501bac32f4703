/* DirectX .x files: text, binary, and either one compressed. */
#pragma once
#include "model/draft.h"

/* By the file's first bytes, or failing that its extension. */
bool is_x_file(const model_source *source);

model_reader read_x;
