/* An audit: bots play a level, or a track is replayed in it, and every frame is judged. */
#pragma once
#include "game/audit/bots/survey.h"
#include "game/audit/trial.h"
#include "game/level/level.h"

#include <stdatomic.h>

#define AUDIT_SPELL_SECONDS 0.5

typedef struct audit_plan {
    const level *place;
    jib_camera camera;
    double aspect;      /* 0 for the track's own, or 16:9. */
    const track *given; /* NULL for bots. */
    /* Bots keep to what can be walked to from there; NULL for all but the roofs. */
    const jib_pos *from;
    uint32_t seed;
    double minutes; /* 0 to suit the floor's size. */
} audit_plan;

/* AUDIT_SPELL_SECONDS of one walk. */
typedef struct spell {
    double time; /* Seconds from the start of the audit, with the walks laid end to end. */
    float distance, least_distance, spring_distance, wanted_distance;
    double severity;
    trouble worst;
    size_t walk, row; /* Where that was. */
    jib_pos feet;
} spell;

/* One bot's play, or the given track. */
typedef struct walk {
    tally camera, spring;
    spell *spells;
    size_t spell_count;
} walk;

/* What happened on one cell of floor. Whole numbers add up the same in any order. */
typedef struct footfall {
    atomic_uint frames;
    atomic_uint arm;      /* The frames' percentages of the wanted distance, summed. */
    atomic_uint troubles; /* A bit for each that was met. */
} footfall;

/* It points into itself, so it cannot be moved. */
typedef struct audit {
    audit_plan plan;
    facet_tree solid, opaque;
    jib_mesh *underfoot; /* All that stops a bot, in one mesh, which is quicker than the level's. */
    trial_rules rules;
    survey floor;
    size_t frames; /* That bots play, in all. */

    walk *walks;
    size_t walk_count;
    footfall *footfalls; /* For each cell of the floor's map. */
    tally camera, spring;
    double coverage; /* The share of the floor that was passed within a metre. */
} audit;

/* Uses every core, and gives the same result on any number. False where bots find no floor. Free
 * it whether or not this succeeds. */
bool audit_run(audit *self, const audit_plan *plan, problem *why);
void audit_free(audit *self);

/* The track of one walk. A bot plays it again into `scratch`, which the caller frees. */
const track *audit_track(const audit *self, size_t index, track *scratch);

/* Mean distance of the camera as a share of that wanted, within a metre of `cell`; NaN where
 * nobody came so near. */
double audit_arm_near(const audit *self, int cell);
