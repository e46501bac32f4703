/* Travel may be keyed on the root, on the hips, or on the body and each foot apart. So it is
 * measured on the skin, and cancelled by moving a new root the other way. */
#include "model/root_motion.h"

#include "model/markers.h"
#include "support/memory.h"

#include <stdlib.h>

/* As shares of the body's radius. */
static const float least_travel = 0.1f, loop_tolerance = 0.2f, furthest_start = 1;

static vec3s level_part(vec3s v) {
    return (vec3s){{v.x, 0, v.z}};
}

/* The root mean square distance between two poses, once `shift` is taken away. With no `from`, it
 * is the distance from the point `shift`. */
static float spread(const vec3s *from, const vec3s *to, size_t count, vec3s shift) {
    float sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += glms_vec3_distance2(from ? glms_vec3_sub(to[i], from[i]) : to[i], shift);
    return sqrtf(sum / (float)count);
}

static void move_root(model_clip *clip, vec3s from, vec3s to) {
    model_key *keys = allocate(2, sizeof *keys);
    keys[0] = (model_key){0, glms_vec4(from, 0)};
    keys[1] = (model_key){clip->seconds, glms_vec4(to, 0)};
    clip->channels = reallocate(clip->channels, clip->channel_count + 1, sizeof *clip->channels);
    clip->channels[clip->channel_count++] = (model_channel){.node = 0, .position = {keys, 2}};
}

static model_travel keep_clip_in_place(model *subject, int index, model_markers *markers,
                                       vec3s home) {
    model_clip *clip = &subject->clips[index];
    vec3s *first = model_markers_at(markers, index, 0);
    vec3s *last = model_markers_at(markers, index, clip->seconds);
    vec3s start = model_markers_centre(markers, first);
    vec3s shift = glms_vec3_sub(model_markers_centre(markers, last), start);
    float radius = spread(NULL, first, markers->count, start);
    float change = spread(first, last, markers->count, shift);
    free(first);
    free(last);

    /* A fall moves the body too, but by little more than it changes the pose. */
    vec3s travel = level_part(shift);
    bool travels = glms_vec3_norm(travel) > fmaxf(least_travel * radius, 3 * change);
    if (!travels) travel = glms_vec3_zero();
    /* A clip cut from a longer take begins wherever the take had got to. */
    vec3s back = level_part(glms_vec3_sub(home, start));
    bool displaced = glms_vec3_norm(back) > furthest_start * radius;
    if (!displaced) back = glms_vec3_zero();

    if (travels || displaced) move_root(clip, back, glms_vec3_sub(back, travel));
    return (model_travel){.loops = travels || change < loop_tolerance * radius,
                          .velocity = travels ? glms_vec3_divs(travel, clip->seconds) : travel};
}

model_travel *model_keep_in_place(model *subject, mat4s upright) {
    model_apply_transform(subject, upright);
    model_markers markers = model_markers_of(subject);
    vec3s *rest = model_markers_at(&markers, MODEL_NONE, 0);
    vec3s home = model_markers_centre(&markers, rest);
    free(rest);

    model_travel *travels = allocate(subject->clip_count, sizeof *travels);
    for (size_t i = 0; i < subject->clip_count; i++)
        if (subject->clips[i].seconds > 0)
            travels[i] = keep_clip_in_place(subject, (int)i, &markers, home);
    model_markers_free(&markers);
    return travels;
}
