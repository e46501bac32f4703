#include "render/device.h"

#include "render/leaks.h"
#include "support/memory.h"

#include <string.h>

enum {
    WANTED_SAMPLES = 4
};

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && *value;
}

static bool start_offscreen_video(void) {
    /* SDL would turn Ctrl-C into an event, and nothing polls for those without a window. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    SDL_ResetHint(SDL_HINT_NO_SIGNAL_HANDLERS);
    return started;
}

/* SDL falls back without a word to drivers that show nothing. */
static bool start_visible_video(void) {
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("SDL_VIDEODRIVER"))
        return false;
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    if (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
        strcmp(driver, "evdev") != 0)
        return true;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return false;
}

static bool create_context(device *self, const char *title, problem *why) {
    if (!self->offscreen && !start_visible_video())
        return problem_set(why, "cannot open a window: no display answers (check DISPLAY)");
    if (self->offscreen && !start_offscreen_video())
        return problem_set(why, "cannot start SDL's offscreen driver: %s", SDL_GetError());

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    self->window =
        self->offscreen
            ? SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN)
            : SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, self->width,
                               self->height,
                               SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (self->window) self->context = SDL_GL_CreateContext(self->window);
    if (!self->context)
        return problem_set(why, "cannot start OpenGL 3.3 (check the graphics driver): %s",
                           SDL_GetError());
    if (!self->offscreen) SDL_GL_SetSwapInterval(1);
    return true;
}

static void choose_features(device *self) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    self->software = strstr(name, "llvmpipe") || strstr(name, "softpipe");
    self->fine = self->offscreen || !self->software;
    self->samples = self->fine ? WANTED_SAMPLES : 0;
    self->clip = jib_clip_opengl;
    self->clip.reversed = true;
    if (epoxy_has_gl_extension("GL_ARB_clip_control")) {
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
        self->clip.depth = JIB_DEPTH_ZERO_TO_ONE;
    }
    glClearDepth(0);
    glDepthFunc(GL_GEQUAL);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
}

static void attach(const device *self, GLuint buffer, GLenum attachment, GLenum format,
                   GLint samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, self->width, self->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

static bool size_canvas(const device *self) {
    glBindFramebuffer(GL_FRAMEBUFFER, self->spare);
    attach(self, self->spare_color, GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8, 0);
    if (!self->fine) attach(self, self->depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, self->canvas);
    attach(self, self->canvas_color, GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8, self->samples);
    attach(self, self->depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, self->samples);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE &&
           glGetError() == GL_NO_ERROR;
}

bool device_open(device *self, const char *title, int width, int height, problem *why) {
    *self = (device){
        .offscreen = !title, .width = width, .height = height, .scale = 1, .pace = pacer_start()};
    if (!create_context(self, title, why)) return false;
    choose_features(self);
    glGenVertexArrays(1, &self->no_vertices);
    glGenFramebuffers(1, &self->canvas);
    glGenFramebuffers(1, &self->spare);
    glGenRenderbuffers(1, &self->canvas_color);
    glGenRenderbuffers(1, &self->depth);
    glGenRenderbuffers(1, &self->spare_color);
    return size_canvas(self) ||
           problem_set(why, "OpenGL cannot draw a picture of %dx%d pixels here", width, height);
}

void device_close(device *self) {
    keep_driver_for_leak_check();
    if (self->context) SDL_GL_DeleteContext(self->context);
    if (self->window) SDL_DestroyWindow(self->window);
    if (SDL_WasInit(SDL_INIT_VIDEO)) SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

render_size device_screen(const device *self) {
    int width = self->width, height = self->height;
    if (!self->offscreen) SDL_GetWindowSize(self->window, &width, &height);
    return (render_size){(float)SDL_max(width, 1), (float)SDL_max(height, 1)};
}

void device_begin(device *self) {
    int width = self->width, height = self->height;
    if (!self->offscreen) SDL_GL_GetDrawableSize(self->window, &width, &height);
    if (width > 0 && height > 0 && (width != self->width || height != self->height)) {
        self->width = width;
        self->height = height;
        size_canvas(self);
    }
    self->scale = (float)self->width / device_screen(self).width;
    self->began = SDL_GetTicks64();
    device_aim(self);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void device_aim(const device *self) {
    glBindFramebuffer(GL_FRAMEBUFFER, self->canvas);
    glViewport(0, 0, self->width, self->height);
    glDisable(GL_SCISSOR_TEST);
}

/* `area` in OpenGL's pixels, which count from the bottom left, at a fraction of full resolution. */
static SDL_Rect pixels_of(const device *self, render_rect area, float resolution) {
    render_size screen = {(float)self->width / self->scale, (float)self->height / self->scale};
    if (area.width <= 0) area = (render_rect){0, 0, screen.width, screen.height};
    /* Edges are rounded, not sizes, so that neighbours meet with no gap. */
    float scale = self->scale * resolution, above_foot = screen.height - area.y;
    int left = (int)lroundf(area.x * scale), right = (int)lroundf((area.x + area.width) * scale);
    int top = (int)lroundf(above_foot * scale);
    int bottom = (int)lroundf((above_foot - fmaxf(area.height, 0)) * scale);
    return (SDL_Rect){left, bottom, right - left, top - bottom};
}

void device_start_pass(const device *self, render_rect area) {
    SDL_Rect to = pixels_of(self, area, self->pace.resolution);
    glBindFramebuffer(GL_FRAMEBUFFER, self->pace.resolution < 1 ? self->spare : self->canvas);
    glViewport(to.x, to.y, to.w, to.h);
    glScissor(to.x, to.y, to.w, to.h);
    glEnable(GL_SCISSOR_TEST);
}

void device_end_pass(const device *self, render_rect area) {
    glDisable(GL_SCISSOR_TEST);
    if (self->pace.resolution >= 1) return;
    SDL_Rect from = pixels_of(self, area, self->pace.resolution), to = pixels_of(self, area, 1);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, self->canvas);
    /* Filtering reaches past the edge, so the outermost pixels are left for it to read. */
    glBlitFramebuffer(from.x + 1, from.y + 1, from.x + from.w - 1, from.y + from.h - 1, to.x, to.y,
                      to.x + to.w, to.y + to.h, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

static void copy_all(const device *self, GLuint from, GLuint to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, self->width, self->height, 0, 0, self->width, self->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

/* Returns a framebuffer that holds the frame with one sample a pixel. */
static GLuint resolve(const device *self) {
    if (!self->samples) return self->canvas;
    copy_all(self, self->canvas, self->spare);
    return self->spare;
}

picture device_read(const device *self) {
    size_t row = 3 * (size_t)self->width, rows = (size_t)self->height;
    uint8_t *upside_down = allocate(rows, row);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolve(self));
    glReadPixels(0, 0, self->width, self->height, GL_RGB, GL_UNSIGNED_BYTE, upside_down);
    picture image = {self->width, self->height, allocate(rows, row)};
    for (size_t y = 0; y < rows; y++)
        memcpy(image.rgb + y * row, upside_down + (rows - 1 - y) * row, row);
    free(upside_down);
    return image;
}

void device_present(device *self) {
    if (self->offscreen) {
        glFinish();
        return;
    }
    copy_all(self, resolve(self), 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (!self->fine) {
        glFinish();
        pacer_note(&self->pace, (float)(SDL_GetTicks64() - self->began) / 1000);
    }
    SDL_GL_SwapWindow(self->window);
}
