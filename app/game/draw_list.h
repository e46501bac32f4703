/* What a scene wants drawn in one frame. */
#pragma once
#include "render/render.h"

/* What a player can toggle in every scene. Zeros are the usual picture. */
typedef struct draw_switches {
    bool wireframe, unlit, cull_back_faces, fog;
} draw_switches;

/* Starts as zeros, and keeps its memory from frame to frame. */
typedef struct draw_list {
    render_pass pass; /* A scene may change its sky, shadows and background. */
    render_item *items;
    render_line *lines;
    size_t item_capacity, line_capacity;
} draw_list;

/* Empties it. */
void draw_list_begin(draw_list *list, const jib_view *view, draw_switches switches);
void draw_list_add(draw_list *list, render_item item);
void draw_list_add_line(draw_list *list, render_line line);
void draw_list_free(draw_list *list);
