/* How a place's track is shown again. */
#pragma once
#include "game/audit/report/report.h"

typedef enum replay_way {
    REPLAY_PLAY,
    REPLAY_RENDER
} replay_way;

/* A command for a POSIX shell, once the place's track has been saved. Free it. */
char *replay_command(const report *self, const place *one, replay_way way);

/* Width over height, of the frame in which the trouble was. */
double replay_aspect(const place *one);
