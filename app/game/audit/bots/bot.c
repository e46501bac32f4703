#include "game/audit/bots/bot.h"

#include "game/audit/bots/errands.h"
#include "game/audit/bots/gaze.h"
#include "game/audit/bots/legs.h"
#include "game/character/character.h"
#include "support/memory.h"

static const float frame_time = 1.0f / BOT_FRAME_RATE;
static const float patience = 2.5f;   /* Metres that it tries to run for one waypoint. */
static const float storey = 2;        /* A waypoint this far overhead is out of reach. */
static const float hop_interval = 15; /* Mean seconds of open floor between hops. */

typedef struct bot {
    const survey *floor;
    jib_world world;
    GRand *dice;
    legs body;
    gaze gaze;
    errands errands;
    int cell;
    bool teleported;
    track played; /* Its capacity is the number of frames to play. */
} bot;

static bool is_finished(const bot *self) {
    return self->played.count == self->played.capacity;
}

/* To what a file holds, so that a replay is the same to the bit. */
static double as_written(double value) {
    return round(value * 1e6) / 1e6;
}

static void record(bot *self) {
    double *row = self->played.rows[self->played.count].value;
    for (int i = 0; i < TRACK_COLUMN_COUNT; i++) row[i] = NAN;
    row[TRACK_TIME] = as_written((double)self->played.count++ / BOT_FRAME_RATE);
    row[TRACK_X] = as_written(self->body.feet.x);
    row[TRACK_Y] = as_written(self->body.feet.y);
    row[TRACK_Z] = as_written(self->body.feet.z);
    row[TRACK_YAW] = as_written(self->gaze.yaw / DEGREE);
    row[TRACK_PITCH] = as_written(self->gaze.pitch / DEGREE);
    row[TRACK_HEADING] = as_written(self->body.heading / DEGREE);
    row[TRACK_GROUNDED] = !self->body.hopping;
    row[TRACK_TELEPORT] = self->teleported;
    self->teleported = false;
}

static void play_frame(bot *self, vec3s velocity) {
    const floor_cell *under = &self->floor->map.cells[self->cell];
    bool open = under->room > FLOOR_SPACING &&
                distance_between(under->feet, self->body.ground) < FLOOR_SPACING;
    bool hop = under->room > 1 && g_rand_double(self->dice) < frame_time / hop_interval;
    legs_move(&self->body, self->world, (stride){velocity, open, hop}, frame_time);
    gaze_update(&self->gaze, self->dice, self->body.velocity, frame_time);
    record(self);
    int cell = floor_map_find(&self->floor->map, self->body.ground);
    if (cell == FLOOR_NONE || cell == self->cell || self->floor->ranks[cell] == FLOOR_NONE) return;
    self->cell = cell;
    errands_tick_off(&self->errands, cell);
}

static void put_at(bot *self, int cell) {
    jib_pos feet = self->floor->map.cells[cell].feet;
    self->body = (legs){.ground = feet, .feet = feet};
    self->cell = cell;
    self->teleported = self->played.count > 0;
    errands_tick_off(&self->errands, cell);
    play_frame(self, glms_vec3_zero());
}

/* The cell's middle, or as near to a wall beside it as the body gets. It keeps off drops. */
static jib_pos waypoint(const bot *self, int index, bool by_walls) {
    const floor_cell *cell = &self->floor->map.cells[index];
    for (int side = 0; by_walls && side < FLOOR_SIDES; side++) {
        vec3s way = floor_sides[side];
        jib_hit wall;
        if (cell->links[side] == FLOOR_NONE && body_sweep(self->world, cell->feet, way, &wall))
            return moved_by(cell->feet, glms_vec3_scale_as(way, wall.distance + 0.05f));
    }
    return cell->feet;
}

static bool run_to(bot *self, jib_pos goal, float within, float speed) {
    for (int frames = 0; !is_finished(self); frames++) {
        vec3s way = offset_between(self->body.ground, goal);
        if (glms_vec3_norm(flattened(way)) < within) return way.y < storey;
        if ((float)frames * frame_time * speed > patience || way.y > storey) return false;
        play_frame(self, glms_vec3_scale_as(flattened(way), speed));
    }
    return true;
}

/* Returns whether it got there. It rounds corners, except where the way is narrow. */
static bool run_errand(bot *self, const errand *way, bool by_walls) {
    float speed = g_rand_double(self->dice) < 0.12
                      ? CHARACTER_WALK_SPEED
                      : CHARACTER_RUN_SPEED * (float)g_rand_double_range(self->dice, 0.7, 1.2);
    const floor_cell *cells = self->floor->map.cells;
    for (int i = 1; i < way->count; i++) {
        const floor_cell *last = &cells[way->cells[i - 1]], *next = &cells[way->cells[i]];
        float within = next->room > FLOOR_SPACING ? 0.9f : 0.45f;
        if (run_to(self, waypoint(self, way->cells[i], by_walls), within, speed)) continue;
        /* It cut a corner and caught on it, so it goes by the grid. */
        if (!run_to(self, last->feet, 0.1f, speed / 2) ||
            !run_to(self, next->feet, 0.1f, speed / 2))
            return false;
    }
    return true;
}

static void pause_to_look(bot *self) {
    int frames = g_rand_int_range(self->dice, BOT_FRAME_RATE / 4, 3 * BOT_FRAME_RATE / 2);
    while (frames-- > 0 && !is_finished(self)) play_frame(self, glms_vec3_zero());
}

static void play_errand(bot *self) {
    bool by_walls = g_rand_double(self->dice) < 0.45;
    errand way = errands_plan(&self->errands, self->cell, by_walls, self->dice);
    if (!way.count) {
        put_at(self, errands_owed(&self->errands));
        return;
    }
    size_t frames_before = self->played.count;
    int goal = way.cells[way.count - 1];
    bool arrived = run_errand(self, &way, by_walls);
    errands_tick_off(&self->errands, goal);
    if (is_finished(self)) return;
    if (!arrived)
        put_at(self, goal);
    else if (self->played.count == frames_before || g_rand_double(self->dice) < 0.12)
        pause_to_look(self);
}

track bot_play(const survey *floor, jib_world world, bot_orders orders) {
    size_t first = survey_patch_start(floor, orders.number, orders.bot_count);
    size_t end = MAX(survey_patch_start(floor, orders.number + 1, orders.bot_count), first + 1);
    const guint32 seeds[] = {orders.seed, (guint32)orders.number};
    bot self = {
        .floor = floor,
        .world = world,
        .dice = g_rand_new_with_seed_array(seeds, COUNT_OF(seeds)),
        .gaze = {.mouse = orders.number % 2, .pitch = -0.25},
        .errands = errands_start(floor, first, end),
        .played = {.rows = allocate(orders.frames, sizeof(track_row)), .capacity = orders.frames}};
    self.gaze.yaw = g_rand_double_range(self.dice, -M_PI, M_PI);
    put_at(&self, floor->cells[g_rand_int_range(self.dice, (int)first, (int)end)]);
    while (!is_finished(&self)) play_errand(&self);
    errands_free(&self.errands);
    g_rand_free(self.dice);
    return self.played;
}
