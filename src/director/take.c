#include "director/take.h"

#include "maths/axes.h"
#include "maths/vector.h"

const jib_role *jib_role_at(const jib_take *take, int index) {
    if (index < 0 || (size_t)index >= take->cast->role_count) return NULL;
    const jib_role *role = &take->cast->roles[index];
    return role->camera && same_axes(&role->camera->def.axes, &take->director->def.axes) ? role
                                                                                         : NULL;
}

jib_blend_state *jib_layer_of(jib_director *director, int role) {
    for (int i = director->layer_count - 1; i >= 0; i--)
        if (director->layers[i].role == role) return &director->layers[i];
    return NULL;
}

static jib_frame with_controls(const jib_frame *given, jib_controls controls) {
    if (controls == JIB_NO_CONTROLS)
        return (jib_frame){.aspect = given->aspect,
                           .subject = given->subject,
                           .world = given->world,
                           .targets = given->targets,
                           .target_count = given->target_count,
                           .rail = given->rail};
    jib_frame frame = *given;
    if (controls == JIB_ALL_BUT_LOOK) frame.look = frame.turn = frame.look_rate = (jib_vec2){0, 0};
    return frame;
}

static jib_frame frame_for(const jib_take *take, const jib_role *role, float dt,
                           jib_controls controls) {
    jib_frame frame = with_controls(take->frame, role->no_controls ? JIB_NO_CONTROLS : controls);
    frame.dt = dt;
    bool waking = !jib_layer_of(take->director, (int)(role - take->cast->roles));
    if (waking && v3_is_zero(frame.subject.velocity))
        frame.subject.velocity = jib_convert_offset(&take->director->space.to_game, take->velocity);
    /* Or a fixed camera would lean with the subject's up. */
    if (role->no_controls && role->camera->def.rig == JIB_RIG_FLY) frame.subject.absent = true;
    if (role->subject) frame.subject = *role->subject;
    if (role->rail) frame.rail = role->rail;
    if (role->targets) {
        frame.targets = role->targets;
        frame.target_count = role->target_count;
    }
    return frame;
}

jib_shot jib_run_role(jib_take *take, const jib_role *role, float dt, jib_controls controls) {
    jib_frame frame = take->held ? *take->frame : frame_for(take, role, dt, controls);
    jib_sensor sensor = jib_sensor_for(&frame, &take->director->space);
    jib_shot shot = jib_camera_shoot(role->camera, &frame, &sensor);
    take->status |= sensor.status;
    return shot;
}

/* Only one can be ignored, and a mounted camera is inside its own. */
const jib_subject *jib_subject_of(const jib_take *take, int live) {
    const jib_role *role = jib_role_at(take, live);
    for (int i = take->director->layer_count - 1; i >= 0; i--) {
        const jib_role *below = jib_role_at(take, take->director->layers[i].role);
        if (role->camera->def.rig == JIB_RIG_MOUNT) break;
        if (below && below->camera->def.rig == JIB_RIG_MOUNT) role = below;
    }
    return role->subject ? role->subject : &take->frame->subject;
}
