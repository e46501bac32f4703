/* The two ends of the pipeline: a frame into stage space, and a shot back out of it. */
#include <jib/shot.h>

#include "maths/rotation.h"

#include <string.h>

/* No subject or control is this large, and products of values below it cannot overflow. */
#define HUGE_VALUE 1e9f

jib_space jib_space_of(const jib_axes *axes) {
    jib_space space;
    memset(&space, 0, sizeof space);
    space.to_stage = jib_conversion_between(axes, &jib_axes_opengl);
    space.to_game = jib_conversion_between(&jib_axes_opengl, axes);

    space.same = space.to_stage.scale == 1;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            space.same &= space.to_stage.turn[row][column] == (row == column);
    return space;
}

static jib_lens scaled_lens(jib_lens lens, double scale) {
    lens.size *= (float)scale;
    lens.near_plane *= (float)scale;
    lens.far_plane *= (float)scale;
    return lens;
}

jib_shot jib_shot_from_pose(const jib_space *space, jib_pos eye, jib_vec3 forward, jib_vec3 up,
                            jib_lens lens) {
    const jib_conversion *c = &space->to_stage;
    jib_shot shot = {.eye = jib_convert_position(c, eye),
                     .orientation = jib_quat_facing(jib_convert_direction(c, forward),
                                                    jib_convert_direction(c, up)),
                     .lens = scaled_lens(lens, c->scale),
                     .up = {0, 1, 0}};
    shot.pivot = shot.anchor = shot.eye;
    return shot;
}

static inline jib_view staged_view(const jib_shot *shot) {
    jib_vec3 right = quat_right(shot->orientation),
             forward = v3_scale(quat_back(shot->orientation), -1);
    /* Looking straight down, the right axis still gives a heading; rolled on its side, the gaze. */
    jib_vec3 gaze = v3_flatten(forward, shot->up);
    jib_vec3 heading =
        v3_unit_or(v3_dot(gaze, gaze) > 0.01f ? gaze : v3_cross(shot->up, right), forward);
    return (jib_view){.eye = shot->eye,
                      .right = right,
                      .up = quat_up(shot->orientation),
                      .forward = forward,
                      .hand = JIB_RIGHT_HANDED,
                      .lens = shot->lens,
                      .pivot = shot->pivot,
                      .subject = shot->anchor,
                      .move_forward = heading,
                      .move_right = v3_cross(heading, shot->up),
                      .cut = shot->cut};
}

jib_view jib_shot_view(const jib_shot *shot, const jib_space *space) {
    if (space->same) return staged_view(shot); /* Built in place, with no copy. */
    jib_view view = staged_view(shot);
    return jib_convert_view(&space->to_game, &view);
}

/* Whether the floats from the start of one field to the end of another are all below HUGE_VALUE. As
 * integers they order the same way, with NaNs on top, and a compiler tests several at once. */
#define ALL_MODEST(whole, type, first, last)                                                       \
    all_modest((const char *)(whole) + offsetof(type, first),                                      \
               (offsetof(type, last) + sizeof(whole)->last - offsetof(type, first)) /              \
                   sizeof(float))

static inline bool all_modest(const char *floats, size_t count) {
    int32_t limit, over = 0;
    memcpy(&limit, &(float){HUGE_VALUE}, sizeof limit);
    for (size_t i = 0; i < count; i++) {
        int32_t bits;
        memcpy(&bits, floats + i * sizeof bits, sizeof bits);
        over |= limit - (bits & INT32_MAX);
    }
    return over >= 0;
}

static bool stage_subject(jib_subject *subject, const jib_space *space) {
    if (!space->same) {
        const jib_conversion *c = &space->to_stage;
        subject->position = jib_convert_position(c, subject->position);
        subject->orientation = jib_convert_rotation(c, subject->orientation);
        subject->velocity = jib_convert_offset(c, subject->velocity);
        subject->platform_velocity = jib_convert_offset(c, subject->platform_velocity);
        subject->platform_spin =
            v3_scale(jib_convert_direction(c, subject->platform_spin), c->mirrors ? -1.0f : 1.0f);
        subject->up = jib_convert_direction(c, subject->up);
        subject->height *= (float)c->scale;
        subject->altitude *= (float)c->scale;
    }
    return ALL_MODEST(subject, jib_subject, orientation, platform_spin) &&
           pos_within(subject->position, JIB_WORLD_LIMIT);
}

static bool targets_are_sound(const jib_frame *frame, const jib_space *space) {
    for (size_t i = 0; i < frame->target_count; i++) {
        const jib_target *t = frame->targets ? &frame->targets[i] : NULL;
        if (!t || !pos_within(t->position, JIB_WORLD_LIMIT * space->to_game.scale) ||
            !(t->radius >= 0 && t->weight >= 0 &&
              t->radius + t->weight + fabsf(t->fade) < HUGE_VALUE))
            return false;
    }
    return true;
}

static float unit_range(float x) {
    return clampf(x, -1, 1);
}

static bool stage_controls(jib_frame *f, const jib_space *space) {
    if (!space->same) f->step = v3_scale(f->step, (float)space->to_stage.scale);
    if (!ALL_MODEST(f, jib_frame, look, lean)) return false;
    f->look_rate = (jib_vec2){unit_range(f->look_rate.x), unit_range(f->look_rate.y)};
    f->roll_rate = unit_range(f->roll_rate);
    f->zoom_rate = unit_range(f->zoom_rate);
    f->move = v3_limit(f->move, 1);
    f->cursor = (jib_vec2){unit_range(f->cursor.x), unit_range(f->cursor.y)};
    f->aim = clampf(f->aim, 0, 1);
    f->lean = unit_range(f->lean);
    return true;
}

uint32_t jib_frame_stage(const jib_frame *frame, const jib_space *space, jib_frame *staged) {
    uint32_t status = JIB_OK;
    *staged = *frame;
    if (!(frame->dt >= 0 && isfinite(frame->dt))) status |= JIB_BAD_TIME;
    staged->dt = minf(frame->dt, JIB_LONGEST_STEP);
    if (!(frame->aspect >= 1e-3f && frame->aspect <= 1e3f)) status |= JIB_BAD_ASPECT;
    if (frame->subject.absent)
        staged->subject = (jib_subject){.teleported = frame->subject.teleported, .absent = true};
    else if (!stage_subject(&staged->subject, space))
        status |= JIB_BAD_SUBJECT;
    if (!targets_are_sound(frame, space)) status |= JIB_BAD_SUBJECT;
    if (!stage_controls(staged, space)) status |= JIB_BAD_INPUT;
    return status;
}
