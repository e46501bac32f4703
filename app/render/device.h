/* The OpenGL context, its window, and the antialiased framebuffer that every frame is drawn into.
 * Closing it frees every OpenGL object, so those that last as long need no deleting. */
#pragma once
#include "render/pacer.h"
#include "render/render.h"

#include <SDL.h>
#include <epoxy/gl.h>

/* OpenGL takes an offset into a buffer as a pointer. */
#define BUFFER_OFFSET(bytes) ((void *)(bytes)) /* NOLINT(performance-no-int-to-ptr) */

typedef struct device {
    SDL_Window *window;
    SDL_GLContext context;
    bool offscreen;
    bool software; /* OpenGL runs on the CPU. */
    bool fine;     /* Costly effects are affordable: there is a GPU, or no one is playing. */
    jib_clip clip; /* Reversed: with clip control, float depth is then precise at any distance. */
    int width, height; /* In pixels. */
    float scale;       /* Pixels in a point. */
    pacer pace;        /* Used only where costly effects are not affordable. */
    Uint64 began;      /* The frame, in milliseconds. */
    GLint samples;
    /* Framebuffers. The spare has one sample a pixel, and takes the resolved canvas or else a pass
     * that is drawn small. */
    GLuint canvas, spare;
    GLuint canvas_color, spare_color, depth;
    GLuint no_vertices; /* For shaders that make their own. */
} device;

/* With no title, it is offscreen. Close it even where it fails. */
bool device_open(device *self, const char *title, int width, int height, problem *why);
void device_close(device *self);

render_size device_screen(const device *self);
/* Follows the window's size, and clears the canvas. */
void device_begin(device *self);
/* Sends drawing to the whole canvas. */
void device_aim(const device *self);
/* Drawing between these two goes to an area of the canvas, in points; with a width of 0, to all of
 * it. It may be done at a lower resolution and then stretched. */
void device_start_pass(const device *self, render_rect area);
void device_end_pass(const device *self, render_rect area);
picture device_read(const device *self);
void device_present(device *self);
