#include "render/overlay.h"

#include "render/resources.h"
#include "support/memory.h"

#include <string.h>

bool overlay_open(overlay *self, const device *target, shaders *programs, problem *why) {
    static const char *const files[OVERLAY_FONTS] = {[RENDER_SANS] = "DejaVuSans.ttf",
                                                     [RENDER_BOLD] = "DejaVuSans-Bold.ttf",
                                                     [RENDER_MONO] = "DejaVuSansMono.ttf"};
    if (TTF_Init() != 0) return problem_set(why, "cannot start SDL_ttf: %s", TTF_GetError());
    self->target = target;
    self->programs = programs;
    for (int i = 0; i < OVERLAY_FONTS; i++) {
        char *path = format_text("%s/%s", font_folder, files[i]);
        self->fonts[i] = TTF_OpenFont(path, 1);
        if (!self->fonts[i]) problem_set(why, "%s: cannot open the font: %s", path, TTF_GetError());
        free(path);
        if (!self->fonts[i]) return false;
        TTF_SetFontHinting(self->fonts[i], TTF_HINTING_LIGHT);
    }
    return true;
}

void overlay_close(overlay *self) {
    if (!self->target) return;
    for (int i = 0; i < OVERLAY_LABELS; i++) free(self->labels[i].text);
    for (int i = 0; i < OVERLAY_FONTS; i++) TTF_CloseFont(self->fonts[i]);
    TTF_Quit();
}

static void rasterise(overlay *self, label *entry) {
    TTF_Font *font = self->fonts[entry->font];
    /* Setting a size empties the font's cache of glyphs, even where it is the same size. */
    if (self->ems[entry->font] != entry->em) TTF_SetFontSize(font, entry->em);
    self->ems[entry->font] = entry->em;
    entry->height = TTF_FontHeight(font);
    SDL_Surface *image =
        TTF_RenderUTF8_Blended_Wrapped(font, entry->text, (SDL_Color){255, 255, 255, 255}, 0);
    if (!image) return; /* The text is empty. */

    entry->width = image->w;
    entry->height = image->h;
    if (!entry->texture) glGenTextures(1, &entry->texture);
    glBindTexture(GL_TEXTURE_2D, entry->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, image->pitch / 4);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->w, image->h, 0, GL_BGRA,
                 GL_UNSIGNED_INT_8_8_8_8_REV, image->pixels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    SDL_FreeSurface(image);
}

/* Finds the label, or makes it in the place of the one that has gone longest unused. */
static const label *label_for(overlay *self, render_style style, const char *text) {
    int em = (int)lroundf(fmaxf(style.size * self->target->scale, 1));
    label *oldest = self->labels;
    for (label *entry = self->labels; entry < self->labels + OVERLAY_LABELS; entry++) {
        if (entry->em == em && entry->font == style.font && strcmp(entry->text, text) == 0) {
            entry->last_use = ++self->uses;
            return entry;
        }
        if (entry->last_use < oldest->last_use) oldest = entry;
    }
    free(oldest->text);
    *oldest = (label){.text = format_text("%s", text),
                      .font = style.font,
                      .em = em,
                      .texture = oldest->texture,
                      .last_use = ++self->uses};
    rasterise(self, oldest);
    return oldest;
}

/* `area` is in pixels. With no texture, it is filled. */
static void paint(const overlay *self, render_rect area, render_color color, GLuint texture) {
    float width = (float)self->target->width, height = (float)self->target->height;
    const shader *program =
        shaders_use(self->programs, SHADER_OVERLAY, texture ? FEATURE_TEXTURED : 0);
    glUniform4f(program->rectangle, roundf(area.x) / width, roundf(area.y) / height,
                roundf(area.width) / width, roundf(area.height) / height);
    glUniform4f(program->tint, color.r, color.g, color.b, color.a);
    device_aim(self->target);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindVertexArray(self->target->no_vertices);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void overlay_box(const overlay *self, render_rect box, render_color color) {
    float scale = self->target->scale;
    paint(self, (render_rect){box.x * scale, box.y * scale, box.width * scale, box.height * scale},
          color, 0);
}

static render_size size_in_points(const overlay *self, const label *entry) {
    return (render_size){(float)entry->width / self->target->scale,
                         (float)entry->height / self->target->scale};
}

render_size overlay_text(overlay *self, float x, float y, render_style style, const char *text) {
    const label *entry = label_for(self, style, text);
    float scale = self->target->scale;
    paint(self, (render_rect){x * scale, y * scale, (float)entry->width, (float)entry->height},
          style.color, entry->texture);
    return size_in_points(self, entry);
}

render_size overlay_measure(overlay *self, render_style style, const char *text) {
    return size_in_points(self, label_for(self, style, text));
}
