/* The sun's shadow map, round a view's pivot. It moves in whole texels, so edges do not shimmer.
 * Items with no pose are kept in a second map until one of them changes, so that in most frames
 * only the characters are drawn. */
#pragma once
#include "render/queue.h"

/* What an unposed item's shadow depends on. */
typedef struct caster {
    uint64_t serial;
    jib_pos position;
    mat4s transform;
    size_t first_part, part_count;
} caster;

typedef struct shadows {
    GLsizei size;      /* In texels. */
    GLuint still, all; /* Framebuffers. */
    GLuint meter;      /* A framebuffer of one float. */
    jib_pos centre;
    caster *casters; /* What `still` shows. */
    size_t caster_count, caster_capacity;
    bool drawn;
    bounds stale; /* In clip space: where `all` differs from `still`. */
} shadows;

/* Toward the sun; unit length. */
extern const vec3s sun_direction;

void shadows_open(shadows *self, const device *target);
void shadows_close(shadows *self);

/* Draws the map for `pass` by way of `work`, and fills in the shadow's part of `uniforms`. */
void shadows_draw(shadows *self, const device *target, shaders *programs, queue *work,
                  const render_pass *pass, pass_uniforms *uniforms);

/* Sets `shelter` in the uniforms that OpenGL already has, from the map just drawn. */
void shadows_measure_shelter(const shadows *self, const device *target, shaders *programs);
