/* Places frames and meshes. A reference places a further copy of what it names, and an object
 * outside any frame that references place is only their pattern, not drawn where it stands. */
#include "model/x/reader.h"

#include "model/x/scene.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_PLACED = 250000 /* Frames, and meshes. */
};

static bool has_room(x_scene *scene, const x_object *object, size_t placed) {
    return placed < MAX_PLACED || x_fail(&scene->file, object->values,
                                         "more than %d frames or meshes are placed", MAX_PLACED);
}

static int add_node(x_scene *scene, x_text name, int parent) {
    model *to = &scene->draft->model;
    to->nodes = reserve(to->nodes, &scene->node_capacity, to->node_count + 1, sizeof *to->nodes);
    to->nodes[to->node_count] = (model_node){x_copy(name), parent, GLMS_MAT4_IDENTITY_INIT};
    return (int)to->node_count++;
}

static void place_mesh(x_scene *scene, const x_object *mesh, int node) {
    model *to = &scene->draft->model;
    x_made *made = x_made_of(scene, mesh);
    if (made->first == MODEL_NONE) {
        made->first = (int)to->mesh_count;
        x_read_mesh(scene, mesh);
        made->count = (int)to->mesh_count - made->first;
    }
    for (int i = 0; i < made->count && has_room(scene, mesh, to->part_count); i++) {
        to->parts =
            reserve(to->parts, &scene->part_capacity, to->part_count + 1, sizeof *to->parts);
        to->parts[to->part_count++] = (model_part){node, made->first + i};
    }
}

static bool may_place_frame(x_scene *scene, const x_object *frame, int depth) {
    x_document *file = &scene->file;
    if (x_made_of(scene, frame)->under_way)
        return x_fail(file, frame->values, "references make Frame %.*s a child of itself",
                      (int)frame->name.length, frame->name.start);
    if (depth > X_MAX_DEPTH)
        return x_fail(file, frame->values, "frames are nested more than %d deep", X_MAX_DEPTH);
    return has_room(scene, frame, scene->draft->model.node_count) &&
           x_spend(file, frame->values, frame->name.length);
}

static void place_frame(x_scene *scene, const x_object *frame, int parent, int depth) {
    if (!may_place_frame(scene, frame, depth)) return;
    int node = add_node(scene, frame->name, parent);
    x_made *made = x_made_of(scene, frame);
    if (made->first == MODEL_NONE) made->first = node;
    made->under_way = true;
    for (x_walk walk = x_children(&scene->file, frame); x_next(&walk);) {
        if (walk.child->kind == X_FRAME) place_frame(scene, walk.child, node, depth + 1);
        if (walk.child->kind == X_MESH) place_mesh(scene, walk.child, node);
        if (walk.child->kind != X_MATRIX) continue;
        x_values values = x_values_of(&scene->file, walk.child);
        if (x_has_number(&values)) scene->draft->model.nodes[node].local = x_matrix(&values);
    }
    made->under_way = false;
}

/* The oldest files define a frame inside the animation that moves it. */
static bool is_root(const x_document *file, const x_object *object) {
    if (object->kind != X_FRAME && object->kind != X_MESH) return false;
    x_kind holder = file->objects[object->parent].kind;
    return holder == X_FILE || holder == X_ANIMATION;
}

static void place_roots(x_scene *scene) {
    x_document *file = &scene->file;
    const x_object *end = file->objects + file->object_count;
    int origin = add_node(scene, (x_text){0}, MODEL_NONE);
    for (const x_object *object = file->objects; object < end && !file->failed; object++) {
        if (!is_root(file, object) || object->referenced) continue;
        if (object->kind == X_FRAME)
            place_frame(scene, object, MODEL_NONE, 1);
        else
            place_mesh(scene, object, origin);
    }
    /* A frame that is still not placed is reached only from a cycle, which this reports. */
    for (const x_object *object = file->objects; object < end && !file->failed; object++)
        if (is_root(file, object) && object->kind == X_FRAME &&
            x_made_of(scene, object)->first == MODEL_NONE)
            place_frame(scene, object, MODEL_NONE, 1);
}

static void point_bones_at_nodes(x_scene *scene) {
    model *to = &scene->draft->model;
    for (size_t i = 0; i < to->mesh_count; i++) {
        for (size_t j = 0; j < to->meshes[i].bone_count; j++) {
            int *node = &to->meshes[i].bones[j].node;
            if (*node != MODEL_NONE) *node = scene->made[*node].first;
        }
    }
}

static bool has_signature(const model_source *source) {
    return strncasecmp(source->bytes, "xof ", 4) == 0;
}

bool is_x_file(const model_source *source) {
    const char *extension = strrchr(source->path, '.');
    return has_signature(source) || (extension && strcasecmp(extension, ".x") == 0);
}

bool read_x(model_source *source, model_options options, model_draft *draft, problem *why) {
    source_drop_start(source, strspn(source->bytes, " \t\r\n"));
    if (!has_signature(source))
        return problem_set(why, "it does not begin with \"xof \" in ASCII or UTF-8, as a DirectX "
                                ".x file must");
    x_scene scene = {.draft = draft};
    bool opened = x_document_open(&scene.file, source, why);
    if (opened) {
        scene.made = allocate(scene.file.object_count, sizeof *scene.made);
        for (size_t i = 0; i < scene.file.object_count; i++) scene.made[i].first = MODEL_NONE;
        place_roots(&scene);
        point_bones_at_nodes(&scene);
        if (!options.skip_clips) x_read_clips(&scene);
    }
    free(scene.made);
    x_document_close(&scene.file);
    return opened && !scene.file.failed;
}
