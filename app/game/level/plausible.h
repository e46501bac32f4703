/* Notices a level whose up or unit is not what its file says, or what was assumed. */
#pragma once
#include "game/level/level.h"

/* Whether the placed level seems to lie on its side, or to be far too large or small for a person.
 * If so, `advice` names the options to try, with values; if not, it is left as it was. */
bool level_seems_misplaced(const level *self, problem *advice);
