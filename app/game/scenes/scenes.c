#include "game/scenes/scenes.h"

#include "support/memory.h"

#include <strings.h>

/* The first is the default. */
static const scene_kind *const kinds[] = {
    &third_person_scene, &transforms_scene,   &fly_scene,      &watch_scene,
    &ride_scene,         &first_person_scene, &chase_scene,    &strategy_scene,
    &inspect_scene,      &arena_scene,        &cutscene_scene, &planet_scene,
};

const scene_kind *scene_kind_named(const char *name, problem *why) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (!name || !strcasecmp(name, kinds[i]->name)) return kinds[i];
    problem_set(why, "--scene: there is no scene '%s'; choose from", name);
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        problem_set(why, "%s%s %s", why->message, i ? "," : "", kinds[i]->name);
    return NULL;
}

const scene_kind *scene_kind_at(size_t index) {
    return index < COUNT_OF(kinds) ? kinds[index] : NULL;
}
