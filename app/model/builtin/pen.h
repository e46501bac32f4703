/* A pen adds triangles to a model. It is a small value that says where they go and how they look:
 * each pen_* function returns a changed copy, so nothing has to be put back afterwards. */
#pragma once
#include "model/model.h"

enum {
    WORKSHOP_MATERIALS = 16,
    WORKSHOP_LAMPS = 32
};

/* A model being built, with one mesh for each material. */
typedef struct workshop {
    model *model;
    struct {
        size_t vertex_room, index_room;
        float tile;
    } meshes[WORKSHOP_MATERIALS];
    vec3s lamps[WORKSHOP_LAMPS];
    int lamp_count;
} workshop;

/* Bones one below another in the pen's frame. A vertex follows the bone at its height, and within
 * `blend` of a joint shares itself between the two. */
typedef struct skin {
    int count;
    int bones[MODEL_WEIGHTS];
    float joints[MODEL_WEIGHTS - 1]; /* Heights, falling. */
    float blend;
} skin;

typedef struct pen {
    workshop *shop;
    mat4s frame;
    int material;
    uint32_t color; /* sRGB, as 0xRRGGBB. */
    skin skin;      /* No bones in a rigid model. */
} pen;

static inline vec3s xyz(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

static inline vec2s xy(float x, float y) {
    return (vec2s){{x, y}};
}

/* Empties `subject`, gives it a root node, and returns a white pen at its origin. */
pen workshop_open(workshop *shop, model *subject, const char *name);

/* The same, with a first material that shows only the pen's colour. */
pen workshop_open_painted(workshop *shop, model *subject, const char *name);

/* Adds the next material, whose texture repeats every `tile` metres. */
void workshop_add_material(workshop *shop, model_material material, float tile);

pen pen_at(pen p, float x, float y, float z);
pen pen_scale(pen p, float x, float y, float z); /* A negative scale mirrors. */
pen pen_turn(pen p, float degrees);              /* About Y. */
pen pen_tip(pen p, float degrees);               /* About X. */
pen pen_roll(pen p, float degrees);              /* About Z. */
pen pen_with(pen p, int material, uint32_t color);
pen pen_color(pen p, uint32_t color);
pen pen_skin(pen p, skin bones);
pen pen_fixed_to(pen p, int bone);

/* Adds a vertex given in the pen's frame, and returns its index. */
uint32_t pen_vertex(const pen *p, vec3s position, vec3s normal, vec2s uv);

/* The same, textured as a wall or floor is: level courses that run on from shape to shape. */
uint32_t pen_flat_vertex(const pen *p, vec3s position, vec3s normal);

/* Counter-clockwise from outside. One with no area is left out. */
void pen_triangle(const pen *p, uint32_t a, uint32_t b, uint32_t c);

/* Joins the vertices from `first` on, in rows of columns + 1. From outside, rows run to the right
 * and follow one another upward. */
void pen_grid(const pen *p, uint32_t first, int columns, int rows);

uint32_t pen_next_vertex(const pen *p);

/* Notes a source of baked light at the pen's origin. */
void pen_light(pen p);

/* `from` at 0, `to` at 1. */
uint32_t color_mix(uint32_t from, uint32_t to, float share);
