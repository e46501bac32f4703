/* How a character looks: any model, at a person's size, animated to suit how its subject moves. */
#pragma once
#include "game/character/gait.h"
#include "game/scene_options.h"
#include "render/render.h"

typedef struct hero {
    model model;
    mat4s placement; /* From the model's space to metres, with the feet at 0, facing -Z. */
    gait gait;
    model_pose pose, spare_pose;
    jib_pos feet;
    float heading;
    bool faces_camera;
    float camera_heading; /* Its owner keeps this up to date. */
} hero;

typedef struct hero_kind {
    void (*make)(model *built_in);
    float height, length; /* A model is scaled until it reaches one of these, in metres. */
} hero_kind;

/* The hero that `chosen` names, or else the built-in one. Free it whether or not this succeeds. */
bool hero_load(hero *self, const scene_options *chosen, problem *why);
/* The same for something other than a person. */
bool hero_load_as(hero *self, const hero_kind *kind, const scene_options *chosen, problem *why);
void hero_free(hero *self);

/* Goes where the subject is. Where that has no orientation, it faces the way that it moves. With a
 * `dt` of 0 it is simply put there. */
void hero_follow(hero *self, const jib_subject *subject, float dt);

/* Counting from 0, the clips that have no part in moving about, and then MODEL_NONE. Their names
 * are in `model.clips`. */
int hero_spare_clip(const hero *self, size_t number);

/* Fades to a clip, plays it once and fades back. MODEL_NONE ends the one that is playing. */
void hero_play_once(hero *self, int clip);

/* Poses it for drawing. The item borrows the pose. */
render_item hero_item(hero *self, const render_model *uploaded);
