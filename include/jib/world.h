/* All that a camera asks of a level: one sphere sweep. Any physics engine can answer it, and so can
 * the built-in mesh. Everything here is in the game's own axes and units. */
#ifndef JIB_WORLD_H
#define JIB_WORLD_H

#include <jib/base.h>

JIB_BEGIN_C

/* The layers that a camera's default settings know. A game with layers of its own puts their bits
 * in the settings instead. */
enum {
    JIB_LAYER_SOLID = 1 << 0,       /* Blocks the eye and the sight of the subject. */
    JIB_LAYER_SEE_THROUGH = 1 << 1, /* Blocks only the eye: glass, railings. */
    JIB_LAYER_FOLIAGE = 1 << 2      /* Blocks nothing. */
};

/* A sphere that overlaps a surface by less than this share of its radius only touches it. */
#define JIB_SKIN 0.002f

typedef struct jib_sweep {
    jib_pos from;       /* The sphere's centre. */
    jib_vec3 direction; /* Unit length. */
    float distance;     /* How far it goes; 0 only asks whether it overlaps anything. */
    float radius;       /* 0 is a ray. */
    uint32_t layers;    /* Only objects on one of these layers count. */
    uint64_t ignore;    /* The id of an object to pass through, the subject's own; 0 for none. */
} jib_sweep;

typedef struct jib_hit {
    float distance;  /* How far the centre got; 0 where it started inside. */
    jib_vec3 normal; /* Unit length, from the surface toward the centre: also the way out. */
    float depth;     /* Where it started inside, how far along `normal` frees it; otherwise 0. */
    uint64_t id;     /* The game's name for the object. */
    uint32_t layers; /* The object's layers. Leaving them 0 only costs a sweep. */
} jib_hit;

/* Returns whether the sphere is stopped, and if so fills in `hit`. Both sides of a surface count.
 *  - A sphere that starts inside something reports the deepest overlap, whichever way it goes.
 *  - One that only touches a surface (JIB_SKIN) is free to move along it or away from it.
 *  - Otherwise the hit is the first contact. */
typedef bool jib_sweep_fn(const void *context, const jib_sweep *sweep, jib_hit *hit);

/* All zeros is empty space. It is borrowed for the length of one call, and never kept. */
typedef struct jib_world {
    jib_sweep_fn *sweep;
    const void *context;
} jib_world;

JIB_END_C
#endif
