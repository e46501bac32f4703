#include "game/scene.h"

#include "game/camera_settings.h"
#include "game/scenes/scenes.h"
#include "support/memory.h"

scene *scene_open(const scene_options *chosen, renderer *drawn_by, problem *why) {
    jib_camera camera;
    const scene_kind *kind = scene_kind_named(chosen->name, why);
    if (!kind || !camera_from_settings(&camera, kind->camera_def(), chosen, why)) return NULL;
    scene *self = allocate(1, sizeof *self);
    *self = (scene){.kind = kind,
                    .state = allocate(1, kind->state_size),
                    .camera = camera,
                    .renderer = drawn_by};
    if (kind->open(self, chosen, why)) return self;
    scene_close(self);
    return NULL;
}

void scene_close(scene *self) {
    if (!self) return;
    self->kind->close(self);
    for (size_t i = 0; i < self->upload_count; i++) render_release(self->uploads[i]);
    for (size_t i = 0; i < self->file_count; i++) free(self->files[i]);
    draw_list_free(&self->drawing);
    free(self->uploads);
    free(self->files);
    free(self->state);
    free(self);
}

void scene_play(scene *self, const controls *input, float dt, float aspect) {
    self->frame = (jib_frame){.dt = dt,
                              .aspect = aspect,
                              .look = input->look,
                              .zoom = input->zoom,
                              .look_rate = input->look_rate,
                              .zoom_rate = input->zoom_rate};
    self->time += dt;
    self->teleported = false;
    self->kind->play(self, input, &self->frame);
    jib_camera_update(&self->camera, &self->frame);
}

void scene_replay(scene *self, const track *played, size_t row, float aspect) {
    self->frame = track_cue(played, row, &self->camera);
    self->frame.aspect = aspect;
    self->time = track_elapsed(played, row);
    self->teleported = played->rows[row].value[TRACK_TELEPORT] == 1;
    stance_take(&self->stance, &self->camera, track_stance(played, row));
    self->kind->replay(self, &self->frame);
    jib_camera_update(&self->camera, &self->frame);
}

void scene_draw(scene *self) {
    draw_list_begin(&self->drawing, &self->camera.view);
    self->kind->draw(self, &self->drawing);
    render_draw(self->renderer, &self->drawing.pass);
}

static void note_file(scene *self, const char *path) {
    self->files = reallocate(self->files, self->file_count + 1, sizeof *self->files);
    self->files[self->file_count++] = format_text("%s", path);
}

const render_model *scene_adopt(scene *self, const model *source, const char *path) {
    if (path) note_file(self, path);
    for (size_t i = 0; i < source->texture_count; i++) note_file(self, source->textures[i].name);
    if (!self->renderer) return NULL;
    self->uploads = reallocate(self->uploads, self->upload_count + 1, sizeof(render_model *));
    return self->uploads[self->upload_count++] = render_upload(self->renderer, source);
}

void scene_teleport(scene *self) {
    self->teleported = true;
    jib_camera_reset(&self->camera);
}
