#include "game/scenes/kit.h"

#include <string.h>

const render_color day_background = {0.62f, 0.71f, 0.8f, 1};
const render_color night_background = {0.04f, 0.05f, 0.11f, 1};

jib_camera_def classic_lens(jib_camera_def def, float far_plane) {
    def.lens.fov = jib_radians(45);
    def.lens.near_plane = 0.1f;
    def.lens.far_plane = far_plane;
    return def;
}

void switch_lens(jib_camera *camera) {
    jib_camera_def def = camera->def;
    def.lens.orthographic = !def.lens.orthographic;
    jib_camera_set_def(camera, &def, NULL);
}

const render_model *scene_adopt_made(scene *owner, model *made) {
    const render_model *uploaded = scene_adopt(owner, made);
    model_free(made);
    return uploaded;
}

render_item moving_item(const render_model *uploaded, jib_mat4 world) {
    /* A pose marks it as moving, so the renderer keeps the shadows of all that does not. */
    static const mat4s at_rest = {.raw = GLM_MAT4_IDENTITY_INIT};
    render_item item = render_item_at(uploaded, (jib_pos){0});
    item.pose = &at_rest;
    memcpy(item.transform.raw, world.m, sizeof world.m);
    return item;
}

render_item moving_item_at(const render_model *uploaded, jib_pos position, jib_quat rotation) {
    render_item item = moving_item(uploaded, jib_mat4_identity());
    item.position = position;
    item.transform = glms_quat_mat4((versors){{rotation.x, rotation.y, rotation.z, rotation.w}});
    return item;
}

jib_box box_of_bounds(model_bounds bounds) {
    vec3s low = bounds.min, high = bounds.max;
    return (jib_box){{low.x, low.y, low.z}, {high.x, high.y, high.z}};
}

void declare_body(scene *owner, jib_pos feet, jib_quat orientation, jib_box bounds) {
    jib_parts placed = {
        .position = jib_pos_sub(feet, (jib_pos){0}), .rotation = orientation, .scale = {1, 1, 1}};
    scene_declare_subject(owner, jib_mat4_from_parts(&placed), bounds);
}

void declare_person(scene *owner, jib_pos feet, jib_quat orientation) {
    declare_body(owner, feet, orientation, (jib_box){{-0.3f, 0, -0.3f}, {0.3f, 1.8f, 0.3f}});
}

controls tour_of_legs(const scene *toured, float dt, const tour_leg *legs, size_t count,
                      uint64_t between) {
    double lap = 0, now = toured->time + dt;
    for (size_t i = 0; i < count; i++) lap += legs[i].seconds;
    double into = fmod(now, lap);
    size_t leg = 0;
    for (; leg + 1 < count && into >= legs[leg].seconds; leg++) into -= legs[leg].seconds;

    controls input = legs[leg].input;
    bool begins = toured->time < now - into;
    if (!begins) input.pressed = 0;
    if (begins && leg == 0) input.pressed |= between;
    return input;
}
