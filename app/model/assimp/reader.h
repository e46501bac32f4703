/* Reads glTF, OBJ, FBX and the other formats that assimp knows. */
#pragma once
#include "model/draft.h"

model_reader read_with_assimp;
