/* The hero's clips, each a formula in the phase of its loop. */
#pragma once
#include "model/model.h"

/* Adds Idle, Walk, Run, Jump and Wave to a model that has the hero's skeleton. */
void motions_add(model *hero);
