/* Loads a scene's model file. */
#pragma once
#include "game/scene_options.h"
#include "model/load.h"

/* model_load with the user's encoding. If it is to be drawn, they are told what is missing. */
bool scene_model_load(const char *path, model_options options, const scene_options *chosen,
                      model *loaded, problem *why);
