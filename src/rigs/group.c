/* The eye circles the subject and the frame's targets, from far enough to show them all. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

/* Metres a second. A need that grows faster than this is a new target, and is eased to. */
#define TOP_GROWTH 100.0f
#define CLOSE_QUARTERS 2.0f /* Metres within which a target's bearing counts for less and less. */

/* A sphere to show, from the subject's head. */
typedef struct member {
    jib_vec3 centre;
    float radius, weight, presence;
} member;

/* The targets, and then the subject. */
static member member_at(const jib_step *step, jib_pos head, size_t index) {
    const jib_group_settings *def = &step->def->group;
    if (index == step->frame->target_count) {
        float weight = step->frame->subject.absent ? 0 : def->subject_weight;
        return (member){{0, 0, 0}, def->subject_radius, weight, weight > 0 ? 1.0f : 0.0f};
    }
    const jib_target *target = &step->frame->targets[index];
    const jib_conversion *in = &step->space->to_stage;
    float presence = 1 - clampf(target->fade, 0, 1);
    return (member){pos_sub(jib_convert_position(in, target->position), head),
                    minf(target->radius * (float)in->scale, 1e9f),
                    (target->weight > 0 ? target->weight : 1) * presence, presence};
}

/* False where the group is empty. */
static bool find_centre(const jib_step *step, jib_pos head, jib_vec3 *centre) {
    *centre = v3(0, 0, 0);
    float total = 0;
    for (size_t i = 0; i <= step->frame->target_count; i++) {
        member m = member_at(step, head, i);
        total += m.weight;
        if (m.weight > 0) *centre = v3_lerp(*centre, m.centre, m.weight / total);
    }
    return total > 0;
}

/* A member in the camera's axes, from the pivot. One that is fading out shrinks toward
 * the pivot. */
static member as_seen(const jib_step *step, const jib_shot *shot, size_t index) {
    member m = member_at(step, shot->anchor, index);

    jib_vec3 centre = quat_rotate(quat_inverse(shot->orientation),
                                  v3_add(m.centre, pos_sub(shot->anchor, shot->pivot)));
    return (member){v3_scale(centre, m.presence), m.radius * m.presence, m.weight, m.presence};
}

static float distance_to_show(const jib_step *step, const jib_shot *shot, float slope) {
    float distance = 0;
    for (size_t i = 0; i <= step->frame->target_count; i++) {
        member m = as_seen(step, shot, i);
        distance = maxf(distance, jib_distance_to_fit(m.centre, m.radius,
                                                      (jib_vec2){slope * shot->lens.aspect, slope},
                                                      step->def->lens.orthographic));
    }
    return distance;
}

/* The tangent of the angle from the gaze to the far side of a sphere. */
static float slope_past(float aside, float depth, float radius) {
    float angle =
        atan2f(fabsf(aside), depth) + asinf(minf(radius / maxf(hypotf(aside, depth), 1e-9f), 1));
    return tanf(minf(angle, 1.5f));
}

static float slope_to_show(const jib_step *step, const jib_shot *shot, float distance) {
    float slope = 0;
    for (size_t i = 0; i <= step->frame->target_count; i++) {
        member m = as_seen(step, shot, i);
        float depth = distance - m.centre.z;
        slope = maxf(slope, maxf(slope_past(m.centre.x, depth, m.radius) / shot->lens.aspect,
                                 slope_past(m.centre.y, depth, m.radius)));
    }
    return slope;
}

static float facing_yaw(const jib_rig *rig, const jib_step *step) {
    const jib_group_settings *def = &step->def->group;
    if (!def->lock_on || step->frame->target_count == 0) return subject_yaw(rig, step->def);
    jib_vec3 line = quat_rotate(quat_inverse(rig->horizon.smoothed),
                                member_at(step, step->frame->subject.position, 0).centre);
    float yaw = wrap_angle(yaw_along(line) + def->lock_angle),
          closeness = hypotf(line.x, line.z) / CLOSE_QUARTERS;
    if (closeness >= 1 || !step->settled) return yaw;
    /* Close by, a small step is a large change of bearing, which must not whip the view round. */
    float allowed = 2 * JIB_PI * closeness * closeness * step->dt;
    return wrap_angle(rig->look.home + clampf(wrap_angle(yaw - rig->look.home), -allowed, allowed));
}

/* At least the greater, and with no kink where they cross: one in a distance is a jolt in speed. */
static float rounded_max(float a, float b) {
    float greater = maxf(a, b), band = greater * 0.08f, overlap = maxf(band - fabsf(a - b), 0);
    return greater + overlap * overlap / (4 * band);
}

/* How far the distance needed halfway through this step's turn is off the line between its ends. */
static float bulge(const jib_rig *rig, const jib_step *step, const jib_shot *shot, float slope,
                   float zoomed) {
    jib_shot turned = *shot;
    float sum = -maxf(zoomed, distance_to_show(step, &turned, slope)) / 2;
    turned.orientation = rig->orientation;
    sum -= maxf(zoomed, distance_to_show(step, &turned, slope)) / 2;
    turned.orientation = jib_midway(rig, step, shot);
    return sum + maxf(zoomed, distance_to_show(step, &turned, slope));
}

/* The smoothed distance leaves a margin. When the group outruns it, the hard least takes over. */
static float framed_distance(jib_rig *rig, const jib_step *step, const jib_shot *shot,
                             float zoomed) {
    const jib_group_settings *def = &step->def->group;
    jib_group_state *group = &rig->group;
    float slope = fov_slope(shot->lens.fov);
    float roomy = maxf(zoomed, distance_to_show(step, shot, slope * def->fill));

    /* Two lines through 4/3 of the bulge have the mean of a parabola, so slow frames
     * lose nothing. */
    float halfway = (group->distance.goal + roomy) / 2 +
                    bulge(rig, step, shot, slope * def->fill, zoomed) * 4 / 3;
    track_to(&group->distance, halfway, def->lag, step->dt / 2, step->settled);
    float smoothed = track_to(&group->distance, roomy, def->lag, step->dt / 2, step->settled);

    float least = distance_to_show(step, shot, slope);
    if (!step->settled) group->least = (jib_eased){.goal = least};
    if (least - group->least.goal <= TOP_GROWTH * step->dt) group->least.goal = least;
    return rounded_max(maxf(smoothed, 1e-3f), ease_to(&group->least, least, def->lag, step->dt));
}

static float framed_fov(jib_group_state *group, const jib_step *step, const jib_shot *shot,
                        float distance) {
    const jib_group_settings *def = &step->def->group;
    float least = slope_to_show(step, shot, distance);
    float roomy = maxf(least / def->fill, fov_slope(def->fov_min));
    float slope = maxf(least, track_to(&group->slope, roomy, def->lag, step->dt, step->settled));
    return usable_fov(minf(2 * atanf(slope), shot->lens.fov));
}

/* The centre's own motion is smoothed, which is the subject's and its offset from the subject. A
 * group that empties keeps its last centre, in `drive`. */
static void follow_centre(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    jib_group_state *group = &rig->group;
    float lag = step->def->follow.lag;
    jib_vec3 centre, moved = {0, 0, 0};
    bool peopled = find_centre(step, shot->anchor, &centre);
    if (peopled || !step->settled) rig->drive.goal = pos_add(shot->anchor, centre);
    if (peopled)
        moved = v3_add(v3_sub(centre, group->centre), rig->motion.moved);
    else
        centre = pos_sub(rig->drive.goal, shot->anchor);

    if (step->settled)
        jib_spring3_update(&group->trail, moved, lag, step->dt);
    else
        *group = (jib_group_state){.trail = spring3_keeping_up(rig->motion.pace.velocity, lag)};
    group->centre = centre;
    shot->pivot = pos_add(rig->drive.goal, group->trail.offset);
}

void jib_group_rig(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    const jib_camera_def *def = step->def;
    jib_group_state *group = &rig->group;
    jib_look_update(rig, step, facing_yaw(rig, step), shot);
    jib_follow_update(rig, step, shot->up, NULL, shot);
    follow_centre(rig, step, shot);

    float distance = framed_distance(rig, step, shot, jib_zoom_update(&rig->zoom, step));
    if (def->group.by_zoom && !def->lens.orthographic)
        shot->lens.fov = framed_fov(group, step, shot, distance);
    shot->lens.far_plane = maxf(shot->lens.far_plane, 2 * distance);
    bool led = def->group.subject_weight > 0 && !step->frame->subject.absent;
    if (!led) shot->anchor = shot->pivot;
    shot->tether = led ? JIB_TETHER_ARM : JIB_TETHER_FIXED;
    jib_stand_back(shot, &def->lens, distance);
}
