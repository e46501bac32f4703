#include "game/audit/bots/errands.h"

#include "support/memory.h"

errands errands_start(const survey *floor, size_t first, size_t end) {
    return (errands){floor,
                     first,
                     end,
                     first,
                     allocate(end - first, sizeof(bool)),
                     allocate(floor->map.count, 1)};
}

void errands_free(errands *self) {
    free(self->done);
    free(self->steps);
}

static bool is_owed(const errands *self, int cell) {
    int rank = self->floor->ranks[cell];
    return rank >= (int)self->first && rank < (int)self->end &&
           !self->done[(size_t)rank - self->first];
}

void errands_tick_off(errands *self, int cell) {
    int nearby[SURVEY_MAX_NEARBY];
    for (int i = survey_nearby(self->floor, cell, nearby) - 1; i >= 0; i--)
        if (is_owed(self, nearby[i]))
            self->done[(size_t)self->floor->ranks[nearby[i]] - self->first] = true;
}

int errands_owed(errands *self) {
    while (self->next_owed < self->end && self->done[self->next_owed - self->first])
        self->next_owed++;
    return self->next_owed < self->end ? self->floor->cells[self->next_owed] : FLOOR_NONE;
}

/* Breadth first, until an owed cell lies `stride` steps away or more. Returns how many it reached,
 * and gives the last owed one. */
static int search(errands *self, int from, int stride, int *reached, int *goal) {
    int count = 1;
    reached[0] = from;
    self->steps[from] = 1;
    for (int i = 0; i < count && count + FLOOR_SIDES <= ERRAND_MAX_SEARCH; i++) {
        int steps = self->steps[reached[i]];
        if (i > 0 && is_owed(self, reached[i])) *goal = reached[i];
        if (steps > ERRAND_MAX_STEPS || (*goal != FLOOR_NONE && steps > stride)) break;
        for (int side = 0; side < FLOOR_SIDES; side++) {
            int next = self->floor->map.cells[reached[i]].links[side];
            if (next == FLOOR_NONE || self->steps[next]) continue;
            self->steps[next] = (uint8_t)(steps + 1);
            reached[count++] = next;
        }
    }
    return count;
}

/* Of the ways back that are equally short, takes one that passes owed floor, suits the bot's taste
 * for walls, and heads straight. */
static int step_back(const errands *self, int cell, int start, bool by_walls) {
    const floor_cell *cells = self->floor->map.cells;
    int best = start;
    float least = INFINITY;
    for (int side = 0; side < FLOOR_SIDES; side++) {
        int next = cells[cell].links[side];
        if (next == FLOOR_NONE || self->steps[next] != self->steps[cell] - 1) continue;
        float room = fminf(cells[next].room, by_walls ? 4 : 1.5f);
        float cost = distance_between(cells[next].feet, cells[start].feet) +
                     (by_walls ? room : -room) - (float)is_owed(self, next);
        if (cost >= least) continue;
        best = next;
        least = cost;
    }
    return best;
}

errand errands_plan(errands *self, int cell, bool by_walls, GRand *dice) {
    int reached[ERRAND_MAX_SEARCH], goal = FLOOR_NONE;
    int count = search(self, cell, g_rand_int_range(dice, 6, 20), reached, &goal);
    if (errands_owed(self) == FLOOR_NONE) goal = reached[g_rand_int_range(dice, count / 4, count)];

    errand way = {.count = goal == FLOOR_NONE ? 0 : self->steps[goal]};
    for (int i = way.count - 1; i >= 0; i--) {
        way.cells[i] = goal;
        goal = step_back(self, goal, cell, by_walls);
    }
    for (int i = 0; i < count; i++) self->steps[reached[i]] = 0;
    return way;
}
