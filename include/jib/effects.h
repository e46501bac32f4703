/* Shake, bob and roll. Each is a function of time and a seed, never of frames, and each yields a
 * jolt, which a shot carries until the guard applies it. All is in stage space (shot.h). */
#ifndef JIB_EFFECTS_H
#define JIB_EFFECTS_H

#include <jib/def.h>
#include <jib/shot.h>

JIB_BEGIN_C

/* What goes on all the time: bob, hover, noise and the roll of a lean. Start it as all zeros. */
typedef struct jib_sway {
    double time;
    float steps; /* Taken so far, modulo a left and a right. */
    float trail; /* Of a point that lags the walk, from which its speed is read. */
} jib_sway;

/* Adds to the shot's jolt. `frame` comes from jib_frame_stage. */
JIB_API void jib_sway_update(jib_sway *sway, const jib_effects_settings *settings,
                             const jib_frame *frame, jib_shot *shot);

/* An explosion, a landing or a gun's recoil. It starts and ends at exactly nothing. */
typedef struct jib_impulse {
    float duration; /* Seconds; above 0. */
    float move;     /* The most that it shakes the eye, in metres. */
    float turn;     /* The most that it turns the view, in radians. */
    float rate;     /* Shakes a second; 0 is 15. */
    jib_jolt kick;  /* One push, out quickly and back slowly: recoil. Its +Z is backward. */
    jib_pos source; /* Where it happened, in the game's axes and units. */
    float range;    /* Metres from the source at which the subject feels none; 0 is everywhere. */
    uint32_t seed;
} jib_impulse;

#define JIB_MAX_IMPULSES 8

/* Those in flight. Start it as all zeros. */
typedef struct jib_impulses {
    jib_impulse live[JIB_MAX_IMPULSES]; /* With their sources in stage space. */
    double age[JIB_MAX_IMPULSES];
    int count;
    jib_pos felt_at; /* The anchor at the last update. */
} jib_impulses;

/* When full, the one that would be felt least is dropped. False, and nothing changes, for an
 * impulse with no duration, or with a value that is not finite or is beyond a million. */
JIB_API bool jib_impulses_add(jib_impulses *impulses, const jib_impulse *impulse,
                              const jib_space *space, jib_error *error);

/* Ages them by `dt`, and adds what the shot's anchor feels of them, times `comfort`, to
 * its jolt. */
JIB_API void jib_impulses_update(jib_impulses *impulses, float dt, float comfort, jib_shot *shot);

JIB_API void jib_impulses_shift(jib_impulses *impulses, jib_pos offset);

/* Moves and turns the shot by its jolt, and clears that. */
JIB_API void jib_shot_apply_jolt(jib_shot *shot);

JIB_END_C
#endif
