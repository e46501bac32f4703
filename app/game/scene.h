/* A scene is a small game that shows off one camera. To add one, write a scene_kind in a file under
 * scenes/ and add it to the table in scenes/scenes.c. */
#pragma once
#include "game/draw_list.h"
#include "game/input/binding.h"
#include "game/input/controls.h"
#include "game/scene_options.h"
#include "game/track/track.h"

typedef struct scene scene;

typedef struct help_line {
    const char *keys, *meaning;
} help_line;

typedef struct scene_kind {
    const char *name;
    jib_camera_def (*camera_def)(void); /* Before the user's settings. */
    binding_list bindings;
    const help_line *help; /* Ends with a line of NULLs. */
    size_t state_size;

    /* The camera is ready and the state is zeros. `close` is called even where this fails. */
    bool (*open)(scene *self, const scene_options *chosen, problem *why);
    void (*close)(scene *self);
    /* Moves the world on by frame->dt, and fills in the frame's subject and world. The frame comes
     * with the look and zoom of `input`, and goes on to the camera. */
    void (*play)(scene *self, const controls *input, jib_frame *frame);
    /* The same for a frame from a track, whose subject is given. */
    void (*replay)(scene *self, jib_frame *frame);
    /* What a player who was showing the scene off would do next. */
    controls (*tour)(scene *self, float dt);
    void (*draw)(scene *self, draw_list *list);
} scene_kind;

struct scene {
    const scene_kind *kind;
    void *state; /* The kind's own. */
    jib_camera camera;
    stance_holder stance;
    jib_frame frame; /* The last that the camera got. */
    double time;     /* Seconds since the start. */
    bool teleported; /* During this frame. */

    renderer *renderer; /* Borrowed. NULL where the scene is only simulated. */
    draw_list drawing;
    render_model **uploads;
    size_t upload_count;
    char **files; /* Every file that the scene was made from. */
    size_t file_count;
};

/* The scene that `chosen` names. Play or replay a frame before drawing it; the first has a dt of 0.
 */
scene *scene_open(const scene_options *chosen, renderer *drawn_by, problem *why);
/* Accepts NULL. */
void scene_close(scene *self);

void scene_play(scene *self, const controls *input, float dt, float aspect);
/* Rows are taken in order from 0. */
void scene_replay(scene *self, const track *played, size_t row, float aspect);
/* Between render_begin and any overlay. */
void scene_draw(scene *self);

/* For a scene's `open`: notes the files that `source` came from, and uploads it for as long as the
 * scene lasts. `path` may be NULL. Returns NULL where there is no renderer. */
const render_model *scene_adopt(scene *self, const model *source, const char *path);

/* For a scene's `play`: the subject did not travel to where it now is. */
void scene_teleport(scene *self);
