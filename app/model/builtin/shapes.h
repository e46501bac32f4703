/* Closed solids with outward faces, and flat cards, in a pen's frame. */
#pragma once
#include "model/builtin/pen.h"

/* A list of points and its length, as two arguments: POINTS({{0, 0}}, {{1, 0}}, {{0, 1}}). */
#define POINTS(...)                                                                                \
    (const vec2s[]){__VA_ARGS__}, (int)(sizeof((const vec2s[]){__VA_ARGS__}) / sizeof(vec2s))

/* Large faces are cut into cells, to give baked shade some vertices. */
void shape_box(pen p, vec3s low, vec3s high);

/* A box that stands on the pen's origin. */
void shape_block(pen p, float width, float height, float depth);

/* Draws out an outline in X and Y from z = `back` to `front`. The outline runs counter-clockwise,
 * and all of it can be seen from its first point. */
void shape_prism(pen p, float back, float front, const vec2s *outline, int count);

/* Spins a profile of (radius, height) about Y. It starts on the axis underneath, and ends on the
 * axis on top. Gentle bends are smoothed and sharp ones kept. */
void shape_lathe(pen p, int sides, const vec2s *profile, int count);

/* Stands on the pen's origin. */
void shape_cylinder(pen p, int sides, float radius, float height);

/* An ellipsoid about the pen's origin. */
void shape_ball(pen p, int sides, vec3s radii);

/* The same in a colour and place of its own, with as many sides as its size needs. */
void shape_blob(pen p, uint32_t color, vec3s centre, vec3s radii);

/* A pointed lock of fur along Y. */
void shape_lock(pen p, float radius, float length);

/* A rectangle about the origin in X and Y that shows its whole texture, lit as if it faced
 * `normal`. */
void shape_card(pen p, float width, float height, vec3s normal);
