/* What a reader makes of a file, before the finishing that every format shares. It is a model but
 * for these liberties, which model_finish takes away:
 * - a normal may have any length, and is zero where the file has none;
 * - weights need not add up to 1, a vertex may have none, and a bone's node may be MODEL_NONE;
 * - a mesh's material and a channel's node may be MODEL_NONE, and a mesh may have no triangles;
 * - a clip's name may be empty, and its keys out of order;
 * - a material's texture is an index into `images`, and the model has no textures yet;
 * - numbers may not be finite, and a triangle's indices may be out of range.
 * Every other index is the reader's to check. */
#pragma once
#include "model/load.h"

enum {
    DRAFT_MAX_FILE_SIZE = 1 << 30,
    DRAFT_MAX_IMAGES = 4096,
    /* With a mesh counted once for each use: instancing lets a small file ask for any number. */
    DRAFT_MAX_TRIANGLES = 20000000,
    DRAFT_MAX_VERTICES = 3 * DRAFT_MAX_TRIANGLES
};

typedef struct draft_image {
    char *name;        /* As the file gives it. */
    uint8_t *embedded; /* An image file's bytes; NULL where the name is a path to look for. */
    size_t size;
    int width, height; /* Set only where `embedded` is plain RGBA. */
} draft_image;

typedef struct model_draft {
    model model;
    draft_image *images;
    size_t image_count, image_capacity;
    bool states_alpha;    /* Its cutouts are meant, and not a guess to be checked. */
    bool states_encoding; /* Its names are UTF-8, whatever the options say. */
} model_draft;

/* A whole model file. `bytes` is from malloc and ends with an extra 0; a reader may replace it. */
typedef struct model_source {
    const char *path;
    char *bytes;
    size_t size;
} model_source;

/* On failure `why` has the cause without the file's name, and the draft can still be freed. */
typedef bool model_reader(model_source *source, model_options options, model_draft *draft,
                          problem *why);

/* Removes the first `count` bytes. */
void source_drop_start(model_source *source, size_t count);

/* Frees the images, and not the model. */
void draft_free_images(model_draft *draft);

/* The index of the image of that name, which is added if it is new. A draft that comes to have
 * more than DRAFT_MAX_IMAGES is refused, so from then on any index will do. */
int draft_image_named(model_draft *draft, const char *name);

/* Keeps the MODEL_WEIGHTS largest. */
void draft_add_weight(model_vertex *vertex, uint16_t bone, float weight);

/* Light grey and opaque. */
model_material draft_plain_material(void);

/* For formats older than glTF: settles colour and alpha once the material has its texture. */
void draft_classic_surface(model_material *material, float opacity);

/* From 0 to 1, and clamped to that. */
uint8_t draft_color_byte(float channel);

/* Exporters write zeros for a colour or an alpha that the artist never painted. */
void draft_clear_unpainted_colors(model_vertex *vertices, size_t count);

/* Finds nodes by name. It borrows the model's nodes; free `sorted`. */
typedef struct node_names {
    const model_node *nodes;
    int *sorted;
    size_t count;
} node_names;

node_names node_names_of(const model *subject);

/* Or MODEL_NONE. A limb's mesh often has its bone's name, so of several it is the first that holds
 * no mesh, or else the first. */
int node_names_find(const node_names *names, const char *name);
