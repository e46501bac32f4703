#include "director/take.h"

#include "maths/axes.h"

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

jib_shot jib_run_role(jib_take *take, const jib_role *role, float dt, bool controlled) {
    const jib_frame *given = take->frame;
    jib_frame frame = *given;
    if (!controlled && !take->held)
        frame = (jib_frame){.aspect = given->aspect,
                            .subject = given->subject,
                            .world = given->world,
                            .targets = given->targets,
                            .target_count = given->target_count,
                            .rail = given->rail};
    if (!take->held) frame.dt = dt;
    if (role->subject && !take->held) frame.subject = *role->subject;
    if (role->rail) frame.rail = role->rail;
    if (role->targets && !take->held) {
        frame.targets = role->targets;
        frame.target_count = role->target_count;
    }

    jib_sensor sensor = jib_sensor_for(&frame, &take->director->space);
    jib_shot shot = jib_camera_shoot(role->camera, &frame, &sensor);
    take->status |= sensor.status;
    return shot;
}
