/* The eye circles a pivot that the controls move: a strategy game's, or an editor's. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

#define FARTHEST_GRAB 5.0f /* Times the distance. Near the skyline, a pixel is any way off. */
#define NEAR_SHARE 0.1f    /* Of the distance: the farthest that the near plane may be. */

/* The plane that the pivot moves in, seen from a distance of 1. */
typedef struct table {
    jib_window window;
    jib_vec3 back, normal;
    bool orthographic;
} table;

/* From the pivot to the point of the plane that is under `cursor`. */
static jib_vec3 under(const table *t, jib_vec2 cursor) {
    jib_vec3 across = v3_add_scaled(v3_scale(t->window.right, cursor.x * t->window.half.x),
                                    t->window.up, cursor.y * t->window.half.y);
    jib_vec3 ray = t->orthographic ? v3_scale(t->back, -1) : v3_sub(across, t->back);
    float fall =
        maxf(-v3_dot(ray, t->normal), maxf(v3_dot(t->back, t->normal), 0.1f) / FARTHEST_GRAB);
    return v3_flatten(v3_add_scaled(across, ray, v3_dot(across, t->normal) / fall), t->normal);
}

static float edge_push(float cursor, float edge) {
    return edge > 0 ? copysignf(maxf(fabsf(cursor) - (1 - edge), 0) / edge, cursor) : 0;
}

/* The direction that keys, sticks and the picture's edge ask for, at most 1 long. */
static jib_vec3 scroll(const table *t, const jib_step *step) {
    const jib_pan_settings *def = &step->def->pan;
    const jib_frame *frame = step->frame;
    float edge = frame->grabbing ? 0 : def->edge;
    jib_vec3 away = v3_cross(t->normal, t->window.right);
    jib_vec3 move =
        v3_add_scaled(v3_scale(t->window.right, frame->move.x + edge_push(frame->cursor.x, edge)),
                      away, edge_push(frame->cursor.y, edge));
    if (def->on_ground)
        move = v3_add_scaled(v3_add_scaled(move, away, frame->move.z), t->normal, frame->move.y);
    else
        move = v3_add_scaled(v3_add_scaled(move, away, frame->move.y), t->back, -frame->move.z);
    return v3_limit(move, 1);
}

/* For the way that the camera will face once any turn has ended. */
static void zoom_to_fit(jib_rig *rig, const jib_camera_def *def, float aspect) {
    jib_quat to_camera = quat_inverse(
        quat_mul(rig->horizon.goal, quat_yaw_pitch((float)rig->look.yaw, (float)rig->look.pitch)));
    float slope = fov_slope(def->lens.fov) * def->group.fill, distance = 0;
    for (int i = 0; i < 8; i++) {
        jib_vec3 corner = {0, 0, 0};
        for (int axis = 0; axis < 3; axis++)
            corner = v3_add_scaled(corner, rig->fit.half_axes[axis], i >> axis & 1 ? 1.0f : -1.0f);
        distance =
            maxf(distance,
                 jib_distance_to_fit(quat_rotate(to_camera, corner), rig->fit.radius,
                                     (jib_vec2){slope * aspect, slope}, def->lens.orthographic));
    }
    if (distance > 0) jib_zoom_to(&rig->zoom, distance);
    rig->fit.pending = false;
}

/* The planes give way, so that no zoom or fit puts what is at the pivot outside them. */
static void stand_back(jib_shot *shot, const jib_lens_settings *lens, float distance, float reach) {
    shot->lens.near_plane = minf(shot->lens.near_plane, maxf(distance * NEAR_SHARE, 1e-6f));
    shot->lens.far_plane = maxf(shot->lens.far_plane, distance + maxf(distance, reach));
    jib_stand_back(shot, lens, distance);
    if (!lens->orthographic) return;

    /* Distance does not show in this lens, so a long box seen end on could reach past the eye. */
    float short_by = reach + 2 * shot->lens.near_plane - v3_length(pos_sub(shot->eye, shot->pivot));
    shot->eye = pos_add(shot->eye, v3_scale(quat_back(shot->orientation), maxf(short_by, 0)));
    shot->lens.far_plane += maxf(short_by, 0);
}

void jib_pan_rig(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    const jib_camera_def *def = step->def;
    const jib_frame *frame = step->frame;
    if (rig->placing) {
        rig->drive.goal = rig->placed_target;
        rig->fit.pending = false;
    }
    jib_look_update(rig, step, 0, shot);
    if (rig->fit.pending) zoom_to_fit(rig, def, frame->aspect);
    float before = rig->zoom.smoothed, trailed = rig->zoom.setting.spring.offset;
    float distance = jib_zoom_update(&rig->zoom, step);
    if (!step->settled) before = distance;

    jib_quat midway = jib_midway(rig, step, shot);
    table t = {jib_window_at(midway, &shot->lens, 1), quat_back(midway),
               def->pan.on_ground ? shot->up : quat_back(midway), def->lens.orthographic};

    /* What the cursor holds must stay under it, so dragging and zooming have no lag of
     * their own. */
    float mean = (before + distance) / 2;
    jib_vec2 grabbed = {frame->cursor.x - frame->drag.x, frame->cursor.y - frame->drag.y};
    jib_vec3 held = v3_scale(v3_sub(under(&t, grabbed), under(&t, frame->cursor)), mean);
    if (def->pan.zoom_to_cursor && step->settled) {
        float unzoomed = before * expf(clampf(rig->zoom.setting.spring.offset - trailed, -30, 30));
        held = v3_add_scaled(held, under(&t, frame->cursor), unzoomed - distance);
    }
    held = v3_add(held, quat_rotate(midway, v3(frame->step.x, frame->step.y, -frame->step.z)));
    jib_pos dragged = pos_add(rig->drive.goal, held);
    if (pos_within(dragged, JIB_WORLD_LIMIT)) rig->drive.goal = dragged;

    float stride = def->pan.speed * 2 * t.window.half.y * mean * step->dt;
    shot->pivot =
        jib_drive_update(&rig->drive, step, v3_scale(scroll(&t, step), stride), def->pan.lag);
    spring_settle(&rig->drive.ground, def->pan.terrain_lag, step->dt);
    shot->pivot = shot->anchor = pos_add(shot->pivot, v3_scale(shot->up, rig->drive.ground.offset));
    shot->velocity = rig->drive.trail.velocity;
    stand_back(shot, &def->lens, distance, rig->fit.reach);
    shot->tether = JIB_TETHER_PANNING;
}

void jib_rig_rise(jib_rig *rig, float rise) {
    rig->drive.goal = pos_add(rig->drive.goal, v3_scale(quat_up(rig->horizon.level), rise));
    rig->drive.ground.offset -= rise;
}

void jib_rig_fit(jib_rig *rig, jib_pos centre, const jib_vec3 half_axes[3], float radius) {
    jib_vec3 x = half_axes[0], y = half_axes[1], z = half_axes[2];
    rig->fit =
        (jib_fit_state){{x, y, z}, radius, v3_length(v3_add(x, v3_add(y, z))) + radius, true};
    rig->drive.glide.offset = v3_add(rig->drive.glide.offset, pos_sub(rig->drive.goal, centre));
    rig->drive.goal = centre;
    rig->coasting_pan = (jib_vec2){0, 0};
    rig->placing = false;
}
