#include "camera/ground.h"

#include "camera/sensor.h"
#include "maths/rotation.h"
#include "rigs/parts.h"

#define TAKE_OFF 1.5f       /* Metres a second: a slower rise is no jump. */
#define HEAD_GAP 0.17f      /* Metres that the head keeps below a ceiling. */
#define HEADROOM_CHECK 0.2f /* Seconds. */
#define LOWEST_HEAD 0.02f   /* Metres above the feet. */
#define WIDEST_BODY 0.5f    /* Its radius, in metres. */
#define KNEE 0.5f           /* The ray starts here, since animated feet can dip into a stair. */

#define TALLEST_HILL 1000.0f /* Metres above or below the pivot in which terrain is looked for. */

void jib_find_footing(const jib_rig *rig, const jib_camera_def *def, jib_sensor *sensor, float dt,
                      jib_subject *subject) {
    bool matters = def->follow.lag > 0 && def->follow.step_smoothing > 0 &&
                   def->follow.jump_height > 0 && rig->settled;
    if (subject->footing != JIB_FOOTING_UNKNOWN || !matters) return;
    jib_vec3 up = v3_unit_or(subject->up, v3(0, 1, 0));
    jib_vec3 moved = v3_add_scaled(pos_sub(subject->position, rig->motion.feet),
                                   subject->platform_velocity, -dt);
    if (rig->follow.jumped == 0 && v3_dot(moved, up) <= TAKE_OFF * dt) return;

    /* With no ground within two jumps' height, it is flying rather than jumping. */
    jib_hit hit;
    jib_pos knee = pos_add(subject->position, v3_scale(up, KNEE));
    jib_vec3 down = v3_scale(up, -KNEE - 2 * def->follow.jump_height);
    if (!jib_sensor_sweep(sensor, (jib_probe){0, def->collision.eye_layers}, knee, down, &hit))
        return;
    /* On a slope, the bottom of a capsule stands clear of the ground. */
    float slope_gap = WIDEST_BODY * (1 / maxf(v3_dot(hit.normal, up), 0.5f) - 1);
    subject->altitude = hit.distance - KNEE - slope_gap;
    subject->footing = subject->altitude > 0 ? JIB_FOOTING_AIR : JIB_FOOTING_GROUND;
}

/* It looks on every frame while something is close to the head or the head is on its way up or
 * down, and otherwise now and then, for a roof that the head never came near. */
void jib_find_headroom(jib_rig *rig, const jib_camera_def *def, jib_sensor *sensor,
                       const jib_frame *staged, bool cramped) {
    jib_follow_state *follow = &rig->follow;
    const jib_subject *subject = &staged->subject;
    bool on_arm = def->rig == JIB_RIG_ORBIT || def->rig == JIB_RIG_MOUNT ||
                  (def->rig == JIB_RIG_GROUP && def->group.subject_weight > 0);
    float wanted = wanted_height(subject, def);
    float highest =
        rig->settled ? maxf(wanted, follow->height.goal + follow->height.spring.offset) : wanted;
    follow->unchecked += staged->dt;
    bool due = cramped || !rig->settled || subject->teleported || follow->ceiling > 0 ||
               highest > wanted || follow->unchecked > HEADROOM_CHECK;
    if (!due || !has_spare_sweep(sensor)) return;
    follow->ceiling = follow->unchecked = 0;
    if (!on_arm || !def->collision.enabled || subject->absent || wanted <= 0) return;

    /* From the waist, since the feet may be inside a stair. */
    jib_vec3 up = v3_unit_or(subject->up, v3(0, 1, 0));
    if (def->rig == JIB_RIG_MOUNT && quat_dot(subject->orientation, subject->orientation) > 0)
        up = quat_up(quat_unit(subject->orientation));
    jib_pos waist = pos_add(subject->position, v3_scale(up, wanted / 2));
    jib_hit hit;
    if (jib_sensor_sweep(sensor, (jib_probe){0, def->collision.sight_layers}, waist,
                         v3_scale(up, highest - wanted / 2 + HEAD_GAP), &hit))
        follow->ceiling = wanted / 2 + maxf(hit.distance - HEAD_GAP, hit.distance / 2);
}

void jib_lift_off_floor(jib_pos feet, jib_shot *shot) {
    float height = v3_dot(pos_sub(shot->anchor, feet), shot->up);
    if (fabsf(height) < LOWEST_HEAD && shot->tether == JIB_TETHER_ARM)
        shot->anchor = pos_add(shot->anchor, v3_scale(shot->up, LOWEST_HEAD - height));
}

/* How far above `point` the ground is, looking down from `reach` above it; -infinity for none. */
static float ground_above(jib_sensor *sensor, uint32_t layers, jib_pos point, jib_vec3 up,
                          float reach) {
    jib_hit hit;
    jib_pos from = pos_add(point, v3_scale(up, reach));
    return jib_sensor_sweep(sensor, (jib_probe){0, layers}, from, v3_scale(up, -2 * reach), &hit)
               ? reach - hit.distance
               : -INFINITY;
}

void jib_follow_terrain(jib_rig *rig, const jib_camera_def *def, jib_sensor *sensor,
                        jib_shot *shot) {
    if (shot->tether != JIB_TETHER_PANNING || !def->pan.follow_terrain || !sensor->world.sweep)
        return;
    float distance = v3_length(pos_sub(shot->eye, shot->pivot)),
          reach = maxf(2 * distance, TALLEST_HILL);
    float headroom = distance / 10 + jib_lens_reach(&shot->lens);
    uint32_t layers = def->collision.sight_layers;
    float under_pivot = ground_above(sensor, layers, shot->pivot, shot->up, reach);
    /* Off the edge of the map, it keeps the height that it was heading for. */
    if (isinf(under_pivot)) under_pivot = -rig->drive.ground.offset;
    float rise =
        maxf(under_pivot, ground_above(sensor, layers, shot->eye, shot->up, reach) + headroom);
    jib_rig_rise(rig, rise + rig->drive.ground.offset);
    if (!shot->cut) return;
    rig->drive.ground.offset = 0;
    jib_vec3 lift = v3_scale(shot->up, rise);
    jib_shot_shift(shot, (jib_pos){lift.x, lift.y, lift.z});
}
