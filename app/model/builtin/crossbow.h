/* What the first-person scene shoots with. Each fills in an empty model that points along -Z. */
#pragma once
#include "model/model.h"

/* About 0.7 m long, with its sights on the Z axis and its butt at the origin. */
void builtin_crossbow(model *made);

/* With its point at the origin. */
void builtin_bolt(model *made);
