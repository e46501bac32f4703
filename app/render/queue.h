/* Turns items into the draw calls that a frustum can see, sorts them, and issues them. */
#pragma once
#include "render/shaders.h"
#include "render/upload.h"

typedef struct draw {
    const render_item *item;
    const uploaded_mesh *mesh;
    const chunk *piece;
    mat4s placement; /* To offsets from the queue's origin, after any skinning. */
    bounds box;      /* In those offsets. */
    GLint first_bone;
    bool blended;
    float order;
} draw;

typedef struct queue {
    jib_pos origin;
    jib_frustum seen;
    draw *draws;
    size_t count, capacity;
    mat4s *palette; /* The bones of every skinned draw. */
    size_t bone_count, bone_capacity;
    GLuint palette_buffer;
} queue;

void queue_open(queue *self);
void queue_close(queue *self);

/* Empties the queue. `seen` is in offsets from `origin`. */
void queue_start(queue *self, jib_pos origin, jib_frustum seen);
void queue_add(queue *self, const render_item *item);
/* Sends the bones to OpenGL. Call it after the last add and before the first draw. */
void queue_finish(queue *self);
/* Puts solid draws first, near to far, and then blended ones, far to near. */
void queue_sort(queue *self, vec3s forward);

/* Selects the program, with `features` and those that the mesh needs, and sets the material. */
const shader *draw_prepare(const draw *call, shaders *programs, unsigned features);
void draw_issue(const draw *call);
