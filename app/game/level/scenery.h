/* How a level looks: its objects, each fading while it hides the subject, and its movers. */
#pragma once
#include "game/level/level.h"
#include "game/scene.h"
#include "model/builtin/builtin.h"

typedef struct scenery {
    const render_model *still, *movers[BUILTIN_MOVER_COUNT];
    float *fades; /* For each of the level's objects. */
    double time;  /* The scene's, when they were last brought up to date. */
} scenery;

void scenery_open(scenery *self, const level *place, scene *owner);
/* Accepts zeros. */
void scenery_close(scenery *self);

/* Moves the fades on to the owner's time, going by its camera's last view. */
void scenery_fade(scenery *self, const level *place, const scene *owner);
void scenery_draw(const scenery *self, const level *place, draw_list *list);
