/* The parts that rigs are made of, and the rigs themselves. */
#pragma once
#include <jib/rig.h>

/* Below this many seconds, a difference says nothing about a rate. */
#define JIB_LEAST_STEP 1e-5f

/* What every part may read during one update. */
typedef struct jib_step {
    const jib_camera_def *def;
    const jib_space *space;
    const jib_frame *frame;
    float dt;
    float sensitivity; /* Of look input, which falls as the lens zooms in to aim. */
    bool settled;      /* False on a first frame. */
} jib_step;

/* Whether the subject has teleported, by its own word or because nothing moves like that. */
bool jib_motion_leapt(const jib_motion_state *motion, const jib_frame *frame);

void jib_motion_update(jib_motion_state *motion, const jib_step *step);

/* Needs the motion to be up to date. */
void jib_horizon_update(jib_rig *rig, const jib_step *step);

/* How far the controls ask to turn during this step: yaw, pitch and clockwise roll. */
jib_vec3 jib_look_asked(const jib_step *step);

/* Applies the controls, and fills in the shot's orientation and spin. `home` is the yaw, in the
 * horizon, that recentring returns to. */
void jib_look_update(jib_rig *rig, const jib_step *step, float home, jib_shot *shot);

/* Looks along `direction` from now on, whatever the limits. */
void jib_look_along(jib_rig *rig, jib_vec3 direction);

/* Takes up what jib_rig_look_as asked for, now that the horizon is known. */
void jib_look_as_before(jib_rig *rig, const jib_camera_def *def);

/* Of the pivot above the feet, before any ceiling or easing. */
static inline float wanted_height(const jib_subject *subject, const jib_camera_def *def) {
    return subject->height > 0 ? subject->height : def->follow.height;
}

static inline bool recentres(const jib_camera_def *def) {
    return def->look.recentre || (def->rig == JIB_RIG_GROUP && def->group.lock_on);
}

/* The yaw, in the horizon, that looks the way that the subject faces. */
static inline float subject_yaw(const jib_rig *rig, const jib_camera_def *def) {
    return def->horizon.inherit_yaw ? 0 : rig->horizon.heading;
}

/* Applies the controls, and returns the smoothed distance. */
float jib_zoom_update(jib_zoom_state *zoom, const jib_step *step);

/* Zooms to `distance` whatever the limits, by way of the spring for changed settings. */
void jib_zoom_to(jib_zoom_state *zoom, float distance);

/* Puts the eye `distance` behind the shot's pivot, or gives it the orthographic lens that shows as
 * much from farther back. That lens takes a shot off its arm. */
void jib_stand_back(jib_shot *shot, const jib_lens_settings *lens, float distance);

/* The picture, where the subject is. */
typedef struct jib_window {
    jib_vec3 right, up;
    float distance;
    jib_vec2 half; /* Its half width and half height, in metres. */
} jib_window;

jib_window jib_window_at(jib_quat orientation, const jib_lens *lens, float distance);

/* Fills in the shot's anchor, velocity and lagging pivot. The head is along `spine` from the feet.
 * With a window, which may be NULL, the pivot keeps to the composition's zones. */
void jib_follow_update(jib_rig *rig, const jib_step *step, jib_vec3 spine, const jib_window *window,
                       jib_shot *shot);

/* Adds the offset that jib_rig_place left to the shot's eye and pivot; while placing, finds it. The
 * offset turns with `within`. */
void jib_follow_offset(jib_rig *rig, jib_quat within, jib_shot *shot);

/* How far the pivot is from the head, in the world, after the head moved by `moved` in the dead
 * zone. */
jib_vec3 jib_composition_slack(jib_vec2 *slack, const jib_composition_settings *zones,
                               const jib_window *window, jib_vec3 moved);

/* `trail`, the pivot's offset from the head, squeezed to within the hard limit. */
jib_vec3 jib_composition_limit(const jib_composition_settings *zones, const jib_window *window,
                               jib_vec3 trail);

/* Follows the subject, and turns the shot, which has its eye, to show it. */
void jib_aim_update(jib_rig *rig, const jib_step *step, jib_shot *shot);

/* Turns the shot to show its pivot. */
void jib_aim_at_pivot(jib_rig *rig, const jib_step *step, jib_shot *shot);

/* The field of view for a subject at `distance`: `fov`, unless the settings ask for a
 * dolly zoom. */
float jib_dolly_fov(const jib_lens_settings *def, float fov, float distance);

/* Moves the point by `moved` during the step, and returns where it is after smoothing. */
jib_pos jib_drive_update(jib_drive_state *drive, const jib_step *step, jib_vec3 moved, float lag);

/* The orientation halfway through the step, along which a move made while turning goes. */
jib_quat jib_midway(const jib_rig *rig, const jib_step *step, const jib_shot *shot);

/* The distance behind its pivot from which a camera has all of a sphere within the slopes, which
 * are tangents of half angles. `centre` is from the pivot, in the camera's own axes. */
float jib_distance_to_fit(jib_vec3 centre, float radius, jib_vec2 slopes, bool orthographic);

/* Each finishes a shot that has its lens and `up`, once the motion and horizon are up to date. */
typedef void jib_rig_fn(jib_rig *rig, const jib_step *step, jib_shot *shot);
jib_rig_fn jib_orbit_rig, jib_fly_rig, jib_watch_rig, jib_mount_rig, jib_pan_rig, jib_group_rig,
    jib_rail_rig;

static inline float usable_fov(float fov) {
    return fov < JIB_DEGREE / 2 ? JIB_DEGREE / 2 : fov > 170 * JIB_DEGREE ? 170 * JIB_DEGREE : fov;
}
