/* Writes small model files and loads them. */
#pragma once
#include "model/geometry.h"
#include "model/load.h"
#include "program/x_files.h"

#include <jansson.h>

/* Fails the test where the file does not load. */
model load_model(const char *path);

/* Writes a scratch file, frees `file`, and returns the path. */
const char *scratch_made(const char *name, made_file file);

/* Writes a .x file as make_x does, in a/b/c/ so that the search for textures stays within the
 * scratch folder, and loads it. */
model load_x(const char *body, int form);

/* A glTF file in the making. Its accessor 0 holds the triangle (0 0 0) (1 0 0) (0 1 0). */
typedef struct gltf {
    json_t *views, *accessors;
    uint8_t buffer[4096];
    size_t size;
} gltf;

gltf gltf_start(void);

/* Each adds the next buffer view, and all but the last the next accessor. `width` is the number of
 * numbers in an item. Fractions are normalised bytes or shorts, as glTF's `component` type says. */
void gltf_add_floats(gltf *file, int width, const float *values, size_t count);
void gltf_add_joints(gltf *file, const uint8_t (*joints)[4], size_t vertex_count);
void gltf_add_fractions(gltf *file, int component, int width, const void *values, size_t size);
void gltf_add_bytes(gltf *file, const void *bytes, size_t size);
#define GLTF_FLOATS(file, width, ...)                                                              \
    gltf_add_floats(file, width, (float[]){__VA_ARGS__},                                           \
                    sizeof((float[]){__VA_ARGS__}) / sizeof(float))

/* Writes a scratch file whose scene is node 0, and returns its path. `members` is the rest of the
 * JSON, with ' for ". A name that ends in .glb gives one file; any other puts the buffer beside. */
const char *gltf_finish(gltf *file, const char *name, const char *members);
