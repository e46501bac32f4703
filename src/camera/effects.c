#include <jib/effects.h>
#include <jib/spring.h>

#include "maths/error.h"
#include "maths/rotation.h"
#include "motion/noise.h"

#define BRISK_WALK 2.0f /* Metres a second at which bob is full. */
#define STRIDE_LAG 0.1f
#define RISE 0.1f          /* The share of an impulse in which it builds up. */
#define TYPICAL_DEPTH 5.0f /* Metres at which a turn of the view is weighed against a move. */

static void add_jolt(jib_shot *shot, jib_vec3 move, jib_vec3 turn, float share) {
    shot->jolt.move = v3_add_scaled(shot->jolt.move, move, share);
    shot->jolt.turn = v3_add_scaled(shot->jolt.turn, turn, share);
}

static void add_noise(jib_shot *shot, float move, float turn, uint32_t seed, double phase,
                      float share) {
    if (move == 0 && turn == 0) return;
    add_jolt(shot, v3_scale(jib_noise3(seed * 2, phase), move),
             v3_scale(jib_noise3(seed * 2 + 1, phase), turn), share);
}

/* Bob goes by distance walked, so it keeps in step at any speed and stops in the air. */
static void add_bob(jib_sway *sway, const jib_effects_settings *def, const jib_frame *frame,
                    jib_vec3 up, jib_shot *shot) {
    jib_vec3 velocity =
        v3_flatten(v3_sub(shot->velocity, frame->subject.platform_velocity), shot->up);
    float walked = frame->subject.footing == JIB_FOOTING_AIR ? 0 : v3_length(velocity) * frame->dt;
    sway->steps = fmodf(sway->steps + walked / def->bob_stride, 2);
    sway->trail = jib_damp(sway->trail, walked, STRIDE_LAG, frame->dt);
    float share = minf(-sway->trail * LN2 / (STRIDE_LAG * BRISK_WALK), 1);
    add_jolt(shot, v3_scale(up, def->bob_height * sinf(2 * JIB_PI * sway->steps)),
             v3(0, 0, def->bob_roll * sinf(JIB_PI * sway->steps)), share * def->comfort);
}

/* The turn that keeps the pivot where it is in the picture when the eye moves by `lift`. */
static jib_vec3 keeping_aim(const jib_shot *shot, jib_vec3 lift) {
    jib_vec3 ahead = {0, 0, -1},
             line = quat_rotate(quat_inverse(shot->orientation), pos_sub(shot->pivot, shot->eye));
    return quat_as_turn(
        quat_swing(v3_unit_or(line, ahead), v3_unit_or(v3_sub(line, lift), ahead), v3(1, 0, 0)));
}

void jib_sway_update(jib_sway *sway, const jib_effects_settings *settings, const jib_frame *frame,
                     jib_shot *shot) {
    sway->time += frame->dt;
    shot->jolt.turn.z -= shot->lean * settings->lean_roll * settings->comfort;
    add_noise(shot, settings->noise_move, settings->noise_turn, settings->noise_seed,
              sway->time * settings->noise_rate, settings->comfort);
    if (settings->bob_height == 0 && settings->bob_roll == 0 && settings->hover_height == 0) return;

    jib_vec3 up = quat_rotate(quat_inverse(shot->orientation), shot->up);
    float hover = sinf(2 * JIB_PI * (float)fmod(sway->time / settings->hover_period, 1));
    jib_vec3 lift = v3_scale(up, settings->hover_height * hover * settings->comfort);
    add_jolt(shot, lift, keeping_aim(shot, lift), 1);
    add_bob(sway, settings, frame, up, shot);
}

/* Up quickly and down slowly, from 0 to 1 to 0, as `t` goes from 0 to 1. */
static float envelope(float t) {
    float rising = t / RISE, falling = (1 - t) / (1 - RISE);
    return t < RISE ? rising * (2 - rising) : falling * falling * (3 - 2 * falling);
}

static float share_felt(const jib_impulse *impulse, jib_pos at) {
    if (!(impulse->range > 0)) return 1;
    float nearness = maxf(1 - v3_length(pos_sub(at, impulse->source)) / impulse->range, 0);
    return nearness * nearness;
}

/* The most that is still to be felt of it, in metres. */
static float strength_left(const jib_impulse *impulse, double age, jib_pos at) {
    float size = fabsf(impulse->move) + v3_length(impulse->kick.move) +
                 TYPICAL_DEPTH * (fabsf(impulse->turn) + v3_length(impulse->kick.turn));
    return size * share_felt(impulse, at) * envelope(maxf((float)age / impulse->duration, RISE));
}

/* The slot to give a new impulse, or -1 where every one holds a stronger. */
static int slot_for(jib_impulses *impulses, const jib_impulse *impulse) {
    if (impulses->count < JIB_MAX_IMPULSES) return impulses->count++;
    int slot = -1;
    float weakest = strength_left(impulse, 0, impulses->felt_at);
    for (int i = 0; i < JIB_MAX_IMPULSES; i++) {
        float strength = strength_left(&impulses->live[i], impulses->age[i], impulses->felt_at);
        if (strength <= weakest) slot = i;
        weakest = minf(weakest, strength);
    }
    return slot;
}

bool jib_impulses_add(jib_impulses *impulses, const jib_impulse *impulse, const jib_space *space,
                      jib_error *error) {
    jib_impulse staged = *impulse;
    staged.source = jib_convert_position(&space->to_stage, impulse->source);
    staged.rate = impulse->rate > 0 ? impulse->rate : 15;
    float size = staged.duration + fabsf(staged.move) + fabsf(staged.turn) + fabsf(impulse->rate) +
                 fabsf(staged.range) + v3_length(staged.kick.move) + v3_length(staged.kick.turn);
    if (!(staged.duration > 0))
        return jib_fail(error, "the impulse's duration is %g s, but must be above 0",
                        staged.duration);
    if (!(size < 1e6f && pos_within(staged.source, JIB_WORLD_LIMIT)))
        return jib_fail(error, "the impulse has a value that is not finite, or is far too large");

    int slot = slot_for(impulses, &staged);
    if (slot < 0) return true;
    impulses->live[slot] = staged;
    impulses->age[slot] = 0;
    return true;
}

void jib_impulses_update(jib_impulses *impulses, float dt, float comfort, jib_shot *shot) {
    impulses->felt_at = shot->anchor;
    for (int i = impulses->count - 1; i >= 0; i--) {
        const jib_impulse *impulse = &impulses->live[i];
        double age = impulses->age[i] += dt;
        if (age >= impulse->duration) {
            impulses->live[i] = impulses->live[--impulses->count];
            impulses->age[i] = impulses->age[impulses->count];
            continue;
        }
        float share =
            envelope((float)age / impulse->duration) * share_felt(impulse, shot->anchor) * comfort;
        add_noise(shot, impulse->move, impulse->turn, impulse->seed, age * impulse->rate, share);
        add_jolt(shot, impulse->kick.move, impulse->kick.turn, share);
    }
}

void jib_impulses_shift(jib_impulses *impulses, jib_pos offset) {
    impulses->felt_at = pos_shift(impulses->felt_at, offset);
    for (int i = 0; i < impulses->count; i++)
        impulses->live[i].source = pos_shift(impulses->live[i].source, offset);
}

void jib_shot_apply_jolt(jib_shot *shot) {
    if (!v3_is_zero(shot->jolt.move))
        shot->eye = pos_add(shot->eye, quat_rotate(shot->orientation, shot->jolt.move));
    if (!v3_is_zero(shot->jolt.turn))
        shot->orientation = quat_mul(shot->orientation, quat_of_turn(shot->jolt.turn));
    shot->jolt = (jib_jolt){{0, 0, 0}, {0, 0, 0}};
}
