/* Plays a scene's tour, and judges its views with the audit's geometry, not the library's. */
#pragma once
#include "game/audit/exact/facet_tree.h"
#include "program/player.h"

typedef struct tour_judge {
    facet_tree solid;
    jib_view last;
    int frames, cuts;             /* The first frame is not counted as a cut. */
    double fastest, fastest_turn; /* Metres and degrees a second, cuts aside. */
} tour_judge;

tour_judge tour_judge_of(const model_geometry *solid);
void tour_judge_free(tour_judge *self);

/* Fails the test where the view clips, or has come through a wall without a cut. */
void tour_judge_view(tour_judge *self, const jib_view *view, float dt);

/* One frame of the tour, judged. */
void tour_frame(tour_judge *self, scene *played, float dt, float aspect);

/* Worked out from the view's axes and field of view alone. */
bool view_shows(const jib_view *view, jib_pos place);
