#include "model/load.h"

#include "model/assimp/reader.h"
#include "model/file.h"
#include "model/finish/finish.h"
#include "model/texture/textures.h"
#include "model/x/reader.h"
#include "support/progress.h"

#include <stdlib.h>
#include <string.h>

static const size_t max_file_size = (size_t)1 << 30;

static bool read_draft(model_source *source, model_options options, model_draft *draft,
                       problem *why) {
    if (strncmp(source->bytes, "\xef\xbb\xbf", 3) == 0) /* A byte order mark. */
        source_drop_start(source, 3);
    model_reader *read = is_x_file(source) ? read_x : read_with_assimp;
    return read(source, options, draft, why);
}

bool model_load(const char *path, model_options options, model *loaded, problem *why) {
    model_draft draft = {0};
    model_source source = {.path = path};
    progress *shown = progress_start(path, "reading");
    source.bytes = read_regular_file(path, max_file_size, &source.size, why);
    bool ok = source.bytes && read_draft(&source, options, &draft, why);
    free(source.bytes);

    progress_stage(shown, "checking");
    ok = ok && model_finish(&draft.model, why);
    if (ok) {
        progress_stage(shown, "loading the textures of");
        load_textures(&draft, path, options);
    } else {
        model_free(&draft.model);
        problem_set(why, "%s: %s", path, why->message);
    }
    progress_end(shown);
    draft_free_images(&draft);
    *loaded = draft.model;
    return ok;
}
