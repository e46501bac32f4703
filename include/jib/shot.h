/* What the stages of a camera pass along:
 *
 *     frame -> rig -> avoid -> blend -> effects -> guard -> view
 *
 * Between the two ends everything is in stage space, which is jib_axes_opengl: right-handed, Y up,
 * in metres. That is why no stage can depend on the game's axes. A game needs this header only to
 * use a stage alone, or to put one of its own between them. */
#ifndef JIB_SHOT_H
#define JIB_SHOT_H

#include <jib/frame.h>
#include <jib/view.h>

JIB_BEGIN_C

/* The way into stage space and back. */
typedef struct jib_space {
    jib_conversion to_stage, to_game;
    bool same; /* The game is in stage space already. */
} jib_space;

/* `axes` must pass jib_axes_check. */
JIB_API jib_space jib_space_of(const jib_axes *axes);

/* A straight line found free during this frame, and the empty ball at its end. Zeros
 * say nothing. */
typedef struct jib_passage {
    jib_pos from, to;
    float clearance;
} jib_passage;

/* The sphere that holds a lens's near plane, kept so that it is worked out only when
 * that changes. */
typedef struct jib_lens_ball {
    jib_lens lens;
    float radius;
} jib_lens_ball;

/* What gives way when a wall or a confining volume is met. */
typedef enum jib_tether {
    JIB_TETHER_FIXED,  /* Nothing: only the guard moves the eye. */
    JIB_TETHER_ARM,    /* The eye is drawn in toward the anchor. */
    JIB_TETHER_FLYING, /* The eye slides along it, and the rig carries on from there. */
    JIB_TETHER_PANNING /* The pivot is confined, and the rig carries on from there. */
} jib_tether;

/* A small disturbance, in the camera's own right, up and back. */
typedef struct jib_jolt {
    jib_vec3 move; /* Metres. */
    jib_vec3 turn; /* Radians about those axes: x tilts up, y turns left, z rolls anticlockwise. */
} jib_jolt;

typedef struct jib_shot {
    jib_pos eye;
    jib_quat orientation; /* Turns -Z into the gaze and +Y into the top of the picture. */
    jib_lens lens;

    jib_pos pivot;     /* Where the arm starts. With no arm, it is what the camera looks at. */
    jib_pos anchor;    /* A point in free space to keep in sight: the subject's head. */
    jib_vec3 up;       /* Unit; what counts as level. */
    jib_vec3 shoulder; /* The sideways part of the arm, which can give way before its length. */
    float step;        /* How far above the anchor the smoothing of stairs has the pivot. */
    jib_vec3 velocity; /* Of the anchor, in metres a second. */
    jib_vec3 spin;     /* Of the arm: an axis times radians a second. */

    jib_passage passage; /* What avoidance found, so that the guard need not ask again. */

    float lean;          /* The frame's, eased. */
    float fade_distance; /* As the setting. */
    jib_jolt jolt;       /* Effects, not yet applied. */
    jib_tether tether;
    bool cut; /* The eye need not travel here from where it last was. */
} jib_shot;

/* A shot with no arm, from a pose and lens in the game's axes and units. `up` need not be at right
 * angles to `forward`. */
JIB_API jib_shot jib_shot_from_pose(const jib_space *space, jib_pos eye, jib_vec3 forward,
                                    jib_vec3 up, jib_lens lens);

/* Turns a shot whose eye has been moved from `was`, so that its pivot stays about where it was in
 * the picture. A level shot stays level. */
JIB_API void jib_shot_keep_aim(jib_shot *shot, jib_pos was);

/* Moves the shot with its world. */
JIB_API void jib_shot_shift(jib_shot *shot, jib_pos offset);

/* The shot in the game's axes and units. */
JIB_API jib_view jib_shot_view(const jib_shot *shot, const jib_space *space);

/* Copies `frame` into `staged`, with its subject in stage space and its controls within range.
 * Returns the jib_status bits for what is wrong; mend those before a stage gets the frame. */
JIB_API uint32_t jib_frame_stage(const jib_frame *frame, const jib_space *space, jib_frame *staged);

/* The most sweeps that one camera's update asks of the world. */
#define JIB_MAX_SWEEPS 12

/* How stages feel their way round the game's world. */
typedef struct jib_sensor {
    jib_world world;
    const jib_space *space; /* Borrowed. */
    uint64_t ignore;        /* The subject's id. */
    int sweeps_left; /* Avoidance needs 6 and the guard 4, and each takes that many if it must. */
    uint32_t status; /* Collects jib_status bits. */
} jib_sensor;

/* A sensor for one camera's stages during `frame`, with JIB_MAX_SWEEPS to spend. */
JIB_API jib_sensor jib_sensor_for(const jib_frame *frame, const jib_space *space);

JIB_END_C
#endif
