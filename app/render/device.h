/* The OpenGL context, its window, and the antialiased framebuffer that every frame is drawn into.
 * Closing it frees every OpenGL object, so those that last as long need no deleting. */
#pragma once
#include "render/render.h"

#include <SDL.h>
#include <epoxy/gl.h>

typedef struct device {
    SDL_Window *window;
    SDL_GLContext context;
    bool offscreen;
    bool software;     /* OpenGL runs on the CPU. */
    bool fine;         /* Costly effects are affordable: there is a GPU, or no one is playing. */
    jib_clip clip;     /* Reversed, which with float depth is equally precise at any distance. */
    int width, height; /* In pixels. */
    float scale;       /* Pixels in a point. */
    GLint samples;
    GLuint canvas, resolved; /* Framebuffers; the second has one sample a pixel. */
    GLuint canvas_color, canvas_depth, resolved_color;
    GLuint no_vertices; /* For shaders that make their own. */
} device;

/* With no title, it is offscreen. Close it even where it fails. */
bool device_open(device *self, const char *title, int width, int height, problem *why);
void device_close(device *self);

render_size device_screen(const device *self);
/* Follows the window's size, and clears the canvas. */
void device_begin(device *self);
/* Sends drawing to a rectangle of the canvas, in points; with a width of 0, to all of it. */
void device_aim(const device *self, render_rect area);
picture device_read(const device *self);
void device_present(const device *self);
