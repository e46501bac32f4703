/* Every scene. */
#pragma once
#include "game/scene.h"

extern const scene_kind arena_scene, cutscene_scene, planet_scene;
extern const scene_kind third_person_scene;
extern const scene_kind transforms_scene, fly_scene, ride_scene, watch_scene;
extern const scene_kind first_person_scene, chase_scene, strategy_scene, inspect_scene;

/* NULL names the default. For an unknown name, `why` lists those that there are. */
const scene_kind *scene_kind_named(const char *name, problem *why);

/* Each in turn, and then NULL. */
const scene_kind *scene_kind_at(size_t index);

/* The kind in which to play the track from `path`: the one named, or else the one that it was
 * recorded in. Controls that mean something else there are refused. `played` may be zeros. */
const scene_kind *scene_kind_for_track(const char *name, const track *played, const char *path,
                                       problem *why);
