/* Small levels made of boxes, with exact judges that share nothing with the library's sweeps. */
#pragma once
#include <jib/jib.h>

typedef struct box {
    jib_pos low, high;
} box;

enum {
    MOST_BOXES = 64
};

typedef struct boxes {
    box all[MOST_BOXES];
    int count;
} boxes;

/* The level as a mesh. `conversion`, which may be NULL, takes it to other axes, after which it is
 * moved by `origin`. */
jib_mesh *boxes_mesh_in(const boxes *level, const jib_conversion *conversion, jib_pos origin);
jib_mesh *boxes_mesh(const boxes *level);

/* A closed hall, 16 m square and 3 m tall, with pillars, walls and beams where `seed` puts them.
 * The lanes at whole multiples of 4 m along X and Z, from -4 to 4, are free for a person. */
boxes boxes_hall(uint64_t seed);

/* Whether a box reaches between the eye and the near plane. */
bool boxes_clip(const boxes *level, const jib_view *view);
bool boxes_block(const boxes *level, jib_pos from, jib_pos to);
double boxes_clearance(const boxes *level, jib_pos point);

static inline jib_pos pos_along(jib_pos p, jib_vec3 direction, double distance) {
    return (jib_pos){p.x + direction.x * distance, p.y + direction.y * distance,
                     p.z + direction.z * distance};
}

double distance_between(jib_pos a, jib_pos b);
