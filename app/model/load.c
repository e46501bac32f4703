#include "model/load.h"

#include "model/assimp/reader.h"
#include "model/encoding.h"
#include "model/file.h"
#include "model/finish/finish.h"
#include "model/texture/textures.h"
#include "model/x/reader.h"
#include "support/file.h"
#include "support/progress.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static bool read_source(model_source *source, problem *why) {
    if (is_special_file(source->path))
        return problem_set(why, "%s: it is not a regular file", source->path);
    source->bytes = file_read(source->path, DRAFT_MAX_FILE_SIZE, &source->size, why);
    return source->bytes != NULL;
}

static bool read_draft(model_source *source, model_options options, model_draft *draft,
                       problem *why) {
    if (source->size == 0) return problem_set(why, "the file is empty");
    if (g_str_has_prefix(source->bytes, "version https://git-lfs"))
        return problem_set(why, "it is only a Git LFS pointer; run `git lfs pull`");
    if (strncmp(source->bytes, "\xef\xbb\xbf", 3) == 0) /* A byte order mark. */
        source_drop_start(source, 3);
    model_reader *read = is_x_file(source) ? read_x : read_with_assimp;
    if (!read(source, options, draft, why)) return false;
    if (options.encoding && !draft->states_encoding) decode_names(draft, options.encoding);
    return draft->image_count <= DRAFT_MAX_IMAGES ||
           problem_set(why, "it names more than %d textures", DRAFT_MAX_IMAGES);
}

bool model_load(const char *path, model_options options, model *loaded, problem *why) {
    model_draft draft = {0};
    model_source source = {.path = path};
    progress *shown = progress_start(path, "reading");
    bool readable = read_source(&source, why);
    bool ok = readable && read_draft(&source, options, &draft, why);
    free(source.bytes);

    progress_stage(shown, "checking");
    ok = ok && model_finish(&draft.model, why);
    if (ok) {
        model_note_file(&draft.model, path);
        progress_stage(shown, "loading the textures of");
        load_textures(&draft, path, options);
    } else {
        model_free(&draft.model);
        if (readable) problem_set(why, "%s: %s", path, why->message);
    }
    progress_end(shown);
    draft_free_images(&draft);
    *loaded = draft.model;
    return ok;
}
