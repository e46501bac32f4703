#include "game/scene_model.h"

static void advise_on_missing(const char *path, const model *loaded, const scene_options *chosen) {
    problem advice;
    size_t count = loaded->missing_texture_count;
    problem_set(&advice, "%s: a plain colour stands in for %zu missing texture%s", path, count,
                count == 1 ? "" : "s");
    for (size_t i = 0; i < count; i++)
        problem_set(&advice, "%s%s %s", advice.message, i ? "," : ":", loaded->missing_textures[i]);
    if (count) chosen->advise(advice.message);
    for (size_t i = 0; i < loaded->warning_count; i++) {
        problem_set(&advice, "%s: %s", path, loaded->warnings[i]);
        chosen->advise(advice.message);
    }
}

bool scene_model_load(const char *path, model_options options, const scene_options *chosen,
                      model *loaded, problem *why) {
    options.encoding = chosen->encoding;
    if (!model_load(path, options, loaded, why)) return false;
    if (chosen->advise && !options.skip_textures) advise_on_missing(path, loaded, chosen);
    return true;
}
