/* Travel may be keyed on the root, on the hips, or on the body and each foot apart. So it is
 * measured on the skin, and cancelled by moving a new root the other way. */
#include "model/root_motion.h"

#include "model/markers.h"
#include "support/memory.h"

#include <stdlib.h>

/* As shares of the body's radius. */
static const float least_travel = 0.1f, loop_tolerance = 0.2f, furthest_start = 1,
                   least_snap = 0.5f;
static const float longest_snap = 0.2f; /* As a share of the clip. */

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

/* The root goes back by `travel` until `turn`, and in any time left returns to where it began. */
static void move_root(model_clip *clip, vec3s from, vec3s travel, float turn) {
    model_key *keys = allocate(3, sizeof *keys);
    keys[0] = (model_key){0, glms_vec4(from, 0)};
    keys[1] = (model_key){turn, glms_vec4(glms_vec3_sub(from, travel), 0)};
    keys[2] = (model_key){clip->seconds, keys[0].value};
    clip->channels = reallocate(clip->channels, clip->channel_count + 1, sizeof *clip->channels);
    clip->channels[clip->channel_count++] =
        (model_channel){.node = 0, .position = {keys, turn < clip->seconds ? 3 : 2}};
}

/* Some exporters close a loop by repeating its first key, so that the body snaps back. This is the
 * time just before the longest move that ends the clip, or the clip's end if that is no snap. */
static float before_last_move(const model_clip *clip) {
    float longest = 0, time = clip->seconds;
    for (size_t i = 0; i < clip->channel_count; i++) {
        model_keys path = clip->channels[i].position;
        if (path.count < 3) continue;
        const model_key *last = &path.keys[path.count - 1];
        float length = glms_vec3_distance(glms_vec3(last[-1].value), glms_vec3(last->value));
        if (length > longest) longest = length, time = nextafterf(last[-1].time, 0);
    }
    return time >= (1 - longest_snap) * clip->seconds ? time : clip->seconds;
}

typedef struct journey {
    vec3s start, travel;  /* Of the body's centre. The travel is level, and zero if it is slight. */
    float radius, change; /* Of the body, and of its pose. */
    bool travels;
} journey;

static journey journey_until(model_markers *markers, int clip, float seconds) {
    vec3s *first = model_markers_at(markers, clip, 0);
    vec3s *last = model_markers_at(markers, clip, seconds);
    journey made = {.start = model_markers_centre(markers, first)};
    vec3s shift = glms_vec3_sub(model_markers_centre(markers, last), made.start);
    made.radius = spread(NULL, first, markers->count, made.start);
    made.change = spread(first, last, markers->count, shift);
    free(first);
    free(last);

    /* A fall moves the body too, but by little more than it changes the pose. */
    float least = fmaxf(least_travel * made.radius, 3 * made.change);
    made.travels = glms_vec3_norm(level_part(shift)) > least;
    if (made.travels) made.travel = level_part(shift);
    return made;
}

static model_travel keep_clip_in_place(model *subject, int index, model_markers *markers,
                                       vec3s home) {
    model_clip *clip = &subject->clips[index];
    float turn = clip->seconds;
    journey whole = journey_until(markers, index, turn), out = whole;
    bool ends_as_it_began = whole.change < loop_tolerance * whole.radius;
    if (!whole.travels && ends_as_it_began) {
        turn = before_last_move(clip);
        out = journey_until(markers, index, turn);
        if (glms_vec3_norm(out.travel) < least_snap * whole.radius) out = whole;
    }
    /* A clip cut from a longer take begins wherever the take had got to. */
    vec3s back = level_part(glms_vec3_sub(home, whole.start));
    bool displaced = glms_vec3_norm(back) > furthest_start * whole.radius;
    if (!displaced) back = glms_vec3_zero();

    if (out.travels || displaced) move_root(clip, back, out.travel, turn);
    return (model_travel){.loops = out.travels || ends_as_it_began,
                          .velocity = glms_vec3_divs(out.travel, turn)};
}

/* Each channel has three. */
static model_keys *track_of(model_clip *clip, size_t number) {
    model_channel *channel = &clip->channels[number / 3];
    return (model_keys *[]){&channel->position, &channel->rotation, &channel->scale}[number % 3];
}

/* A clip cut from a longer take may keep the take's times, and Blender counts frames from 1. Either
 * would freeze a loop each time round. */
static void start_at_first_key(model_clip *clip) {
    float start = clip->seconds;
    for (size_t i = 0; i < 3 * clip->channel_count; i++) {
        const model_keys *track = track_of(clip, i);
        if (track->count > 1) start = fminf(start, track->keys[0].time);
    }
    if (start <= 0 || start == clip->seconds) return;
    clip->seconds -= start;
    for (size_t i = 0; i < 3 * clip->channel_count; i++) {
        model_keys *track = track_of(clip, i);
        for (size_t j = 0; j < track->count; j++) track->keys[j].time -= start;
    }
}

model_travel *model_keep_in_place(model *subject, mat4s upright) {
    for (size_t i = 0; i < subject->clip_count; i++) start_at_first_key(&subject->clips[i]);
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
