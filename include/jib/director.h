/* Many cameras, one view: the director chooses between them and blends. For split screen, give each
 * player a director and cameras of their own. */
#ifndef JIB_DIRECTOR_H
#define JIB_DIRECTOR_H

#include <jib/camera.h>
#include <jib/easing.h>

JIB_BEGIN_C

typedef enum jib_path {
    JIB_PATH_AUTO,     /* Straight, unless that would lose sight of what both cameras look at. */
    JIB_PATH_STRAIGHT, /* It still goes round a wall. */
    JIB_PATH_ARC,      /* Round the subject. */
    JIB_PATH_COUNT
} jib_path;

/* How one camera gives way to another. All zeros is a cut. */
typedef struct jib_blend {
    float duration;    /* Seconds. */
    jib_easing easing; /* A blend that interrupts another always starts at rest. */
    jib_path path;
    bool gate_input; /* Ignore the controls until it ends, or else every camera gets them. */
} jib_blend;

#define JIB_ANY_ROLE (-1)

/* `from` and `to` index the roles. A rule that names both beats one that names one. */
typedef struct jib_blend_rule {
    int from, to;
    jib_blend blend;
} jib_blend_rule;

/* A camera's part. Only the first field is needed. */
typedef struct jib_role {
    jib_camera *camera; /* In the director's axes, and in no other role. */
    int priority;       /* The highest goes live. A tie keeps the live one, or takes the first. */
    bool off;
    bool keep_look;            /* On going live, it starts out looking the way that the view was. */
    bool no_controls;          /* The player cannot turn, move or zoom it: a fixed camera. */
    const jib_volume *trigger; /* It is off unless the frame's subject has feet or waist inside. */

    /* Each in place of the frame's. */
    const jib_subject *subject;
    const jib_rail *rail;
    const jib_target *targets;
    size_t target_count;
} jib_role;

/* One shot of a timed sequence. A rail camera starts its rail again for each of its cues. */
typedef struct jib_cue {
    int role;
    float duration; /* Seconds until the next, counted from the start of `blend`. */
    jib_blend blend;
} jib_cue;

/* What the director works with. It is borrowed for each call and never kept, so change it freely,
 * but keep each role at its index. A camera runs only while it is in the picture, or competes by
 * sight, and starts afresh when it comes back. */
typedef struct jib_cast {
    const jib_role *roles;
    size_t role_count;
    const jib_blend_rule *rules;
    size_t rule_count;
    const jib_cue *cues; /* For jib_director_play. */
    size_t cue_count;
} jib_cast;

typedef struct jib_director_def {
    jib_axes axes;
    jib_blend blend;      /* Where no rule applies. */
    float trigger_margin; /* Metres outside its trigger at which a live camera lets go. */
    bool pick_by_sight;   /* Break a tie of priority by which camera best sees the subject. */
    float sight_patience; /* Seconds for which a rival must see it better. */
    float shortest_shot;  /* Seconds that the live one gets, whatever its rivals see. */
    float subject_height; /* Metres, for triggers and sight, where the frame does not say. */
} jib_director_def;

/* OpenGL's axes, and a blend of 0.8 s. */
JIB_API jib_director_def jib_default_director_def(void);

/* A camera in the picture, and how far it has been blended over those below it. */
typedef struct jib_blend_state {
    int role; /* Negative once that is gone: the shot then coasts to rest. */
    jib_shot shot;
    jib_vec3 velocity; /* Of its eye. */
    jib_blend blend;
    double elapsed;
    jib_vec3 detour;   /* Off the path at its middle, to get round a wall. */
    jib_vec2 turned;   /* The last difference in bearing and heading, so as to keep to one side. */
    jib_pos mixed_eye; /* Where the layers up to this one last put the eye. */
} jib_blend_state;

/* More blends than this at once still join smoothly, but the oldest stop following
 * their cameras. */
#define JIB_MAX_LAYERS 8

/* Plain data with no pointers, like a camera: a copy of it and of its cameras is a save. Read
 * `view`, `live`, `playing` and `cue` freely. All of `def` but its axes may be changed between
 * updates. */
typedef struct jib_director {
    jib_director_def def;
    jib_view view;    /* The last one. */
    int live;         /* The role that is on, or being blended to; negative before there is one. */
    float on_air;     /* Seconds for which it has been. */
    float challenged; /* Seconds for which another has seen the subject better. */
    bool playing;     /* The cast's cues. */
    int cue;
    double cue_time;
    bool cue_begun;
    bool teleported;
    jib_motion_state motion; /* The frame's subject's, so that a camera wakes up at its speed. */
    jib_space space;
    jib_blend_state layers[JIB_MAX_LAYERS];
    int layer_count; /* More than 1 during a blend. */
    jib_shot shot;   /* The layers, mixed. */
    jib_impulses impulses;
    jib_guard guard;
} jib_director;

/* False, with the field at fault, for bad axes or a time or length that is negative or a NaN. */
JIB_API bool jib_director_init(jib_director *director, const jib_director_def *def,
                               jib_error *error);

/* Call it in place of jib_camera_update. A blend goes round a wall or becomes a cut; to find out
 * which takes up to 66 sweeps, on the frame that it starts. Each camera that runs takes its own 12,
 * and 2 more where it competes by sight. With no camera to go live, the status is JIB_NO_CAMERA and
 * the last one stays on, or the last view is held. */
JIB_API jib_view jib_director_update(jib_director *director, const jib_cast *cast,
                                     const jib_frame *frame);

/* Plays the cast's cues from the first, whatever the priorities, and then returns to those. */
JIB_API void jib_director_play(jib_director *director);
JIB_API void jib_director_stop(jib_director *director);

/* An impulse that carries on across cuts and blends, scaled by the live camera's comfort. */
JIB_API bool jib_director_shake(jib_director *director, const jib_impulse *impulse,
                                jib_error *error);

/* As the jib_camera calls, for every camera in the cast, and for blends and impulses in flight. The
 * game moves its own triggers and rails. */
JIB_API void jib_director_shift(jib_director *director, const jib_cast *cast, jib_pos offset);
JIB_API void jib_director_teleport(jib_director *director, const jib_cast *cast, jib_pos offset,
                                   float yaw);

JIB_END_C
#endif
