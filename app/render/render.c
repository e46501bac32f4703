#include "render/render.h"

#include "render/overlay.h"
#include "render/painter.h"
#include "support/memory.h"

struct renderer {
    device target;
    shaders programs;
    painter world;
    overlay screen;
    uint64_t uploads;
    render_rect confined;
};

static renderer *open_renderer(const char *title, int width, int height, problem *why) {
    renderer *self = allocate(1, sizeof *self);
    if (!device_open(&self->target, title, width, height, why) ||
        !shaders_open(&self->programs, why) ||
        !overlay_open(&self->screen, &self->target, &self->programs, why)) {
        render_close(self);
        return NULL;
    }
    painter_open(&self->world, &self->target, &self->programs);
    return self;
}

renderer *render_open_window(const char *title, int width, int height, problem *why) {
    return open_renderer(title, width, height, why);
}

renderer *render_open_offscreen(int width, int height, problem *why) {
    return open_renderer(NULL, width, height, why);
}

void render_close(renderer *self) {
    if (!self) return;
    painter_close(&self->world);
    overlay_close(&self->screen);
    device_close(&self->target);
    free(self);
}

render_model *render_upload(renderer *self, const model *source) {
    return upload_model(&self->target, source, ++self->uploads);
}

render_item render_item_at(const render_model *uploaded, jib_pos position) {
    return (render_item){.model = uploaded,
                         .position = position,
                         .transform = glms_mat4_identity(),
                         .tint = {1, 1, 1, 1},
                         .grid = uploaded->featureless};
}

render_pass render_pass_of(const jib_view *view) {
    return (render_pass){.view = *view,
                         .lighting = true,
                         .shadows = true,
                         .sky = true,
                         .background = {0.09f, 0.1f, 0.13f, 1}};
}

render_size render_screen(const renderer *self) {
    const render_rect *area = &self->confined;
    return area->width > 0 ? (render_size){area->width, area->height}
                           : device_screen(&self->target);
}

void render_confine(renderer *self, render_rect area) {
    self->confined = area;
}

static render_rect in_window(const renderer *self, render_rect area) {
    return (render_rect){self->confined.x + area.x, self->confined.y + area.y, area.width,
                         area.height};
}

void render_begin(renderer *self) {
    device_begin(&self->target);
}

render_counts render_draw(renderer *self, const render_pass *pass) {
    render_pass placed = *pass;
    placed.viewport = pass->viewport.width > 0 ? in_window(self, pass->viewport) : self->confined;
    return painter_draw(&self->world, &placed);
}

void render_box(renderer *self, render_rect box, render_color color) {
    overlay_box(&self->screen, in_window(self, box), color);
}

render_size render_text(renderer *self, float x, float y, render_style style, const char *text) {
    return overlay_text(&self->screen, self->confined.x + x, self->confined.y + y, style, text);
}

render_size render_measure(renderer *self, render_style style, const char *text) {
    return overlay_measure(&self->screen, style, text);
}

picture render_read(renderer *self) {
    return device_read(&self->target);
}

void render_present(renderer *self) {
    device_present(&self->target);
}
