#include "model/pose.h"
#include "model/x/scene.h"
#include "support/memory.h"

#include <stdlib.h>

/* With no AnimTicksPerSecond, Direct3D takes 4,800. But keys a few ticks apart count frames. */
static const float direct3d_rate = 4800, frame_rate = 30, smallest_gap_in_ticks = 20;

enum {
    ROTATION_KEYS,
    SCALE_KEYS,
    POSITION_KEYS,
    MATRIX_KEYS, /* As the format's reference has it. Direct3D itself writes the next. */
    MATRIX_KEYS_AS_WRITTEN
};

typedef struct clip_reader {
    x_scene *scene;
    size_t clip_capacity, channel_capacity;
    size_t short_gaps, long_gaps;
} clip_reader;

static void make_room(model_keys *track, size_t count) {
    track->keys = reallocate(track->keys, track->count + count, sizeof *track->keys);
}

static void add_key(model_keys *track, float ticks, vec4s value) {
    track->keys[track->count++] = (model_key){ticks, value};
}

static void read_key(x_values *values, uint32_t type, float ticks, model_channel *to) {
    static const uint32_t sizes[] = {4, 3, 3, 16, 16};
    uint32_t size = x_integer(values);
    if (size != sizes[type])
        x_fail(values->file, values->at, "a key of type %u has %u numbers, not %u", type, size,
               sizes[type]);
    vec4s v = {{0}};
    if (type == ROTATION_KEYS) {
        /* Stored as w, x, y, z of the inverse turn. Mirroring Z undoes that for x and y. */
        x_floats(values, v.raw, 4);
        add_key(&to->rotation, ticks, (vec4s){{v.raw[1], v.raw[2], -v.raw[3], v.raw[0]}});
    } else if (type == SCALE_KEYS) {
        x_floats(values, v.raw, 3);
        add_key(&to->scale, ticks, v);
    } else if (type == POSITION_KEYS) {
        add_key(&to->position, ticks, glms_vec4(x_vector(values), 0));
    } else {
        model_transform parts = model_decompose(x_matrix(values));
        glm_vec4_copy(parts.rotation.raw, v.raw);
        add_key(&to->rotation, ticks, v);
        add_key(&to->scale, ticks, glms_vec4(parts.scale, 0));
        add_key(&to->position, ticks, glms_vec4(parts.position, 0));
    }
}

/* Times, and the clip's length, are in ticks until the rate is known. */
static void read_keys(clip_reader *self, const x_object *object, model_clip *clip,
                      model_channel *to) {
    x_values values = x_values_of(&self->scene->file, object);
    if (!x_has_number(&values)) return;
    uint32_t type = x_integer(&values);
    if (type > MATRIX_KEYS_AS_WRITTEN) return; /* An exporter's own kind. */
    size_t count = x_count(&values, 5, "keys");
    if (type == ROTATION_KEYS || type >= MATRIX_KEYS) make_room(&to->rotation, count);
    if (type == SCALE_KEYS || type >= MATRIX_KEYS) make_room(&to->scale, count);
    if (type == POSITION_KEYS || type >= MATRIX_KEYS) make_room(&to->position, count);

    float ticks, before = INFINITY;
    for (size_t i = 0; i < count && !values.file->failed; i++, before = ticks) {
        ticks = x_float(&values);
        if (ticks >= 0x1p31f) ticks = 0; /* A time before the start, written as a DWORD. */
        read_key(&values, type, ticks, to);
        clip->seconds = fmaxf(clip->seconds, ticks);
        if (ticks - before >= smallest_gap_in_ticks)
            self->long_gaps++;
        else
            self->short_gaps += ticks > before;
    }
}

static void read_animation(clip_reader *self, const x_object *animation, model_clip *clip) {
    model_channel channel = {.node = MODEL_NONE};
    for (x_walk walk = x_children(&self->scene->file, animation); x_next(&walk);) {
        if (walk.child->kind == X_KEYS) read_keys(self, walk.child, clip, &channel);
        if (walk.child->kind == X_FRAME) channel.node = x_made_of(self->scene, walk.child)->first;
    }
    clip->channels =
        reserve(clip->channels, &self->channel_capacity, clip->channel_count + 1, sizeof channel);
    clip->channels[clip->channel_count++] = channel;
}

/* The file itself serves as a set for animations that are in none. */
static void read_set(clip_reader *self, const x_object *set) {
    model_clip clip = {0};
    self->channel_capacity = 0;
    for (x_walk walk = x_children(&self->scene->file, set); x_next(&walk);)
        if (walk.child->kind == X_ANIMATION && !(set->kind == X_FILE && walk.child->referenced))
            read_animation(self, walk.child, &clip);
    if (clip.channel_count == 0) return;
    clip.name = x_copy(set->name);
    model *to = &self->scene->draft->model;
    to->clips = reserve(to->clips, &self->clip_capacity, to->clip_count + 1, sizeof clip);
    to->clips[to->clip_count++] = clip;
}

static void divide_times(model_keys *track, float rate) {
    for (size_t i = 0; i < track->count; i++) track->keys[i].time /= rate;
}

static void ticks_to_seconds(model_clip *clips, size_t from, size_t to, float rate) {
    for (size_t i = from; i < to; i++) {
        clips[i].seconds /= rate;
        for (size_t j = 0; j < clips[i].channel_count; j++) {
            divide_times(&clips[i].channels[j].position, rate);
            divide_times(&clips[i].channels[j].rotation, rate);
            divide_times(&clips[i].channels[j].scale, rate);
        }
    }
}

static float read_rate(x_document *file, const x_object *object) {
    x_values values = x_values_of(file, object);
    float rate = x_has_number(&values) ? x_float(&values) : 0;
    return rate >= 1 ? rate : 0;
}

/* A rate holds until the next, and the first also serves the sets before it. */
void x_read_clips(x_scene *scene) {
    clip_reader self = {.scene = scene};
    x_document *file = &scene->file;
    model *to = &scene->draft->model;
    float rate = 0;
    size_t timed = 0;
    for (const x_object *object = file->objects; object < file->objects + file->object_count;
         object++) {
        if (object->kind == X_ANIMATION_SET || object->kind == X_FILE) read_set(&self, object);
        float stated = object->kind == X_TICK_RATE ? read_rate(file, object) : 0;
        if (stated == 0) continue;
        if (rate > 0) {
            bool in_last_set = file->objects[object->parent].kind == X_ANIMATION_SET;
            size_t end = to->clip_count - (in_last_set && to->clip_count > timed);
            ticks_to_seconds(to->clips, timed, end, rate);
            timed = end;
        }
        rate = stated;
    }
    if (rate == 0 && to->clip_count)
        rate = to->assumed_tick_rate =
            self.short_gaps > self.long_gaps ? frame_rate : direct3d_rate;
    ticks_to_seconds(to->clips, timed, to->clip_count, rate);
}
