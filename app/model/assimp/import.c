#include "model/assimp/import.h"

#include "model/assimp/mend.h"
#include "model/assimp/mtl.h"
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

static import_format format_of(const model_source *source) {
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
} file_system;

/* A buffer or the like. */
static FILE *open_companion(file_system *system, const char *path) {
    char *decoded = percent_decode(path);
    const char *found = is_regular_file(path) ? path : is_regular_file(decoded) ? decoded : NULL;
    FILE *stream = found ? fopen(found, "rb") : NULL;
    if (stream) model_note_file(system->to, found);
    free(decoded);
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

static bool mend(import *self, model_source *source, model *to, problem *why) {
    if (self->format == IMPORT_OTHER) return check_whole(source, why);
    if (self->format == IMPORT_GLTF) return mend_gltf(source, why);
    if (self->format == IMPORT_COLLADA) mend_collada(source);
    if (self->format != IMPORT_OBJ) return true;
    g_autoptr(GPtrArray) libraries = g_ptr_array_new_with_free_func(g_free);
    if (!mend_obj(source, libraries, why)) return false;
    self->obj_surfaces = mtl_read(libraries, source->path, to);
    return true;
}

/* It signs the head of each OBJ, Collada and FBX file. */
static bool is_by_blender(const model_source *source) {
    return memmem(source->bytes, MIN(source->size, 2048), "Blender", strlen("Blender"));
}

bool import_open(import *self, model_source *source, model *to, problem *why) {
    *self = (import){.format = format_of(source), .by_blender = is_by_blender(source)};
    if (!mend(self, source, to, why)) return false;

    /* No steps: assimp 5.2.5 can corrupt a skin as it joins vertices, and miscut a polygon. */
    const unsigned steps = 0;
    file_system system = {.source = source, .to = to};
    struct aiFileIO files = {open_file, close_file, (aiUserData)&system};
    struct aiPropertyStore *settings = make_settings();
    self->scene = aiImportFileExWithProperties(source->path, steps, &files, settings);
    aiReleasePropertyStore(settings);
    if (self->scene) return true;

    const char *cause = aiGetErrorString();
    if (strstr(cause, "No suitable reader"))
        return problem_set(why, "it is broken, or not in a model format that Jib knows");
    return problem_set(why, "it cannot be read as a model: %.*s", (int)strcspn(cause, "\r\n"),
                       cause);
}

void import_free(import *self) {
    aiReleaseImport(self->scene);
    if (self->obj_surfaces) g_hash_table_unref(self->obj_surfaces);
}
