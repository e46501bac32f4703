#include "game/scene.h"

#include "game/camera_settings.h"
#include "game/scenes/scenes.h"
#include "support/memory.h"

bool scene_kind_steers(const scene_kind *kind) {
    return !kind->replay || kind->replay_takes_controls;
}

jib_conversion scene_conversion(const scene *self) {
    return jib_conversion_between(&self->camera.def.axes, &jib_axes_opengl);
}

static void show_view(scene *self, jib_view view) {
    jib_conversion to_program = scene_conversion(self);
    self->own_view = view;
    self->view = jib_convert_view(&to_program, &view);
}

static bool start_cameras(scene *self, const scene_options *chosen, problem *why) {
    camera_set cameras;
    if (!camera_set_resolve(&cameras, self->kind, chosen, why)) return false;
    self->camera_count = cameras.count;
    for (size_t i = 0; i < cameras.count; i++)
        jib_camera_init(&self->cameras[i], &cameras.items[i].def, NULL);
    return true;
}

static void overrule(bool *value, int wanted) {
    if (wanted) *value = wanted > 0;
}

static draw_switches first_switches(const scene_kind *kind, const scene_options *chosen) {
    draw_switches switches = kind->switches;
    overrule(&switches.wireframe, chosen->wireframe);
    overrule(&switches.unlit, -chosen->lighting);
    overrule(&switches.cull_back_faces, chosen->culling);
    overrule(&switches.fog, chosen->fog);
    return switches;
}

scene *scene_open(const scene_options *chosen, renderer *drawn_by, problem *why) {
    const scene_kind *kind = scene_kind_named(chosen->name, why);
    return kind ? scene_open_kind(kind, chosen, drawn_by, why) : NULL;
}

scene *scene_open_kind(const scene_kind *kind, const scene_options *chosen, renderer *drawn_by,
                       problem *why) {
    scene *self = allocate(1, sizeof *self);
    *self = (scene){.kind = kind, .switches = first_switches(kind, chosen), .renderer = drawn_by};
    if (!start_cameras(self, chosen, why)) {
        free(self);
        return NULL;
    }
    self->state = allocate(1, kind->state_size);
    scene_options wanted = *chosen;
    wanted.replaying = chosen->replaying && kind->replay;
    if (!kind->open(self, &wanted, why)) {
        scene_close(self);
        return NULL;
    }
    show_view(self, self->cameras[self->live].view);
    return self;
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

/* Cameras that are not live get no controls, but keep up with the subject. */
static jib_view update_every_camera(scene *self, size_t was_live) {
    const jib_frame *frame = &self->frame;
    jib_frame idle = {.dt = frame->dt,
                      .aspect = frame->aspect,
                      .subject = frame->subject,
                      .world = frame->world,
                      .targets = frame->targets,
                      .target_count = frame->target_count};
    for (size_t i = 0; i < self->camera_count; i++)
        jib_camera_update(&self->cameras[i], i == self->live ? frame : &idle);
    jib_view view = self->cameras[self->live].view;
    view.cut = view.cut || self->live != was_live;
    return view;
}

static void update_cameras(scene *self, size_t was_live) {
    show_view(self, self->kind->update_cameras ? self->kind->update_cameras(self, &self->frame)
                                               : update_every_camera(self, was_live));
}

void scene_play(scene *self, const controls *input, float dt, float aspect) {
    size_t was_live = self->live;
    self->input = *input;
    self->frame = controls_frame(input);
    self->frame.dt = dt;
    self->frame.aspect = aspect;
    self->time += dt;
    self->teleported = false;
    self->kind->play(self, input, &self->frame);
    update_cameras(self, was_live);
}

void scene_replay(scene *self, const track *played, size_t row, float aspect) {
    controls input = track_input(played, row);
    if (!self->kind->replay) {
        scene_play(self, &input, track_step(played, row), aspect);
        return;
    }
    size_t was_live = self->live;
    jib_conversion to_own = jib_conversion_between(&jib_axes_opengl, &self->camera.def.axes);
    self->input = input;
    self->frame = track_cue(played, row, &self->cameras[self->live]);
    self->frame.subject = track_converted_subject(&to_own, self->frame.subject);
    self->frame.aspect = aspect;
    self->time = track_elapsed(played, row);
    self->teleported = false;
    if (played->rows[row].value[TRACK_TELEPORT] == 1) scene_teleport(self);
    stance_take(&self->stance, &self->camera, track_stance(played, row));
    self->kind->replay(self, &self->frame);
    update_cameras(self, was_live);
}

void scene_list(scene *self) {
    draw_list_begin(&self->drawing, &self->view, self->switches);
    self->kind->draw(self, &self->drawing);
}

void scene_draw(scene *self) {
    scene_list(self);
    if (self->kind->present)
        self->kind->present(self);
    else
        render_draw(self->renderer, &self->drawing.pass);
}

void scene_declare_subject(scene *self, jib_mat4 world, jib_box bounds) {
    self->subject = (scene_subject){true, world, bounds};
}

level_use scene_level_use(const scene *self) {
    return self->renderer ? LEVEL_TO_DRAW : LEVEL_TO_COLLIDE;
}

static void note_file(scene *self, const char *path) {
    self->files = reallocate(self->files, self->file_count + 1, sizeof *self->files);
    self->files[self->file_count++] = format_text("%s", path);
}

const render_model *scene_adopt(scene *self, const model *source) {
    for (size_t i = 0; i < source->file_count; i++) note_file(self, source->files[i]);
    if (!self->renderer) return NULL;
    self->uploads = reallocate(self->uploads, self->upload_count + 1, sizeof(render_model *));
    return self->uploads[self->upload_count++] = render_upload(self->renderer, source);
}

void scene_teleport(scene *self) {
    self->teleported = true;
    for (size_t i = 0; i < self->camera_count; i++) jib_camera_reset(&self->cameras[i]);
}
