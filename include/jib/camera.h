/* One camera: every stage in order, in the game's own axes and units. */
#ifndef JIB_CAMERA_H
#define JIB_CAMERA_H

#include <jib/avoid.h>
#include <jib/effects.h>
#include <jib/guard.h>
#include <jib/rig.h>
#include <jib/volume.h>

JIB_BEGIN_C

/* What is left of the jump that new settings would have made. */
typedef struct jib_change_state {
    jib_spring3 eye, turn;
    jib_spring fov;
    bool easing, pending;
    jib_camera_def before; /* While pending: the settings of the last update. */
} jib_change_state;

/* How far a confined eye has turned to keep its pivot in the picture. */
typedef struct jib_confine_state {
    float turn;
    bool behind; /* It is still coming round, after the pivot passed underneath. */
} jib_confine_state;

/* Plain data with no pointers and nothing to free: a copy is a save. Read `def` and `view` freely;
 * change things only through the calls below. */
typedef struct jib_camera {
    jib_camera_def def;
    jib_view view; /* The last one. */
    jib_space space;
    jib_rig rig;
    jib_avoid avoid;
    jib_sway sway;
    jib_impulses impulses;
    jib_guard guard;
    jib_volume bounds;
    jib_confine_state confine;
    jib_shot shot; /* The last one, before its jolt and the guard: what a bad frame holds. */
    jib_change_state change;
    bool confined; /* To `bounds`. */
} jib_camera;

/* False, with the setting at fault, where `def` fails jib_def_check. `camera` is then untouched. */
JIB_API bool jib_camera_init(jib_camera *camera, const jib_camera_def *def, jib_error *error);

/* Changes the settings of a running camera. On failure it keeps the ones that it had. Any jump
 * eases in, but a change of `orthographic` cuts, and new axes or a new rig start it afresh. */
JIB_API bool jib_camera_set_def(jib_camera *camera, const jib_camera_def *def, jib_error *error);

/* Advances the camera by one frame. Call it after the subject has moved. The first view is already
 * settled. Bad input never gives a bad view: see jib_status. */
JIB_API jib_view jib_camera_update(jib_camera *camera, const jib_frame *frame);

/* The two halves of jib_camera_update, for a game that changes the shot between them. They share
 * `sensor`, which comes from jib_sensor_for(frame, &camera->space). */
JIB_API jib_shot jib_camera_shoot(jib_camera *camera, const jib_frame *frame, jib_sensor *sensor);
JIB_API jib_view jib_camera_finish(jib_camera *camera, const jib_shot *shot, jib_sensor *sensor);

/* Where the player is looking, in radians: yaw (x) is 0 along the axes' forward, or the
 * subject's with inherit_yaw, and grows to the left; pitch (y) grows upward. */
JIB_API jib_vec2 jib_camera_get_look(const jib_camera *camera);

/* Turns there at once, within the pitch limits, and makes the next view a settled cut. Angles that
 * are not finite are ignored. */
JIB_API void jib_camera_set_look(jib_camera *camera, jib_vec2 yaw_pitch);

/* The same, but it glides there the short way round: for an editor's axis views. */
JIB_API void jib_camera_turn_to(jib_camera *camera, jib_vec2 yaw_pitch);

/* Starts the camera from `eye`, looking at `target`, as a settled cut. The pose is kept exactly,
 * past the pitch and zoom limits too: a rig that follows the subject keeps the offset from where
 * the next frame has it, and a watch rig aims at `target` until there is a subject. Only a six-axis
 * fly rig uses `up`; zero is the axes' up. False, and nothing changes, for values that are not
 * finite. */
JIB_API bool jib_camera_place(jib_camera *camera, jib_pos eye, jib_pos target, jib_vec3 up,
                              jib_error *error);

/* Glides a pan rig to where `volume` fills the picture, by the share in the `fill` setting, at the
 * next frame's aspect. False, and nothing changes, for another rig, or for a volume that is not
 * finite or has a negative size. */
JIB_API bool jib_camera_fit(jib_camera *camera, const jib_volume *volume, jib_error *error);

/* Keeps the eye, or a pan rig's pivot, inside a copy of `volume`, walls permitting. NULL frees it.
 * False, and nothing changes, for a volume with a NaN or a negative size. */
JIB_API bool jib_camera_confine(jib_camera *camera, const jib_volume *volume, jib_error *error);

/* Starts an impulse, as jib_impulses_add does. */
JIB_API bool jib_camera_shake(jib_camera *camera, const jib_impulse *impulse, jib_error *error);

/* For a respawn: the next view is a settled cut. Look and zoom are kept, and a rail
 * starts again. */
JIB_API void jib_camera_reset(jib_camera *camera);

/* For a floating origin: the whole world has moved by `offset`, and the camera carries on as if it
 * had not. An offset that is not finite is ignored. */
JIB_API void jib_camera_shift(jib_camera *camera, jib_pos offset);

/* For a portal: the subject alone has moved by `offset`, and turned left by `yaw`. A camera that
 * goes with it keeps its lag, look and impulses, in a view that is a cut. A fly, watch, pan or
 * rail camera stays where it is. Values that are not finite are ignored. */
JIB_API void jib_camera_teleport(jib_camera *camera, jib_pos offset, float yaw);

JIB_END_C
#endif
