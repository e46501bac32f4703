#include "render/shadows.h"

#include "render/convert.h"
#include "support/memory.h"

const vec3s sun_direction = {{0.48f, 0.768f, 0.424f}};

static const float HALF_WIDTH = 48; /* Metres from the map's centre to each of its six sides. */
static const float LEASH = 6;       /* How far the pivot may stray before the map follows. */

static GLuint create_map(GLsizei size) {
    GLuint texture, framebuffer;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    return framebuffer;
}

void shadows_open(shadows *self, const device *target) {
    *self = (shadows){.size = target->fine ? 4096 : 2048};
    /* The map that is made last stays bound for the shaders. */
    glActiveTexture(GL_TEXTURE0 + UNIT_SHADOW_MAP);
    self->still = create_map(self->size);
    self->all = create_map(self->size);
    glActiveTexture(GL_TEXTURE0 + UNIT_IMAGE);

    GLuint pixel;
    glGenRenderbuffers(1, &pixel);
    glBindRenderbuffer(GL_RENDERBUFFER, pixel);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_R32F, 1, 1);
    glGenFramebuffers(1, &self->meter);
    glBindFramebuffer(GL_FRAMEBUFFER, self->meter);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixel);
}

void shadows_close(shadows *self) {
    free(self->casters);
}

/* Its columns are the map's two axes and the way to the sun. */
static mat4s sun_axes(void) {
    vec3s across = glms_vec3_crossn(GLMS_YUP, sun_direction);
    mat4s axes = glms_mat4_identity();
    axes.col[0] = glms_vec4(across, 0);
    axes.col[1] = glms_vec4(glms_vec3_cross(sun_direction, across), 0);
    axes.col[2] = glms_vec4(sun_direction, 0);
    return axes;
}

static float texel_width(const shadows *self) {
    return 2 * HALF_WIDTH / (float)self->size;
}

/* Steps the centre to the pivot by whole texels. Returns whether it had to. */
static bool follow(shadows *self, jib_pos pivot) {
    if (glms_vec3_norm(offset_between(self->centre, pivot)) <= LEASH) return false;
    mat4s axes = sun_axes();
    double texel = texel_width(self);
    jib_pos way = {pivot.x - self->centre.x, pivot.y - self->centre.y, pivot.z - self->centre.z};
    for (int i = 0; i < 3; i++) {
        vec4s axis = axes.col[i];
        double step = texel * round((way.x * axis.x + way.y * axis.y + way.z * axis.z) / texel);
        self->centre.x += step * axis.x;
        self->centre.y += step * axis.y;
        self->centre.z += step * axis.z;
    }
    return true;
}

static bool is_same(const caster *a, const caster *b) {
    bool same = a->serial == b->serial && a->first_part == b->first_part &&
                a->part_count == b->part_count && a->position.x == b->position.x &&
                a->position.y == b->position.y && a->position.z == b->position.z;
    for (int i = 0; i < 4; i++)
        same = same && glms_vec4_eqv(a->transform.col[i], b->transform.col[i]);
    return same;
}

/* Notes the pass's unposed items. Returns whether they differ from the last pass's. */
static bool note_casters(shadows *self, const render_pass *pass) {
    self->casters =
        reserve(self->casters, &self->caster_capacity, pass->item_count, sizeof *self->casters);
    bool changed = false;
    size_t count = 0;
    for (size_t i = 0; i < pass->item_count; i++) {
        const render_item *item = &pass->items[i];
        if (item->pose) continue;
        caster now = {item->model->serial, item->position, item->transform, item->first_part,
                      item->part_count};
        changed = changed || count >= self->caster_count || !is_same(&now, &self->casters[count]);
        self->casters[count++] = now;
    }
    changed = changed || count != self->caster_count;
    self->caster_count = count;
    return changed;
}

/* Draws the items that have a pose, or those that have none. Returns the box round them. */
static bounds cast(shaders *programs, queue *work, const render_pass *pass, bool posed) {
    queue_start(work, work->origin, work->seen);
    for (size_t i = 0; i < pass->item_count; i++)
        if ((pass->items[i].pose != NULL) == posed) queue_add(work, &pass->items[i]);
    queue_finish(work);
    bounds all = bounds_empty();
    for (size_t i = 0; i < work->count; i++) {
        if (work->draws[i].mesh->material.alpha == MODEL_TRANSLUCENT) continue;
        draw_prepare(&work->draws[i], programs, 0);
        draw_issue(&work->draws[i]);
        all = bounds_union(all, work->draws[i].box);
    }
    return all;
}

static GLint texel_at(const shadows *self, float clip, float margin) {
    float size = (float)self->size;
    return (GLint)fminf(fmaxf((clip + 1) / 2 * size + margin, 0), size);
}

/* Makes `all` the same as `still` again, and leaves it bound. */
static void wipe_stale(shadows *self) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, self->still);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, self->all);
    if (bounds_is_empty(self->stale)) return;
    GLint left = texel_at(self, self->stale.min.x, -1),
          right = texel_at(self, self->stale.max.x, 2);
    GLint bottom = texel_at(self, self->stale.min.y, -1),
          top = texel_at(self, self->stale.max.y, 2);
    glBlitFramebuffer(left, bottom, right, top, left, bottom, right, top, GL_DEPTH_BUFFER_BIT,
                      GL_NEAREST);
}

/* From offsets from the centre to a cube whose x and y run from `low_xy` to 1, and z from `low_z`.
 * Depth grows toward the sun, as it does toward the eye. */
static mat4s to_cube(float low_xy, float low_z) {
    vec3s half = {{(1 - low_xy) / 2, (1 - low_xy) / 2, (1 - low_z) / 2}};
    mat4s fit = glms_scale(glms_translate_make(glms_vec3_sub(GLMS_VEC3_ONE, half)),
                           glms_vec3_divs(half, HALF_WIDTH));
    return glms_mat4_mul(fit, glms_mat4_transpose(sun_axes()));
}

void shadows_draw(shadows *self, const device *target, shaders *programs, queue *work,
                  const render_pass *pass, pass_uniforms *uniforms) {
    bool moved = follow(self, pass->view.pivot), changed = note_casters(self, pass);
    mat4s to_clip = to_cube(-1, target->clip.depth == JIB_DEPTH_ZERO_TO_ONE ? 0 : -1);
    jib_frustum seen = frustum_of(to_clip, (jib_clip){target->clip.depth, .reversed = true});
    /* What is nearer the sun than the cube still casts: its depth is clamped. */
    seen.planes[JIB_SIDE_NEAR] = (jib_plane){.offset = 1};
    queue_start(work, self->centre, seen);
    shaders_set_pass(programs, &(pass_uniforms){.to_clip = to_clip});
    glViewport(0, 0, self->size, self->size);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_CLAMP);

    if (moved || changed || !self->drawn) {
        glBindFramebuffer(GL_FRAMEBUFFER, self->still);
        glClear(GL_DEPTH_BUFFER_BIT);
        cast(programs, work, pass, false);
        self->stale = (bounds){{{-1, -1, -1}}, {{1, 1, 1}}};
        self->drawn = true;
    }
    wipe_stale(self);
    bounds posed = cast(programs, work, pass, true);
    self->stale = bounds_is_empty(posed) ? posed : bounds_moved(posed, &to_clip);
    glDisable(GL_DEPTH_CLAMP);

    uniforms->to_shadow =
        glms_translate(to_cube(0, 0), offset_between(self->centre, pass->view.eye));
    uniforms->sun.w = texel_width(self);
    uniforms->pivot.w = HALF_WIDTH - LEASH;
}

void shadows_measure_shelter(const shadows *self, const device *target, shaders *programs) {
    glBindFramebuffer(GL_FRAMEBUFFER, self->meter);
    glViewport(0, 0, 1, 1);
    shaders_use(programs, SHADER_SHELTER, 0);
    glBindVertexArray(target->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    /* Read straight into the uniforms, so that the CPU need not wait for the answer. */
    glBindBuffer(GL_PIXEL_PACK_BUFFER, programs->pass_buffer);
    glReadPixels(0, 0, 1, 1, GL_RED, GL_FLOAT, BUFFER_OFFSET(offsetof(pass_uniforms, shelter)));
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}
