#include "game/audit/audit.h"

#include "game/audit/bots/bot.h"
#include "game/character/body.h"
#include "game/level/start.h"
#include "support/memory.h"
#include "support/progress.h"

#include <glib.h>
#include <pthread.h>
#include <sched.h>

enum {
    FRAMES_IN_A_WALK = 60 * BOT_FRAME_RATE,
    LEAST_MINUTES = 30,
    MOST_MINUTES = 240,
    AREA_IN_A_MINUTE = 120 /* Square metres of open ground that a bot covers in good time. */
};

typedef struct crew {
    audit *work;
    atomic_size_t taken, finished;
} crew;

const track *audit_track(const audit *self, size_t index, track *scratch) {
    *scratch = (track){0};
    if (self->plan.given) return self->plan.given;
    size_t count = self->walk_count;
    size_t frames = self->frames * (index + 1) / count - self->frames * index / count;
    *scratch = bot_play(&self->floor, jib_mesh_world(self->underfoot),
                        (bot_orders){self->plan.seed, index, count, frames});
    return scratch;
}

/* Feet against a wall or in the air are over no cell, and count for the last one. */
static void note_footfall(audit *self, int *cell, jib_pos feet, const tally *frame) {
    int under = floor_map_find(&self->floor.map, feet);
    if (under != FLOOR_NONE) *cell = under;
    if (*cell == FLOOR_NONE || distance_between(self->floor.map.cells[*cell].feet, feet) > 2)
        return;
    footfall *there = &self->footfalls[*cell];
    there->frames++;
    there->arm += (unsigned)(100 * fmin(frame->amounts[FIGURE_ARM], 1));
    trouble met = worst_trouble(frame);
    if (met) there->troubles |= 1u << met;
}

static void add_to_spell(spell *self, size_t frames, const trial_frame *frame, size_t row,
                         jib_pos feet) {
    float wanted = (float)frame->wanted_distance, weight = 1 / (float)frames;
    float distance = (float)frame->camera.amounts[FIGURE_ARM] * wanted;
    float spring = (float)frame->spring.amounts[FIGURE_ARM] * wanted;
    self->distance += (distance - self->distance) * weight;
    self->spring_distance += (spring - self->spring_distance) * weight;
    self->least_distance = fminf(self->least_distance, distance);
    self->wanted_distance = fmaxf(self->wanted_distance, wanted);

    trouble met = worst_trouble(&frame->camera);
    self->severity += trouble_rows[met].weight * (1 + frame->camera.amounts[FIGURE_TRAVEL]);
    if (met <= self->worst) return;
    self->worst = met;
    self->row = row;
    self->feet = feet;
}

static walk judge_walk(audit *self, size_t index) {
    track scratch;
    const track *played = audit_track(self, index, &scratch);
    trial test = trial_start(&self->rules);
    walk result = {0};
    size_t capacity = 0, frames_in_spell = 0;
    int cell = FLOOR_NONE;
    spell *current = NULL;
    for (size_t row = 0; row < played->count; row++) {
        double time = track_elapsed(played, row);
        if (!current || time >= current->time + AUDIT_SPELL_SECONDS) {
            result.spells = reserve(result.spells, &capacity, ++result.spell_count, sizeof(spell));
            current = &result.spells[result.spell_count - 1];
            *current = (spell){.time = time, .least_distance = INFINITY, .walk = index};
            frames_in_spell = 0;
        }
        const double *values = played->rows[row].value;
        jib_pos feet = {values[TRACK_X], values[TRACK_Y], values[TRACK_Z]};
        trial_frame frame = trial_play(&test, played, row);
        tally_add(&result.camera, &frame.camera);
        tally_add(&result.spring, &frame.spring);
        add_to_spell(current, ++frames_in_spell, &frame, row, feet);
        note_footfall(self, &cell, feet, &frame.camera);
    }
    track_free(&scratch);
    return result;
}

static bool judge_next_walk(crew *team) {
    size_t index = team->taken++;
    if (index >= team->work->walk_count) return false;
    team->work->walks[index] = judge_walk(team->work, index);
    team->finished++;
    return true;
}

static void *help(void *team) {
    while (judge_next_walk(team)) continue;
    return NULL;
}

static void judge_walks(audit *self, progress *shown) {
    cpu_set_t cores;
    size_t wanted = (size_t)(sched_getaffinity(0, sizeof cores, &cores) ? 1 : CPU_COUNT(&cores));
    pthread_t *helpers = allocate(wanted, sizeof *helpers);
    crew team = {.work = self};
    size_t count = 0;
    while (count + 1 < MIN(wanted, self->walk_count) &&
           !pthread_create(&helpers[count], NULL, help, &team))
        count++;
    while (judge_next_walk(&team))
        progress_share(shown, (double)team.finished / (double)self->walk_count);
    while (count) pthread_join(helpers[--count], NULL);
    free(helpers);
}

double audit_arm_near(const audit *self, int cell) {
    int nearby[SURVEY_MAX_NEARBY];
    double frames = 0, arm = 0;
    for (int i = survey_nearby(&self->floor, cell, nearby) - 1; i >= 0; i--) {
        frames += self->footfalls[nearby[i]].frames;
        arm += self->footfalls[nearby[i]].arm;
    }
    return frames > 0 ? arm / frames / 100 : NAN;
}

static void sum_up(audit *self) {
    for (walk *one = self->walks; one < self->walks + self->walk_count; one++) {
        for (size_t i = 0; i < one->spell_count; i++) one->spells[i].time += self->camera.seconds;
        tally_add(&self->camera, &one->camera);
        tally_add(&self->spring, &one->spring);
    }
    double covered = 0;
    for (size_t i = 0; i < self->floor.count; i++)
        covered += !isnan(audit_arm_near(self, self->floor.cells[i]));
    self->coverage = covered > 0 ? covered / (double)self->floor.count : 0;
}

static void plan_walks(audit *self) {
    double effort = (double)self->floor.effort_before[self->floor.count];
    double minutes = ceil(effort * SURVEY_CELL_AREA / AREA_IN_A_MINUTE);
    minutes = CLAMP(minutes, LEAST_MINUTES, MOST_MINUTES);
    if (self->plan.minutes > 0) minutes = self->plan.minutes;
    self->frames = (size_t)ceil(minutes * 60 * BOT_FRAME_RATE);
    self->walk_count = self->plan.given ? 1 : (self->frames - 1) / FRAMES_IN_A_WALK + 1;
    self->walks = allocate(self->walk_count, sizeof *self->walks);
}

/* Glass blocks the eye and not the sight. */
static obstacles gather_obstacles(audit *self) {
    model_geometry blocking = self->plan.place->solid;
    self->solid = facet_tree_build(&blocking);
    if (self->plan.place->opaque_count == blocking.triangle_count)
        return (obstacles){&self->solid, &self->solid};
    blocking.triangle_count = self->plan.place->opaque_count;
    self->opaque = facet_tree_build(&blocking);
    return (obstacles){&self->solid, &self->opaque};
}

/* A given track may go anywhere, so its map keeps the roofs. */
static survey survey_floor(const audit *self) {
    survey_scope scope = {.only_from = self->plan.from};
    start_point start;
    problem no_start;
    if (!self->plan.from && !self->plan.given &&
        level_find_start(self->plan.place, &start, &no_start))
        scope.start = &start.feet;
    return survey_level(jib_mesh_world(self->underfoot), &self->solid, scope);
}

static bool prepare(audit *self, problem *why) {
    const audit_plan *plan = &self->plan;
    const level *site = plan->place;
    self->rules = (trial_rules){plan->camera, site->world, gather_obstacles(self), plan->aspect};
    jib_error error;
    self->underfoot = jib_mesh_create(&(jib_mesh_def){.positions = site->solid.positions,
                                                      .vertex_count = site->solid.vertex_count,
                                                      .indices = site->solid.indices,
                                                      .triangle_count = site->solid.triangle_count},
                                      &error);
    if (!self->underfoot) return problem_set(why, "%s: %s", site->name, error.message);
    self->floor = survey_floor(self);
    if (!self->floor.count && !plan->given)
        return problem_set(why,
                           "%s: no floor of %g square metres with room for a person %g m tall%s; "
                           "does it need --level-scale or --level-up?",
                           site->name, SURVEY_LEAST_REGION * SURVEY_CELL_AREA, BODY_HEIGHT,
                           plan->from ? " at --from" : "");
    self->footfalls = allocate(self->floor.map.count, sizeof *self->footfalls);
    plan_walks(self);
    return true;
}

bool audit_run(audit *self, const audit_plan *plan, problem *why) {
    *self = (audit){.plan = *plan};
    progress *shown = progress_start(plan->place->name, "mapping");
    bool ready = prepare(self, why);
    if (ready) {
        progress_stage(shown, "playing");
        judge_walks(self, shown);
        sum_up(self);
    }
    progress_end(shown);
    return ready;
}

void audit_free(audit *self) {
    for (size_t i = 0; i < self->walk_count; i++) free(self->walks[i].spells);
    free(self->walks);
    free(self->footfalls);
    survey_free(&self->floor);
    jib_mesh_destroy(self->underfoot);
    facet_tree_free(&self->solid);
    facet_tree_free(&self->opaque);
}
