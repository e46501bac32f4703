/* A bot that leads a character round a route with a player's controls. */
#pragma once
#include "game/input/controls.h"
#include "game/level/route.h"

/* Starts as zeros. */
typedef struct guide {
    size_t next;       /* The point that it is heading for. */
    float nearest;     /* That it has come to that point. */
    float stalled_for; /* Seconds since it last came nearer. */
} guide;

/* Moves along `loop`, and turns the view to look where it is going. */
controls guide_steer(guide *self, const route *loop, jib_pos feet, const jib_view *view, float dt);
