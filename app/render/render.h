/* Drawing, in a window or without one. A frame is render_begin, any number of passes and overlay
 * calls, painted in order, and then render_read, render_present or both.
 *
 * The world is in metres with +Y up. The screen is measured in points from its top left: a point is
 * a pixel, or several on a high-density display. One renderer may be open at a time. */
#pragma once
#include "model/model.h"
#include "render/picture.h"
#include "support/problem.h"

#include <jib/view.h>

typedef struct renderer renderer;
typedef struct render_model render_model;

typedef struct render_size {
    float width, height;
} render_size;

typedef struct render_rect {
    float x, y, width, height;
} render_rect;

/* sRGB and opacity, each from 0 to 1. */
typedef struct render_color {
    float r, g, b, a;
} render_color;

/* One model in the world. Start from render_item_at. */
typedef struct render_item {
    const render_model *model;
    jib_pos position;
    mat4s transform;   /* From the model's space to offsets from `position`. It may mirror. */
    const mat4s *pose; /* Each node's matrix in the model's space, or NULL for the rest pose. */
    size_t first_part, part_count; /* The run of the model's parts to draw; a count of 0 is all. */
    render_color tint;             /* Multiplies the model's colours. Its opacity is not used. */
    float fade;                    /* 0 is solid and 1 is gone. The shadow stays. */
    float spot_radius; /* Of a soft shadow straight below `position`, indoors too; 0 for none. */
    bool grid; /* Rules it with faint lines a metre apart. A bare level starts with this on. */
} render_item;

typedef struct render_line {
    jib_pos from, to;
    render_color color;
    bool on_top; /* Shows through what stands in front of it. */
} render_line;

/* One view of the world. Start from render_pass_of. */
typedef struct render_pass {
    jib_view view;        /* Of either hand. Its aspect should be the viewport's. */
    render_rect viewport; /* With a width of 0, the whole screen. */
    const render_item *items;
    size_t item_count;
    const render_line *lines;
    size_t line_count;
    bool wireframe; /* Never lit. */
    bool lighting;
    bool shadows; /* They need lighting. The sun's reach about 40 m from the view's pivot. */
    bool cull_back_faces;
    bool fog; /* Thickens evenly from the eye, and hides all at the far plane. */
    bool sky; /* With haze in the distance. Without it, `background` shows. */
    render_color background;
} render_pass;

/* What a pass drew, after frustum culling and leaving out shadows. */
typedef struct render_counts {
    size_t triangles, draws;
} render_counts;

typedef enum render_font {
    RENDER_SANS,
    RENDER_BOLD,
    RENDER_MONO
} render_font;

typedef struct render_style {
    render_font font;
    float size; /* Of an em, in points. */
    render_color color;
} render_style;

/* A resizable window that waits for vertical sync. It starts SDL's video and events, which the
 * caller polls. NULL where there is no display, no OpenGL 3.3 or no font. */
renderer *render_open_window(const char *title, int width, int height, problem *why);

/* The same with no window, which needs no display. NULL too for a size that OpenGL cannot hold. */
renderer *render_open_offscreen(int width, int height, problem *why);

/* Release every model first. Accepts NULL. */
void render_close(renderer *self);

/* Copies all that it needs: `source` may be freed afterwards. */
render_model *render_upload(renderer *self, const model *source);
/* Accepts NULL. */
void render_release(render_model *uploaded);

/* At rest, unturned, untinted and solid. */
render_item render_item_at(const render_model *uploaded, jib_pos position);
/* The whole screen, with lighting, shadows and sky, and nothing in it yet. */
render_pass render_pass_of(const jib_view *view);

/* The screen's size now, in points. */
render_size render_screen(const renderer *self);
/* Makes `area` of the window the screen, for every call until the next of these. With a width of 0,
 * it is the whole window again. */
void render_confine(renderer *self, render_rect area);

/* Starts a black frame at the screen's present size. */
void render_begin(renderer *self);
render_counts render_draw(renderer *self, const render_pass *pass);
void render_box(renderer *self, render_rect box, render_color color);
/* UTF-8, in which '\n' starts a line. (x, y) is its top left. Returns the room that it took. */
render_size render_text(renderer *self, float x, float y, render_style style, const char *text);
render_size render_measure(renderer *self, render_style style, const char *text);

/* The frame so far, in pixels. Free it with picture_free. */
picture render_read(renderer *self);
/* Shows the frame in the window. Without one, waits until it has been drawn. */
void render_present(renderer *self);
