#include "render/painter.h"

#include "render/convert.h"

static const float HALF_HIDDEN_BY_HAZE = 700; /* Metres. */
static const double GRID_PERIOD = 2;          /* Metres after which surface.glsl's grid repeats. */
static const float LINE_WIDTH = 2;            /* Points. */

void painter_open(painter *self, const device *target, shaders *programs) {
    *self = (painter){.target = target, .programs = programs};
    queue_open(&self->work);
    shadows_open(&self->sun, target);
    lines_open(&self->strokes);
}

void painter_close(painter *self) {
    queue_close(&self->work);
    shadows_close(&self->sun);
}

static pass_uniforms uniforms_for(const render_pass *pass, jib_clip clip) {
    const jib_view *view = &pass->view;
    jib_pos eye = view->eye;
    jib_pos grid = {fmod(eye.x, GRID_PERIOD), fmod(eye.y, GRID_PERIOD), fmod(eye.z, GRID_PERIOD)};
    /* An orthographic eye stands far back, where haze would wash everything out. */
    bool hazy = pass->sky && pass->lighting && view->lens.fov > 0;
    return (pass_uniforms){
        .to_clip = glms_mat4_mul(matrix_of(jib_projection_matrix(view, clip)),
                                 matrix_of(jib_view_matrix_relative(view, eye))),
        .forward = glms_vec4(vector_of(view->forward), view->hand == JIB_LEFT_HANDED ? -1 : 1),
        .sun = glms_vec4(sun_direction, 0),
        .pivot = glms_vec4(offset_between(eye, view->pivot), 0),
        .grid_origin = glms_vec4(offset_between(grid, (jib_pos){0}), 0),
        .background = linear_color(pass->background),
        .haze_per_metre = hazy ? 1 / HALF_HIDDEN_BY_HAZE : 0,
        .fog_per_metre = pass->fog ? 1 / view->lens.far_plane : 0,
        .sky = pass->sky};
}

static unsigned fine_feature(const painter *self) {
    return self->target->fine ? FEATURE_FINE : 0;
}

/* Lines have no face to be lit by. */
static bool is_lit(const render_pass *pass) {
    return pass->lighting && !pass->wireframe;
}

/* Writes the spot shadows that can fall on a draw, and returns whether there are any. */
static bool find_spots(const render_pass *pass, const draw *call, vec4s spots[MOST_SPOTS]) {
    int count = 0;
    for (size_t i = 0; i < pass->item_count && count < MOST_SPOTS; i++) {
        const render_item *item = &pass->items[i];
        float radius = item->spot_radius;
        if (radius <= 0 || item == call->item) continue;
        vec3s at = offset_between(pass->view.eye, item->position);
        bounds reach = {{{at.x - radius, at.y - SPOT_DEPTH, at.z - radius}},
                        glms_vec3_adds(at, radius)};
        if (bounds_overlap(reach, call->box)) spots[count++] = glms_vec4(at, 1 / (radius * radius));
    }
    return count > 0;
}

static void prepare_surface(const painter *self, const render_pass *pass, const draw *call) {
    vec4s spots[MOST_SPOTS] = {0};
    unsigned features = fine_feature(self);
    if (is_lit(pass)) features |= FEATURE_LIT | (call->item->grid ? FEATURE_GRID : 0);
    if (is_lit(pass) && pass->shadows)
        features |= FEATURE_SHADOWED | (find_spots(pass, call, spots) ? FEATURE_SPOTTED : 0);
    const shader *program = draw_prepare(call, self->programs, features);
    glUniform4fv(program->spots, MOST_SPOTS, spots[0].raw);
    bool mirrored = glms_mat3_det(glms_mat4_pick3(call->placement)) < 0;
    glFrontFace(mirrored != (pass->view.hand == JIB_LEFT_HANDED) ? GL_CW : GL_CCW);
}

static void draw_faces(const draw *call, GLenum culled) {
    if (culled == GL_NONE) {
        glDisable(GL_CULL_FACE);
    } else {
        glEnable(GL_CULL_FACE);
        glCullFace(culled);
    }
    draw_issue(call);
}

static void draw_surface(const painter *self, const render_pass *pass, const draw *call) {
    bool translucent = call->mesh->material.alpha == MODEL_TRANSLUCENT;
    prepare_surface(self, pass, call);
    /* The far side of a glass thing goes under its near side. */
    if (translucent && !pass->cull_back_faces) draw_faces(call, GL_FRONT);
    draw_faces(call, translucent || pass->cull_back_faces ? GL_BACK : GL_NONE);
}

/* Lays down the depth of the fading item whose draws start at `first`, so that its outer surface
 * alone is blended and its insides do not show. */
static void hide_insides(const painter *self, const render_pass *pass, size_t first) {
    const draw *draws = self->work.draws;
    glDepthMask(GL_TRUE);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    for (size_t i = first; i < self->work.count && draws[i].item == draws[first].item; i++)
        if (draws[i].mesh->material.alpha != MODEL_TRANSLUCENT) draw_surface(self, pass, &draws[i]);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);
}

static void draw_surfaces(const painter *self, const render_pass *pass, bool blended) {
    glPolygonMode(GL_FRONT_AND_BACK, pass->wireframe ? GL_LINE : GL_FILL);
    glLineWidth(self->target->scale);
    for (size_t i = 0; i < self->work.count; i++) {
        const draw *call = &self->work.draws[i];
        if (call->blended != blended) continue;
        if (call->item->fade > 0 && (i == 0 || call[-1].item != call->item))
            hide_insides(self, pass, i);
        draw_surface(self, pass, call);
    }
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glDisable(GL_CULL_FACE);
}

static void draw_sky(const painter *self, const jib_view *view) {
    float half_height = tanf(view->lens.fov / 2);
    mat3s to_ray = {
        .col = {glms_vec3_scale(vector_of(view->right), half_height * view->lens.aspect),
                glms_vec3_scale(vector_of(view->up), half_height), vector_of(view->forward)}};
    to_ray.col[2] = glms_mat3_mulv(to_ray, (vec3s){{view->lens.shift.x, view->lens.shift.y, 1}});
    const shader *program = shaders_use(self->programs, SHADER_SKY, fine_feature(self));
    glUniformMatrix3fv(program->to_ray, 1, GL_FALSE, to_ray.raw[0]);
    glUniform1f(program->far_depth, self->target->clip.depth == JIB_DEPTH_ZERO_TO_ONE ? 0 : -1);
    glBindVertexArray(self->target->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static render_counts gather(painter *self, const render_pass *pass, mat4s to_clip) {
    queue *work = &self->work;
    queue_start(work, pass->view.eye, frustum_of(to_clip, self->target->clip));
    for (size_t i = 0; i < pass->item_count; i++)
        if (pass->items[i].fade < 1) queue_add(work, &pass->items[i]);
    queue_finish(work);
    queue_sort(work, vector_of(pass->view.forward));
    render_counts counts = {.draws = work->count};
    for (size_t i = 0; i < work->count; i++) counts.triangles += work->draws[i].piece->count;
    return counts;
}

render_counts painter_draw(painter *self, const render_pass *pass) {
    pass_uniforms uniforms = uniforms_for(pass, self->target->clip);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    bool shadowed = is_lit(pass) && pass->shadows;
    if (shadowed)
        shadows_draw(&self->sun, self->target, self->programs, &self->work, pass, &uniforms);
    render_counts counts = gather(self, pass, uniforms.to_clip);
    shaders_set_pass(self->programs, &uniforms);
    if (shadowed) shadows_measure_shelter(&self->sun, self->target, self->programs);

    device_start_pass(self->target, pass->viewport);
    glClearColor(pass->background.r, pass->background.g, pass->background.b, 1);
    glClear(pass->sky ? GL_DEPTH_BUFFER_BIT : GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT);
    glEnable(GL_FRAMEBUFFER_SRGB);
    if (self->target->fine) glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    draw_surfaces(self, pass, false);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glDepthMask(GL_FALSE);
    if (pass->sky) draw_sky(self, &pass->view);
    glEnable(GL_BLEND);
    draw_surfaces(self, pass, true);
    glLineWidth(LINE_WIDTH * self->target->scale);
    lines_draw(&self->strokes, self->programs, pass);
    glDisable(GL_FRAMEBUFFER_SRGB);
    device_end_pass(self->target, pass->viewport);
    return counts;
}
