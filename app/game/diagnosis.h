/* Tells the player why a scene's subject cannot be seen. */
#pragma once
#include "game/scene.h"

/* Starts as zeros. */
typedef struct diagnosis {
    bool shown;
    jib_error answer;
    float doubted_for; /* Seconds for which `shown` has been wrong. */
    float answer_age;
} diagnosis;

/* What a game in the scene's own hand would give a shader: Direct3D's clip space where it is
 * left-handed, and otherwise OpenGL's. `screen` is the picture's size. */
jib_drawing diagnosis_drawing(const scene *shown, render_size screen);

/* The answer comes and goes only once it has held for a moment, and changes slowly enough to read.
 * With a `dt` of INFINITY it is simply this frame's. */
void diagnosis_update(diagnosis *self, const scene *shown, render_size screen, float dt);

/* At the bottom of `area`, wrapped to fit. */
void diagnosis_draw(const diagnosis *self, renderer *drawn_by, render_rect area);
