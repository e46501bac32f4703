#include "game/scenes/classic.h"

#include <string.h>

jib_camera_def classic_lens(jib_camera_def def, float far_plane) {
    def.lens.fov = jib_radians(45);
    def.lens.near_plane = 0.1f;
    def.lens.far_plane = far_plane;
    return def;
}

const render_model *classic_adopt(scene *owner, model *made) {
    const render_model *uploaded = scene_adopt(owner, made, NULL);
    model_free(made);
    return uploaded;
}

render_item classic_item(const render_model *uploaded, jib_mat4 world) {
    render_item item = render_item_at(uploaded, (jib_pos){0});
    memcpy(item.transform.raw, world.m, sizeof world.m);
    return item;
}

bool classic_passes(const scene *toured, float dt, double moment, double period) {
    return floor((toured->time + dt - moment) / period) > floor((toured->time - moment) / period);
}
