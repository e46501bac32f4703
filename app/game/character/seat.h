/* Where a rider sits on any model, found from its shape. */
#pragma once
#include "game/character/hero.h"

/* Places are in the standing hero's space: metres from its feet, facing -Z. */
typedef struct seat {
    int node;            /* That carries it. */
    vec3s place;         /* On top of the body. */
    mat4s to_node;       /* From the standing hero's space to that node's. */
    model_bounds paws;   /* Round all that touches the ground. */
    model_bounds bounds; /* Round the whole body. */
} seat;

/* The top of the body above the node called `name`, whatever its case. For NULL, it is above the
 * middle of the feet, on the bone that moves the skin there. `mount` has just been loaded. For an
 * unknown name, `why` lists those that there are. */
bool seat_find(seat *self, const hero *mount, const char *name, problem *why);

/* From the standing hero's space to where the seat's node has taken it in the present pose. */
mat4s seat_motion(const seat *self, const hero *mount);
