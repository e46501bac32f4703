#include "model/assimp/import.h"

#include "model/assimp/mend.h"
#include "model/assimp/whole.h"
#include "model/file.h"
#include "support/memory.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

import_format import_format_of(const model_source *source) {
    static const struct {
        const char *extension;
        import_format format;
    } known[] = {{".gltf", IMPORT_GLTF}, {".glb", IMPORT_GLTF}, {".vrm", IMPORT_GLTF},
                 {".obj", IMPORT_OBJ},   {".fbx", IMPORT_FBX},  {".dae", IMPORT_COLLADA}};
    const char *extension = strrchr(source->path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(known); i++)
        if (strcasecmp(extension, known[i].extension) == 0) return known[i].format;
    return IMPORT_OTHER;
}

static FILE *stream_of(const struct aiFile *file) {
    return (FILE *)(void *)file->UserData;
}

static size_t read_file(struct aiFile *file, char *buffer, size_t size, size_t count) {
    return fread(buffer, size, count, stream_of(file));
}

static size_t tell_file(struct aiFile *file) {
    return (size_t)ftell(stream_of(file));
}

static aiReturn seek_file(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    int whence = origin == aiOrigin_SET ? SEEK_SET : origin == aiOrigin_CUR ? SEEK_CUR : SEEK_END;
    return fseek(stream_of(file), (long)offset, whence) == 0 ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

static size_t size_of_file(struct aiFile *file) {
    size_t place = tell_file(file);
    seek_file(file, 0, aiOrigin_END);
    size_t size = tell_file(file);
    seek_file(file, place, aiOrigin_SET);
    return size;
}

typedef struct file_system {
    const model_source *source;
    model *to;
    char *missing; /* The first file not found since the last that was: assimp tries variants. */
} file_system;

/* A material library, a buffer or the like. */
static FILE *open_companion(file_system *system, const char *path) {
    char *decoded = percent_decode(path);
    const char *found = is_regular_file(path) ? path : is_regular_file(decoded) ? decoded : NULL;
    FILE *stream = found ? fopen(found, "rb") : NULL;
    if (stream) model_note_file(system->to, found);
    free(decoded);
    if (stream) {
        free(system->missing);
        system->missing = NULL;
    } else if (!system->missing) {
        system->missing = format_text("%s", path);
    }
    return stream;
}

static struct aiFile *open_file(struct aiFileIO *files, const char *path, const char *mode) {
    (void)mode;
    file_system *system = (void *)files->UserData;
    const model_source *source = system->source;
    FILE *stream = strcmp(path, source->path) == 0 ? fmemopen(source->bytes, source->size, "rb")
                                                   : open_companion(system, path);
    if (!stream) return NULL;
    struct aiFile *file = allocate(1, sizeof *file);
    *file = (struct aiFile){.ReadProc = read_file,
                            .TellProc = tell_file,
                            .FileSizeProc = size_of_file,
                            .SeekProc = seek_file,
                            .UserData = (aiUserData)stream};
    return file;
}

static void close_file(struct aiFileIO *files, struct aiFile *file) {
    (void)files;
    fclose(stream_of(file));
    free(file);
}

static struct aiPropertyStore *make_settings(void) {
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
#ifdef AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION /* The model reports it instead. */
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION, 1);
#endif
    return settings;
}

const struct aiScene *import_scene(model_source *source, import_format format, model *to,
                                   problem *why) {
    if (format == IMPORT_OTHER && !check_whole(source, why)) return NULL;
    if (format == IMPORT_GLTF && !mend_gltf(source, why)) return NULL;
    if (format == IMPORT_OBJ && !mend_obj(source, why)) return NULL;

    /* No steps: assimp 5.2.5 can corrupt a skin as it joins vertices, and miscut a polygon. */
    const unsigned steps = 0;
    file_system system = {.source = source, .to = to};
    struct aiFileIO files = {open_file, close_file, (aiUserData)&system};
    struct aiPropertyStore *settings = make_settings();
    const struct aiScene *scene =
        aiImportFileExWithProperties(source->path, steps, &files, settings);
    aiReleasePropertyStore(settings);
    if (format == IMPORT_OBJ && system.missing)
        model_warn(
            to,
            format_text(
                "the material library %s is missing, so its surfaces are drawn in a plain colour",
                system.missing));
    free(system.missing);
    if (scene) return scene;

    const char *cause = aiGetErrorString();
    if (strstr(cause, "No suitable reader"))
        problem_set(why, "it is broken, or not in a model format that Jib knows");
    else
        problem_set(why, "it cannot be read as a model: %.*s", (int)strcspn(cause, "\r\n"), cause);
    return NULL;
}
