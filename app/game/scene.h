/* A scene is a small game that shows off one camera. To add one, write a scene_kind in a file under
 * scenes/ and add it to the table in scenes/scenes.c. */
#pragma once
#include "game/draw_list.h"
#include "game/input/binding.h"
#include "game/input/controls.h"
#include "game/level/level.h"
#include "game/scene_options.h"
#include "game/track/track.h"

typedef struct scene scene;

typedef struct help_line {
    const char *keys, *meaning;
} help_line;

enum {
    SCENE_MAX_CAMERAS = 12
};

typedef struct named_camera {
    const char *name;
    jib_camera_def (*def)(void); /* Before the user's settings. */
} named_camera;

/* A scene's own space is that of its cameras' axes, which all its cameras share. Frames and the
 * subject are in it. The drawn view and the draw list are in the program's. */
typedef struct scene_kind {
    const char *name;
    jib_camera_def (*camera_def)(void); /* Before the user's settings. */
    const named_camera *cameras; /* In place of that, for several. Ends with a row of NULLs. */
    binding_list bindings;
    mouse_mode mouse;
    draw_switches switches; /* As it starts. */
    const help_line *help;  /* Ends with a line of NULLs. */
    size_t state_size;

    /* The cameras are ready and the state is zeros. `close` is called even where this fails. */
    bool (*open)(scene *self, const scene_options *chosen, problem *why);
    void (*close)(scene *self);
    /* Moves the world on by frame->dt, and fills in the frame's subject and world. The frame comes
     * with the controls of `input`, and goes on to the live camera.
     * It must work with no renderer. */
    void (*play)(scene *self, const controls *input, jib_frame *frame);
    /* Optional: the same for a frame from a track, whose subject is given. Without it, a recording
     * holds the controls, and they are played again. */
    void (*replay)(scene *self, jib_frame *frame);
    bool replay_takes_controls; /* As well as the subject: a key may shake or change the camera. */
    /* Optional: updates the cameras in place of the usual way, and returns the view to draw. */
    jib_view (*update_cameras)(scene *self, const jib_frame *frame);
    /* What a player who was showing the scene off would do next. */
    controls (*tour)(scene *self, float dt);
    void (*draw)(scene *self, draw_list *list);
    /* Optional: renders `drawing` in place of the usual single pass, with any text over it. */
    void (*present)(scene *self);
} scene_kind;

/* What the player is meant to see, as a game would hand it to a shader. */
typedef struct scene_subject {
    bool meant_to_show; /* If so, the player is told why when it cannot be seen. */
    jib_mat4 world;
    jib_box bounds; /* Before `world`. */
} scene_subject;

struct scene {
    const scene_kind *kind;
    void *state; /* The kind's own. */
    union {
        jib_camera camera; /* The first. */
        jib_camera cameras[SCENE_MAX_CAMERAS];
    };
    size_t camera_count;
    size_t live;       /* Which camera has the controls and is drawn. The scene sets it. */
    jib_view own_view; /* The last, in the scene's own space... */
    jib_view view;     /* ...and in the program's, which is the one that is drawn. */
    scene_subject subject;
    draw_switches switches;
    stance_holder stance;
    controls input;   /* This frame's. In a replay, zeros unless the track has them. */
    jib_frame frame;  /* The last that the camera got. */
    double time;      /* Seconds since the start. */
    bool teleported;  /* During this frame. */
    const char *news; /* Static text that says what a key has just switched, until it is shown. */

    renderer *renderer; /* Borrowed. NULL where the scene is only simulated. */
    draw_list drawing;
    render_model **uploads;
    size_t upload_count;
    char **files; /* Every file that the scene was made from. */
    size_t file_count;
};

/* The scene that `chosen` names.
 * Play or replay a frame before drawing it; the first has a dt of 0. */
scene *scene_open(const scene_options *chosen, renderer *drawn_by, problem *why);
/* The same for a kind that need not be in the table. */
scene *scene_open_kind(const scene_kind *kind, const scene_options *chosen, renderer *drawn_by,
                       problem *why);
/* Accepts NULL. */
void scene_close(scene *self);

void scene_play(scene *self, const controls *input, float dt, float aspect);
/* Rows are taken in order from 0. A kind with no `replay` is played with the track's controls. */
void scene_replay(scene *self, const track *played, size_t row, float aspect);
/* Fills in `drawing`. */
void scene_list(scene *self);
/* Lists and draws it, between render_begin and any overlay. */
void scene_draw(scene *self);

/* Whether its camera path depends on the scene itself, and not only on a subject and a level. */
bool scene_kind_steers(const scene_kind *kind);

/* From the scene's own space to the program's. */
jib_conversion scene_conversion(const scene *self);

/* For a scene's `play`: says where the subject is, and that it is meant to show. */
void scene_declare_subject(scene *self, jib_mat4 world, jib_box bounds);

/* For a scene's `open`: how much of a level it needs. */
level_use scene_level_use(const scene *self);

/* For a scene's `open`: notes the files that `source` came from, and uploads it for as long as the
 * scene lasts. Returns NULL where there is no renderer. */
const render_model *scene_adopt(scene *self, const model *source);

/* For a scene's `play`: the subject did not travel to where it now is. */
void scene_teleport(scene *self);
