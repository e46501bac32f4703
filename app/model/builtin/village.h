/* The strategy scene's map. */
#pragma once
#include "model/model.h"

/* The landscape, with cottages and towers along its trail. It fills in an empty model. */
void builtin_village(model *made, bool textured);
