/* Refuses files that are cut short, in the formats where assimp 5.2.5 does not: it hangs or crashes
 * on such a PLY, and takes the first part of a text STL for all of it. */
#pragma once
#include "model/draft.h"

bool check_whole(const model_source *source, problem *why);
