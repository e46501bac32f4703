#include "game/audit/bots/reach.h"

#include "game/character/character.h"
#include "support/memory.h"

enum {
    LONGEST_LEAP = 6 /* Cells. */
};

static const float longest_fall = 50;

typedef struct flood {
    const floor_map *map;
    jib_world world;
    bool *reached;
    int *queue;
    size_t queued;
} flood;

static void arrive(flood *self, int cell) {
    if (cell == FLOOR_NONE || self->reached[cell]) return;
    self->reached[cell] = true;
    self->queue[self->queued++] = cell;
}

/* How much of `motion` the body has room for, in metres. */
static float room_for(jib_world world, jib_pos feet, vec3s motion) {
    jib_hit hit;
    return body_sweep(world, feet, motion, &hit) ? hit.distance : glms_vec3_norm(motion);
}

/* A jump is taken as straight up, across and down, which is a little more than the hero can do. */
static void leap(flood *self, jib_pos feet, vec3s side) {
    feet.y += room_for(self->world, feet, (vec3s){{0, CHARACTER_JUMP_HEIGHT, 0}}) - 0.01;
    float across = room_for(self->world, feet, glms_vec3_scale(side, LONGEST_LEAP));
    for (int cells = 1; (float)cells * FLOOR_SPACING <= across; cells++) {
        jib_pos above = moved_by(feet, glms_vec3_scale(side, (float)cells));
        ground below;
        if (body_find_ground(self->world, above, longest_fall, &below))
            arrive(self, floor_map_find(self->map, raised_by(above, below.rise)));
    }
}

bool *reach_from(const floor_map *map, jib_world world, jib_pos start) {
    flood self = {map, world, allocate(map->count, sizeof(bool)), allocate(map->count, sizeof(int)),
                  0};
    arrive(&self, floor_map_find(map, start));
    for (size_t i = 0; i < self.queued; i++) {
        const floor_cell *cell = &map->cells[self.queue[i]];
        for (int side = 0; side < FLOOR_SIDES; side++) {
            if (cell->links[side] == FLOOR_NONE)
                leap(&self, cell->feet, floor_sides[side]);
            else
                arrive(&self, cell->links[side]);
        }
    }
    free(self.queue);
    return self.reached;
}
