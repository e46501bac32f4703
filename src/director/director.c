#include <jib/director.h>

#include "camera/sensor.h"
#include "director/layers.h"
#include "maths/error.h"
#include "maths/rotation.h"
#include "rigs/parts.h"

#include <string.h>

#define HELD_BACK 0.5f /* Metres behind its path at which a blend is given up for a cut. */

jib_director_def jib_default_director_def(void) {
    return (jib_director_def){.axes = jib_axes_opengl,
                              .blend = {.duration = 0.8f},
                              .trigger_margin = 0.3f,
                              .sight_patience = 0.3f,
                              .shortest_shot = 1.5f,
                              .subject_height = 1.55f};
}

static bool check_amount(const char *field, float value, jib_error *error) {
    return (value >= 0 && value <= 1e6f) ||
           jib_fail(error, "%s is %g, but must be from 0 to 1e+06", field, value);
}

bool jib_director_init(jib_director *director, const jib_director_def *def, jib_error *error) {
    if (!jib_axes_check(&def->axes, error) ||
        !check_amount("blend.duration", def->blend.duration, error) ||
        !check_amount("trigger_margin", def->trigger_margin, error) ||
        !check_amount("sight_patience", def->sight_patience, error) ||
        !check_amount("shortest_shot", def->shortest_shot, error) ||
        !check_amount("subject_height", def->subject_height, error))
        return false;
    jib_director_def kept = *def; /* `def` may be the director's own. */
    memset(director, 0, sizeof *director);
    director->def = kept;
    director->live = -1;
    director->motion.absent = true;
    director->space = jib_space_of(&kept.axes);
    director->shot = (jib_shot){.orientation = quat_none(),
                                .lens = {60 * JIB_DEGREE, 0, 16.0f / 9, 0.1f, 1000, {0, 0}},
                                .up = {0, 1, 0}};
    director->view = jib_shot_view(&director->shot, &director->space);
    return true;
}

/* Shakes and guards the mix. The live camera lends its settings, and keeps a copy of the view. */
static jib_view finish(jib_take *take, jib_camera *camera, jib_jolt felt, bool cut) {
    jib_director *director = take->director;
    jib_shot shot = director->shot = jib_layers_mix(director);
    shot.cut = cut;
    shot.jolt = (jib_jolt){v3_add(shot.jolt.move, felt.move), v3_add(shot.jolt.turn, felt.turn)};
    jib_sensor sensor = jib_sensor_for(take->frame, &director->space);
    sensor.ignore = jib_subject_of(take, director->live)->id;
    sensor.status = take->status;
    sensor.sweeps_left = JIB_GUARD_SWEEPS + 2;
    camera->guard = director->guard;
    return jib_camera_finish(camera, &shot, &sensor);
}

/* Whether walls have kept the guarded eye from the mix's, by `slack` more than shake explains. */
static bool held_back(const jib_take *take, const jib_camera *camera, jib_jolt felt, float slack) {
    const jib_shot *shot = &take->director->shot;
    return v3_length(pos_sub(camera->guard.eye, shot->eye)) >
           slack + v3_length(v3_add(shot->jolt.move, felt.move));
}

/* Whether a blend that was carried somewhere new has come out in the open. */
static bool arrives_in_the_open(jib_take *take, const jib_camera *camera) {
    jib_director *director = take->director;
    jib_sensor sensor = jib_sensor_for(take->frame, &director->space);
    sensor.ignore = jib_subject_of(take, director->live)->id;
    jib_pos safe = director->layers[director->layer_count - 1].shot.eye;
    jib_probe probe = {0.01f, camera->def.collision.eye_layers};
    jib_hit hit;
    return !collides(&camera->def.collision, &sensor) ||
           !jib_sensor_sweep(&sensor, probe, safe, pos_sub(jib_layers_mix(director).eye, safe),
                             &hit);
}

static jib_view film(jib_take *take, jib_camera *camera, bool cut) {
    jib_director *director = take->director;
    bool just_ended = jib_layers_retire(director);
    const jib_shot *top = &director->layers[director->layer_count - 1].shot;
    bool leapt = !take->held && (director->teleported || take->staged.subject.teleported);
    for (int i = 0; i < director->layer_count && director->layer_count > 1; i++)
        leapt |= director->layers[i].shot.cut;
    director->teleported &= take->held;
    cut |= leapt || top->cut;
    if (leapt && director->layer_count > 1 && !arrives_in_the_open(take, camera))
        jib_layers_collapse(director);

    jib_shot feeling = {.anchor = director->layers[director->layer_count - 1].shot.anchor};
    jib_impulses_update(&director->impulses, take->staged.dt, camera->def.effects.comfort,
                        &feeling);
    jib_view view = finish(take, camera, feeling.jolt, cut);

    /* A blend that walls have stopped ends at once, rather than pass through them. */
    bool blending = director->layer_count > 1;
    if (!cut && (blending || just_ended) &&
        (view.cut || held_back(take, camera, feeling.jolt, blending ? HELD_BACK : HELD_BACK / 2))) {
        jib_layers_collapse(director);
        view = finish(take, camera, feeling.jolt, true);
    }
    director->guard = camera->guard;
    return view;
}

/* Returns the slower of its last two velocities: a hero who gets into a car leaps a few metres on
 * the very frame that the car's camera wakes. */
static jib_vec3 track_subject(jib_motion_state *motion, const jib_frame *staged) {
    jib_vec3 before = motion->velocity, moved = pos_sub(staged->subject.position, motion->feet);
    if (motion->absent || staged->subject.absent || jib_motion_leapt(motion, staged))
        motion->velocity = v3(0, 0, 0);
    else if (staged->dt > JIB_LEAST_STEP)
        motion->velocity = v3_scale(moved, 1 / staged->dt);
    motion->feet = staged->subject.position;
    motion->absent = staged->subject.absent;
    return v3_length(before) < v3_length(motion->velocity) ? before : motion->velocity;
}

/* The guard rides the platform with cameras on an arm, as their own guards would. */
static void ride_platform(const jib_take *take) {
    jib_director *director = take->director;
    if (take->held || director->shot.tether != JIB_TETHER_ARM) return;
    const jib_subject *subject = jib_subject_of(take, director->live);
    jib_vec3 velocity = jib_convert_offset(&director->space.to_stage, subject->platform_velocity);
    /* Where the level was in the way, the camera's own eye was not carried. */
    if (pos_equal(director->layers[0].shot.passage.from, director->shot.eye)) return;
    jib_pos carried = pos_add(director->guard.eye, v3_scale(velocity, take->staged.dt));
    if (!subject->absent && pos_within(carried, 2 * JIB_WORLD_LIMIT)) director->guard.eye = carried;
}

jib_view jib_director_update(jib_director *director, const jib_cast *cast, const jib_frame *frame) {
    jib_take take = {.director = director, .cast = cast, .frame = frame};
    take.status = jib_frame_stage(frame, &director->space, &take.staged);
    take.held = take.status & JIB_STATUS_HELD;
    if (take.held) take.staged.dt = 0;
    if (take.status & JIB_BAD_ASPECT) take.staged.aspect = director->shot.lens.aspect;
    if (!jib_role_at(&take, director->live)) director->live = -1;
    if (!take.held) take.velocity = track_subject(&director->motion, &take.staged);

    jib_choice choice = jib_choose(&take);
    bool switching = choice.role >= 0 && (choice.role != director->live || choice.restarts),
         cut = false;
    if (choice.role < 0 && !take.held) take.status |= JIB_NO_CAMERA;
    if (!switching && director->live < 0) {
        director->view.status = take.status;
        director->view.cut = false;
        return director->view;
    }

    jib_layers_advance(&take, switching ? &choice : NULL);
    director->on_air += take.staged.dt;
    if (switching) {
        cut = !jib_layers_push(&take, &choice);
        director->live = choice.role;
        director->on_air = choice.dt;
        director->challenged = 0;
    }
    ride_platform(&take);
    return director->view = film(&take, cast->roles[director->live].camera, cut);
}

void jib_director_play(jib_director *director) {
    director->playing = true;
    director->cue = 0;
    director->cue_time = 0;
    director->cue_begun = false;
}

void jib_director_stop(jib_director *director) {
    director->playing = false;
}

bool jib_director_shake(jib_director *director, const jib_impulse *impulse, jib_error *error) {
    return jib_impulses_add(&director->impulses, impulse, &director->space, error);
}

void jib_director_shift(jib_director *director, const jib_cast *cast, jib_pos offset) {
    jib_pos by = jib_convert_position(&director->space.to_stage, offset);
    if (!pos_within(by, 2 * JIB_WORLD_LIMIT)) return;
    for (size_t i = 0; i < cast->role_count; i++)
        if (cast->roles[i].camera) jib_camera_shift(cast->roles[i].camera, offset);
    for (int i = 0; i < director->layer_count; i++) {
        jib_shot_shift(&director->layers[i].shot, by);
        director->layers[i].mixed_eye = pos_shift(director->layers[i].mixed_eye, by);
    }
    jib_shot_shift(&director->shot, by);
    jib_impulses_shift(&director->impulses, by);
    director->guard.eye = pos_shift(director->guard.eye, by);
    director->motion.feet = pos_shift(director->motion.feet, by);
    jib_view_shift(&director->view, offset);
}

void jib_director_teleport(jib_director *director, const jib_cast *cast, jib_pos offset,
                           float yaw) {
    jib_pos by = jib_convert_position(&director->space.to_stage, offset);
    if (!pos_within(by, 2 * JIB_WORLD_LIMIT) || !isfinite(yaw)) return;
    for (size_t i = 0; i < cast->role_count; i++)
        if (cast->roles[i].camera) jib_camera_teleport(cast->roles[i].camera, offset, yaw);
    for (int i = 0; i < director->layer_count; i++) {
        jib_blend_state *layer = &director->layers[i];
        if (layer->role < 0) jib_shot_shift(&layer->shot, by);
        layer->mixed_eye = pos_shift(layer->mixed_eye, by);
        layer->detour = v3(0, 0, 0); /* It was round a wall that is now elsewhere. */
    }
    jib_impulses_shift(&director->impulses, by);
    director->motion.feet = pos_shift(director->motion.feet, by);
    director->teleported = true;
}
