/* The eye circles the subject and the frame's targets, from far enough to show them all. */
#include "maths/rotation.h"
#include "motion/damp.h"
#include "rigs/parts.h"

#define TOP_GROWTH                                                                                 \
    100.0f /* Metres a second. A need that grows faster is a new target: ease to it. */

/* A sphere to show, from the subject's head. */
typedef struct member {
    jib_vec3 centre;
    float radius, weight;
} member;

/* The targets, and then the subject. */
static member member_at(const jib_step *step, jib_pos head, size_t index) {
    const jib_group_settings *def = &step->def->group;
    if (index == step->frame->target_count)
        return (member){{0, 0, 0}, def->subject_radius, def->subject_weight};
    const jib_target *target = &step->frame->targets[index];
    const jib_conversion *in = &step->space->to_stage;
    return (member){pos_sub(jib_convert_position(in, target->position), head),
                    minf(target->radius * (float)in->scale, 1e9f),
                    target->weight > 0 ? target->weight : 1};
}

static jib_vec3 centre_of(const jib_step *step, jib_pos head) {
    jib_vec3 centre = {0, 0, 0};
    float total = 0;
    for (size_t i = 0; i <= step->frame->target_count; i++) {
        member m = member_at(step, head, i);
        total += m.weight;
        if (m.weight > 0) centre = v3_lerp(centre, m.centre, m.weight / total);
    }
    return centre;
}

/* A member in the camera's axes, from the pivot. One that is fading out shrinks toward the pivot.
 */
static member as_seen(const jib_step *step, const jib_shot *shot, size_t index) {
    member m = member_at(step, shot->anchor, index);
    float presence = minf(m.weight, 1);
    jib_vec3 centre = quat_rotate(quat_inverse(shot->orientation),
                                  v3_add(m.centre, pos_sub(shot->anchor, shot->pivot)));
    return (member){v3_scale(centre, presence), m.radius * presence, m.weight};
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
    /* On top of the subject, a target has no direction. */
    return hypotf(line.x, line.z) > 0.1f ? wrap_angle(yaw_along(line) + def->lock_angle)
                                         : rig->look.home;
}

/* At least the greater, and with no kink where they cross: one in a distance is a jolt in speed. */
static float rounded_max(float a, float b) {
    float greater = maxf(a, b), band = greater * 0.08f, overlap = maxf(band - fabsf(a - b), 0);
    return greater + overlap * overlap / (4 * band);
}

/* The smoothed distance leaves a margin. When the group outruns it, the hard least takes over. */
static float framed_distance(jib_group *group, const jib_step *step, const jib_shot *shot,
                             float zoomed) {
    const jib_group_settings *def = &step->def->group;
    float slope = fov_slope(shot->lens.fov);
    float roomy = maxf(zoomed, distance_to_show(step, shot, slope * def->fill));
    float smoothed = track_to(&group->distance, roomy, def->lag, step->dt, step->settled);

    float least = distance_to_show(step, shot, slope);
    if (!step->settled) group->least = (jib_eased){.goal = least};
    if (least - group->least.goal <= TOP_GROWTH * step->dt) group->least.goal = least;
    return rounded_max(maxf(smoothed, 1e-3f), ease_to(&group->least, least, def->lag, step->dt));
}

static float framed_fov(jib_group *group, const jib_step *step, const jib_shot *shot,
                        float distance) {
    const jib_group_settings *def = &step->def->group;
    float least = slope_to_show(step, shot, distance);
    float roomy = maxf(least / def->fill, fov_slope(def->fov_min));
    float slope = maxf(least, track_to(&group->slope, roomy, def->lag, step->dt, step->settled));
    return usable_fov(minf(2 * atanf(slope), shot->lens.fov));
}

void jib_group_rig(jib_rig *rig, const jib_step *step, jib_shot *shot) {
    const jib_camera_def *def = step->def;
    jib_group *group = &rig->group;
    jib_look_update(rig, step, facing_yaw(rig, step), shot);
    jib_follow_update(rig, step, shot->up, NULL, shot);

    /* The centre's own motion is smoothed, which is the subject's and its offset from the subject.
     */
    jib_vec3 centre = centre_of(step, shot->anchor);
    if (!step->settled) *group = (jib_group){.centre = centre};
    jib_spring3_update(&group->trail, v3_add(v3_sub(centre, group->centre), rig->motion.moved),
                       def->follow.lag, step->dt);
    group->centre = centre;
    shot->pivot = pos_add(shot->anchor, v3_add(centre, group->trail.offset));

    float distance = framed_distance(group, step, shot, jib_zoom_update(&rig->zoom, step));
    if (def->group.by_zoom && !def->lens.orthographic)
        shot->lens.fov = framed_fov(group, step, shot, distance);
    jib_stand_back(shot, &def->lens, distance);
    if (def->group.subject_weight == 0) shot->anchor = shot->pivot;
    shot->tether = def->group.subject_weight > 0 ? JIB_TETHER_ARM : JIB_TETHER_FIXED;
}
