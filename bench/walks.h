/* A bot's play on a level, as frames for a camera and as arms for a peer to sweep. */
#pragma once
#include "levels.h"

#include <jib/jib.h>

typedef struct footstep {
    jib_pos feet;
    jib_vec2 turn;
} footstep;

typedef struct bench_walk {
    jib_mesh *mesh;
    footstep *steps;
    jib_sweep *arms; /* From the head to where the default camera would be in empty space. */
    size_t count;
} bench_walk;

/* The audit's bots, with sticks and mice, in stretches of 20 s all over the level, roofs included.
 */
bench_walk walk_level(const bench_level *level, size_t count);
void walk_free(bench_walk *walk);

/* Each stretch starts with a teleport. */
enum {
    WALK_STRETCH = 1200
};

/* Changes only what differs from one frame of the walk to the next. */
static inline void walk_to(const bench_walk *walk, size_t index, jib_frame *frame) {
    frame->subject.position = walk->steps[index].feet;
    frame->subject.teleported = index % WALK_STRETCH == 0;
    frame->turn = walk->steps[index].turn;
}

static inline jib_frame walk_frame(const bench_walk *walk, size_t index, jib_world world) {
    jib_frame frame = {.dt = 1.0f / 60, .aspect = 16.0f / 9, .world = world};
    walk_to(walk, index, &frame);
    return frame;
}

jib_camera camera_from(jib_camera_def def);
