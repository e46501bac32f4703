/* A seeded player who covers a patch of floor. */
#pragma once
#include "game/audit/bots/survey.h"
#include "game/track/track.h"

enum {
    BOT_FRAME_RATE = 60
};

/* Bots share the floor out by their numbers. The same orders give the same track. */
typedef struct bot_orders {
    uint32_t seed;
    size_t number, bot_count;
    size_t frames;
} bot_orders;

/* `floor` must have cells. Even numbers play with a stick, and odd ones with a mouse. */
track bot_play(const survey *floor, jib_world world, bot_orders orders);
