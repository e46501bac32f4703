/* A model as the rest of the program sees it, whatever made it: right-handed, in the file's units,
 * with counter-clockwise front faces. It owns all that it points to, each array from malloc. */
#pragma once
#include <cglm/struct.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MODEL_NONE = -1,
    MODEL_WEIGHTS = 4,
    MODEL_MAX_BONES = UINT16_MAX /* In one mesh. */
};

typedef struct model_vertex {
    vec3s position;
    vec3s normal;                  /* Unit length. */
    vec2s uv;                      /* (0, 0) is the image's top left. */
    uint8_t color[4];              /* sRGB and alpha; multiplies the material's. */
    uint16_t bones[MODEL_WEIGHTS]; /* Into the mesh's bones. */
    float weights[MODEL_WEIGHTS];  /* They add up to 1 in a mesh with bones. */
} model_vertex;

typedef struct model_bone {
    int node;
    mat4s inverse_bind; /* The node's world matrix times this takes a vertex to model space. */
} model_bone;

/* Triangles that share a material. */
typedef struct model_mesh {
    model_vertex *vertices;
    size_t vertex_count;
    uint32_t *indices;
    size_t triangle_count;
    model_bone *bones; /* None in a rigid mesh. */
    size_t bone_count;
    int material; /* Always a valid index. */
} model_mesh;

/* One use of a mesh. A rigid mesh moves with the node; a skinned one only with its bones. Where a
 * node mirrors a rigid mesh, its front faces run clockwise once placed. */
typedef struct model_part {
    int node, mesh;
} model_part;

typedef struct model_transform {
    vec3s position;
    versors rotation;
    vec3s scale;
} model_transform;

/* A parent always comes before its children. */
typedef struct model_node {
    char *name;
    int parent;  /* MODEL_NONE for a root. */
    mat4s local; /* At rest. */
} model_node;

typedef enum model_pixels {
    MODEL_RGBA8,
    MODEL_DXT1,
    MODEL_DXT3,
    MODEL_DXT5
} model_pixels;

/* sRGB, top row first, largest mip level only. */
typedef struct model_texture {
    char *name; /* The path at which it was found, or a label where it is embedded. */
    int width, height;
    model_pixels format;
    uint8_t *data;
    size_t size;
} model_texture;

typedef enum model_alpha {
    MODEL_OPAQUE,
    MODEL_CUTOUT, /* Drawn where alpha reaches the cutoff. */
    MODEL_TRANSLUCENT
} model_alpha;

typedef struct model_material {
    vec4s color;    /* Linear; multiplies the texture. */
    vec3s emissive; /* Linear. */
    int texture;    /* Or MODEL_NONE. */
    model_alpha alpha;
    float cutoff;
    bool alpha_stated; /* The file says outright that it is not opaque, as only glTF can. */
} model_material;

typedef struct model_key {
    float time;  /* Seconds from the clip's start, rising. Two at one time make a step. */
    vec4s value; /* x, y, z, and w for a rotation. */
} model_key;

typedef struct model_keys {
    model_key *keys;
    size_t count; /* With none, the node keeps that part of its rest transform. */
} model_keys;

typedef struct model_channel {
    int node;
    model_keys position, rotation, scale;
} model_channel;

typedef struct model_clip {
    char *name;
    float seconds; /* May be 0. */
    model_channel *channels;
    size_t channel_count;
} model_clip;

typedef struct model {
    model_node *nodes;
    size_t node_count;
    model_mesh *meshes;
    size_t mesh_count;
    model_part *parts;
    size_t part_count;
    model_material *materials;
    size_t material_count;
    model_texture *textures;
    size_t texture_count;
    model_clip *clips;
    size_t clip_count;
    char **missing_textures; /* As the file names them, each once. */
    size_t missing_texture_count;
    char **warnings; /* What else may make it look wrong, as lines for the user. */
    size_t warning_count;
    char **files; /* Each that was read for it: its own, buffers, material libraries and images. */
    size_t file_count;
    vec3s up;                /* The axis that the file says is up; zero where it does not say. */
    float units_per_metre;   /* As the file says; 0 where it does not. */
    float assumed_tick_rate; /* Key times to the second, where the file does not say; else 0. */
} model;

/* Frees all that `subject` owns, and leaves it empty. */
void model_free(model *subject);
void model_channel_free(model_channel *channel);

/* Adds a line to the warnings, which take it over. */
void model_warn(model *subject, char *line);
void model_note_file(model *subject, const char *path);

/* Puts the whole model, clips included, under a new root node. `transform` must not mirror. It
 * leaves `up` and `units_per_metre` as the file gave them. Make poses afterwards. */
void model_apply_transform(model *subject, mat4s transform);
