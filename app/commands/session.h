/* What `play` and `render` both set up: a renderer, a scene, and perhaps a track for it. */
#pragma once
#include "commands/options.h"
#include "game/playback.h"

typedef enum session_screen {
    SESSION_WINDOW,
    SESSION_OFFSCREEN
} session_screen;

/* It points into itself, so it cannot be moved. */
typedef struct session {
    renderer *renderer;
    scene *scene;
    track track;
    playback playback;
    scene_options wanted;
    jib_camera first_camera;
} session;

/* Refuses an --out or --record that is one of the inputs. Close it whether or not this succeeds. */
bool session_open(session *self, const options *chosen, session_screen screen, problem *why);
/* Goes back to before the first row of the track. It may replace `scene`. */
bool session_rewind(session *self, problem *why);
void session_close(session *self);
