/* What all rigs share: the lens, inertia, and the choice between them. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

#include <string.h>

#define GRAB_LAG 0.03f        /* Over which the speed of a drag is judged. */
#define LONGEST_DRIVE 0.0085f /* Seconds that a driven point may go in one straight line. */
enum {
    MOST_PIECES = 32
};

static const struct kind {
    jib_rig_fn *update;
    bool needs_subject;
    bool driven; /* By the controls, along a path that it has to integrate. */
} kinds[JIB_RIG_COUNT] = {
    [JIB_RIG_ORBIT] = {jib_orbit_rig, .needs_subject = true},
    [JIB_RIG_FLY] = {jib_fly_rig, .driven = true},
    [JIB_RIG_WATCH] = {jib_watch_rig, .needs_subject = true},
    [JIB_RIG_MOUNT] = {jib_mount_rig, .needs_subject = true},
    [JIB_RIG_PAN] = {jib_pan_rig, .driven = true},
    [JIB_RIG_GROUP] = {jib_group_rig, .needs_subject = true},
    [JIB_RIG_RAIL] = {.update = jib_rail_rig},
};

bool jib_rig_needs_subject(const jib_camera_def *def, const jib_frame *frame) {
    return kinds[def->rig].needs_subject && !(def->rig == JIB_RIG_GROUP && frame->target_count > 0);
}

void jib_rig_init(jib_rig *rig, const jib_camera_def *def) {
    memset(rig, 0, sizeof *rig);
    rig->look.pitch = clampf(def->look.start_pitch, def->look.pitch_min, def->look.pitch_max);
    rig->orientation = rig->horizon.level = rig->horizon.goal = rig->horizon.smoothed = quat_none();
    rig->zoom.distance = rig->zoom.setting.goal = rig->zoom.smoothed = def->zoom.distance;

    /* Until it is placed, an eye that stands by itself is where an orbit's would start. */
    if (def->rig != JIB_RIG_PAN)
        rig->drive.goal =
            (jib_pos){0, def->follow.height - def->zoom.distance * sin(rig->look.pitch),
                      def->zoom.distance * cos(rig->look.pitch)};
}

void jib_rig_place(jib_rig *rig, jib_pos eye, jib_pos target, jib_vec3 up) {
    rig->placed_eye = eye;
    rig->placed_target = target;
    rig->placed_up = up;
    rig->placing = true;
    rig->settled = false;
}

void jib_rig_shift(jib_rig *rig, jib_pos offset) {
    jib_pos *places[] = {&rig->motion.feet, &rig->drive.goal, &rig->placed_eye,
                         &rig->placed_target};
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++)
        *places[i] = pos_shift(*places[i], offset);
}

void jib_rig_teleport(jib_rig *rig, const jib_camera_def *def, jib_pos offset, float yaw) {
    jib_quat turn = quat_about(quat_up(rig->horizon.level), yaw);
    jib_vec3 *vectors[] = {
        &rig->motion.velocity,     &rig->motion.pace.offset,    &rig->motion.pace.velocity,
        &rig->follow.trail.offset, &rig->follow.trail.velocity, &rig->follow.slackened,
        &rig->group.centre,        &rig->group.trail.offset,    &rig->group.trail.velocity};
    for (size_t i = 0; i < sizeof vectors / sizeof vectors[0]; i++)
        *vectors[i] = quat_rotate(turn, *vectors[i]);
    rig->motion.feet = pos_shift(rig->motion.feet, offset);
    rig->horizon.heading = wrap_angle(rig->horizon.heading + yaw);
    if (kinds[def->rig].driven) return;

    rig->leapt = true;
    if (def->horizon.inherit_yaw) {
        rig->horizon.goal = quat_mul(turn, rig->horizon.goal);
    } else {
        if (def->rig == JIB_RIG_ORBIT)
            rig->follow.offset = quat_rotate(quat_yaw_pitch(yaw, 0), rig->follow.offset);
        rig->look.yaw += wrap_angle(yaw);
        rig->look.home = wrap_angle(rig->look.home + yaw);
    }
}

/* Also sets the step's sensitivity, so that a count moves the picture as far at any aim. */
static float field_of_view(jib_rig *rig, jib_step *step) {
    const jib_lens_settings *def = &step->def->lens;
    float lag = step->def->change_lag, fov = ease_to(&rig->fov, def->fov, lag, step->dt);
    if (def->speed_fov != 0) {
        float share = minf(v3_length(rig->motion.pace.velocity) / def->speed_fov_at, 1);
        fov = usable_fov(fov + def->speed_fov * share * share * (3 - 2 * share));
    }
    float before = rig->aim.goal + rig->aim.spring.offset;
    float halfway = ease_to(&rig->aim, step->frame->aim, lag / 2, step->dt / 2);
    float aim = ease_to(&rig->aim, step->frame->aim, lag / 2, step->dt / 2);
    if (aim == 0 && before == 0) return fov;
    step->sensitivity =
        fov_slope(usable_fov(lerpf(fov, def->aim_fov, (before + 4 * halfway + aim) / 6))) /
        fov_slope(fov);
    return usable_fov(lerpf(fov, def->aim_fov, aim));
}

static void advance(jib_rig *rig, const jib_camera_def *def, const jib_space *space,
                    const jib_frame *frame, jib_shot *shot) {
    if (!kinds[def->rig].driven && jib_motion_leapt(&rig->motion, frame)) rig->settled = false;
    jib_step step = {def, space, frame, frame->dt, 1, rig->settled};
    if (!step.settled) {
        rig->fov = (jib_eased){.goal = def->lens.fov};
        rig->aim = (jib_eased){.goal = frame->aim};
        rig->lean = (jib_eased){.goal = frame->lean};
    }
    jib_motion_update(&rig->motion, &step);
    jib_horizon_update(rig, &step);
    if (rig->facing) jib_look_as_before(rig, def);
    if (rig->placing) {
        jib_vec3 line = pos_sub(rig->placed_target, rig->placed_eye);
        jib_look_along(rig, line);
        if (!v3_is_zero(line)) jib_zoom_to(&rig->zoom, v3_length(line));
    }

    memset(shot, 0, sizeof *shot);
    shot->lens.fov = field_of_view(rig, &step);
    shot->lens.aspect = frame->aspect;
    shot->lens.near_plane = def->lens.near_plane;
    shot->lens.far_plane = def->lens.far_plane;
    shot->up = rig->horizon.in_use ? quat_up(rig->horizon.level) : v3(0, 1, 0);
    shot->lean = ease_to(&rig->lean, frame->lean, def->change_lag / 2, step.dt);
    shot->cut = !step.settled || rig->leapt;
    kinds[def->rig].update(rig, &step, shot);
    rig->orientation = shot->orientation;
    rig->settled = true;
    rig->placing = rig->facing = rig->leapt = rig->look.chosen = false;
}

/* Learns the rate of a drag while it is held, and adds what is left of that once it is let go. */
static void coast(float *rate, float *moved, const jib_frame *frame, float inertia) {
    if (frame->dt == 0) { /* A drag in a pause has no speed. */
        if (frame->grabbing) *rate = 0;
    } else if (frame->grabbing) {
        *rate = jib_damp(*rate * -GRAB_LAG / LN2, *moved, GRAB_LAG, frame->dt) * -LN2 / GRAB_LAG;
    } else {
        float slower = jib_damp(*rate, 0, inertia, frame->dt);
        *moved += (*rate - slower) * inertia / LN2;
        *rate = slower;
    }
}

/* One of `pieces` equal parts of a frame's controls. */
static void divide(jib_frame *frame, int pieces) {
    float *displacements[] = {&frame->dt,     &frame->look.x, &frame->look.y, &frame->turn.x,
                              &frame->turn.y, &frame->roll,   &frame->zoom,   &frame->step.x,
                              &frame->step.y, &frame->step.z, &frame->drag.x, &frame->drag.y};
    for (size_t i = 0; i < sizeof displacements / sizeof displacements[0]; i++)
        *displacements[i] /= (float)pieces;
}

/* A point that is driven while it turns goes along a curve, so a long frame is taken in pieces. */
static void advance_in_pieces(jib_rig *rig, const jib_camera_def *def, const jib_space *space,
                              jib_frame *frame, jib_shot *shot) {
    int pieces = rig->settled ? 1 + (int)minf(frame->dt / LONGEST_DRIVE, MOST_PIECES - 1) : 1;
    jib_vec2 cursor = frame->cursor;
    divide(frame, pieces);
    for (int left = pieces - 1; left >= 0; left--) {
        frame->cursor = (jib_vec2){cursor.x - frame->drag.x * (float)left,
                                   cursor.y - frame->drag.y * (float)left};
        advance(rig, def, space, frame, shot);
    }
}

void jib_rig_update(jib_rig *rig, const jib_camera_def *def, const jib_space *space,
                    const jib_frame *frame, jib_shot *shot) {
    bool driven = kinds[def->rig].driven;
    bool leaderless = def->rig == JIB_RIG_GROUP && frame->target_count > 0 &&
                      (frame->subject.absent || def->group.subject_weight == 0);
    if (!driven && !leaderless && def->look.inertia == 0) {
        advance(rig, def, space, frame, shot);
        return;
    }

    jib_frame own = *frame;
    if (leaderless) {
        /* It is measured from its first target, which may be any of them next time. */
        own.subject = (jib_subject){
            .position = jib_convert_position(&space->to_stage, frame->targets[0].position),
            .up = frame->subject.up,
            .teleported = frame->subject.teleported,
            .absent = true};
        rig->group.centre =
            v3_add(rig->group.centre, pos_sub(rig->motion.feet, own.subject.position));
        rig->motion.feet = own.subject.position;
    }
    if (!rig->settled || def->look.inertia == 0)
        rig->coasting_look = rig->coasting_pan = (jib_vec2){0, 0};
    coast(&rig->coasting_look.x, &own.look.x, frame, def->look.inertia);
    coast(&rig->coasting_look.y, &own.look.y, frame, def->look.inertia);
    coast(&rig->coasting_pan.x, &own.drag.x, frame, def->look.inertia);
    coast(&rig->coasting_pan.y, &own.drag.y, frame, def->look.inertia);
    if (driven)
        advance_in_pieces(rig, def, space, &own, shot);
    else
        advance(rig, def, space, &own, shot);
}
