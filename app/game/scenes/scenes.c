#include "game/scenes/scenes.h"

#include "game/settings/file.h"
#include "support/memory.h"

/* The first is the default. */
static const scene_kind *const kinds[] = {
    &third_person_scene, &transforms_scene,   &fly_scene,      &watch_scene,
    &ride_scene,         &first_person_scene, &chase_scene,    &strategy_scene,
    &inspect_scene,      &arena_scene,        &cutscene_scene, &planet_scene,
};

const scene_kind *scene_kind_named(const char *name, problem *why) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (!name || camera_names_match(name, kinds[i]->name)) return kinds[i];
    problem_set(why, "--scene: there is no scene '%s'; choose from", name);
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        problem_set(why, "%s%s %s", why->message, i ? "," : "", kinds[i]->name);
    return NULL;
}

/* A scene that is played again by its controls works through all the time between rows. */
static bool check_steps(const track *played, const char *path, problem *why) {
    const float longest = 60;
    for (size_t i = 0; played->inputs && i < played->count; i++)
        if (track_step(played, i) > longest)
            return problem_set(why,
                               "%s: the row at time %.15g is over %g s after the one above, "
                               "which is too long for controls",
                               path, played->rows[i].value[TRACK_TIME], longest);
    return true;
}

const scene_kind *scene_kind_for_track(const char *name, const track *played, const char *path,
                                       problem *why) {
    const scene_kind *kind = scene_kind_named(name ? name : played->scene, why);
    if (!kind) return NULL;
    const scene_kind *recorded = played->scene ? scene_kind_named(played->scene, why) : kind;
    if (kind->replay && recorded->replay) return kind;
    if (kind == recorded) return check_steps(played, path, why) ? kind : NULL;
    problem_set(why, "%s: it holds the controls of the %s scene, which cannot play the %s scene",
                path, recorded->name, kind->name);
    return NULL;
}

const scene_kind *scene_kind_at(size_t index) {
    return index < COUNT_OF(kinds) ? kinds[index] : NULL;
}
