/* Furnishings. Each stands on the pen's origin and faces +Z, unless it says otherwise. */
#pragma once
#include "model/builtin/pen.h"

void prop_fountain(pen p);
void prop_lamp_post(pen p);
void prop_flagpole(pen p, float height);
void prop_barrel(pen p);
void prop_crate(pen p, float size);
void prop_table(pen p, float length, float height, float depth); /* Or a bench. */

/* These hang from the origin. */
void prop_lantern(pen p, float chain);
void prop_banner(pen p, float width);

/* A sagging string of little flags, from the origin along X. */
void prop_bunting(pen p, float length);
