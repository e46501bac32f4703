/* Where to stand to see a scene's camera: beside and above it, wherever the walls leave room. */
#pragma once
#include "game/scene.h"
#include "game/space.h"

/* Starts as zeros, and is then settled by its first update. */
typedef struct vantage {
    bool started;
    size_t choice; /* Of the directions that it tries. */
    vec3s way;     /* From `centre` to the eye. */
    vec3s up;
    jib_pos centre;
    float radius; /* Of what there is to see. */
    float distance;
} vantage;

/* How much of the space in front of a camera is worth showing: up to its pivot, or a few metres. */
float vantage_reach(const jib_view *seen);

void vantage_update(vantage *self, const scene *shown, float dt);

/* The view from there. `covered` is the share of the picture's width hidden at its right. */
jib_view vantage_view(const vantage *self, const jib_view *seen, float aspect, float covered);
