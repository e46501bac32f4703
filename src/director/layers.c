#include "director/layers.h"

#include "director/mix.h"
#include "maths/rotation.h"
#include "rigs/parts.h"

#include <string.h>

#define LEAP 2.0f     /* Metres of a subject's move that make its camera's cut the whole view's. */
#define COASTING 0.3f /* Half-life of the speed of a layer that has lost its camera. */

static float weight_of(const jib_blend_state *layer) {
    return jib_ease(layer->blend.easing, (float)(layer->elapsed / layer->blend.duration));
}

static void drop_below(jib_director *director, int first) {
    director->layer_count -= first;
    memmove(director->layers, director->layers + first,
            (size_t)director->layer_count * sizeof *director->layers);
}

void jib_layers_collapse(jib_director *director) {
    drop_below(director, director->layer_count - 1);
}

bool jib_layers_retire(jib_director *director) {
    for (int i = director->layer_count - 1; i > 0; i--) {
        /* A sum of float steps falls a hair short of the time that it stands for. */
        if (director->layers[i].elapsed < director->layers[i].blend.duration * (1 - 1e-6)) continue;
        drop_below(director, i);
        return director->layer_count == 1;
    }
    return false;
}

static void coast(jib_blend_state *layer, float dt) {
    float left = jib_damp(1, 0, COASTING, dt);
    jib_vec3 moved = v3_scale(layer->velocity, (1 - left) * COASTING / LN2);
    jib_shot_shift(&layer->shot, (jib_pos){moved.x, moved.y, moved.z});
    layer->velocity = v3_scale(layer->velocity, left);
    layer->shot.passage.clearance = 0;
    layer->shot.cut = false;
}

static jib_vec3 velocity_between(jib_pos from, jib_pos to, float dt) {
    return dt > JIB_LEAST_STEP ? v3_scale(pos_sub(to, from), 1 / dt) : v3(0, 0, 0);
}

static bool is_gated(const jib_director *director, const jib_choice *next) {
    bool gated = next && next->blend.gate_input;
    for (int i = 1; i < director->layer_count; i++) gated |= director->layers[i].blend.gate_input;
    return gated;
}

void jib_layers_advance(jib_take *take, const jib_choice *next) {
    jib_director *director = take->director;
    jib_controls controls = is_gated(director, next) ? JIB_NO_CONTROLS : JIB_ALL_CONTROLS;
    for (int i = director->layer_count - 1; i >= 0; i--) {
        jib_blend_state *layer = &director->layers[i];
        const jib_role *role = jib_role_at(take, layer->role);
        layer->elapsed += take->staged.dt;
        if (!role || (next && next->restarts && next->role == layer->role)) {
            layer->role = -1;
            layer->shot.lens.aspect = take->staged.aspect;
            coast(layer, take->staged.dt);
            continue;
        }
        const jib_blend_state *topmost = jib_layer_of(director, layer->role);
        jib_pos anchor = layer->shot.anchor, eye = layer->shot.eye;
        layer->shot =
            topmost != layer ? topmost->shot : jib_run_role(take, role, take->staged.dt, controls);
        if (!layer->shot.cut)
            layer->velocity = velocity_between(eye, layer->shot.eye, take->staged.dt);
        /* In a blend, one camera's cut round a pillar is only a small move of the mix. */
        if (director->layer_count > 1)
            layer->shot.cut &= v3_length(pos_sub(layer->shot.anchor, anchor)) > LEAP;
    }
}

/* Makes room by mixing the two oldest layers into one that coasts on as they were going. */
static void fold_oldest(jib_director *director, float dt) {
    jib_blend_state *second = &director->layers[1];
    second->shot = jib_mix(&director->layers[0].shot, second, weight_of(second));
    second->velocity = velocity_between(second->mixed_eye, second->shot.eye, dt);
    second->role = -1;
    drop_below(director, 1);
}

/* Starts a camera afresh, unless it is still in the picture. */
static jib_shot wake(jib_take *take, const jib_choice *choice) {
    jib_director *director = take->director;
    const jib_role *role = jib_role_at(take, choice->role);
    const jib_blend_state *awake = jib_layer_of(director, choice->role);
    if (awake) return awake->shot;
    jib_camera_reset(role->camera);
    role->camera->impulses.count = 0; /* They would have died away while it slept. */
    jib_controls controls = JIB_ALL_CONTROLS;
    if (role->keep_look && director->layer_count > 0) {
        jib_rig_look_as(&role->camera->rig,
                        director->layers[director->layer_count - 1].shot.orientation);
        controls = JIB_ALL_BUT_LOOK; /* That camera has had this frame's. */
    }
    return jib_run_role(take, role, choice->dt,
                        is_gated(director, choice) ? JIB_NO_CONTROLS : controls);
}

bool jib_layers_push(jib_take *take, const jib_choice *choice) {
    jib_director *director = take->director;
    jib_blend_state layer = {.role = choice->role,
                             .shot = wake(take, choice),
                             .blend = choice->blend,
                             .elapsed = choice->dt};
    layer.mixed_eye = layer.shot.eye;
    bool starts_at_speed =
        layer.blend.easing == JIB_EASE_OUT || layer.blend.easing == JIB_EASE_NONE;
    if (director->layer_count > 1 && starts_at_speed) layer.blend.easing = JIB_EASE_BOTH;

    if (director->layer_count == JIB_MAX_LAYERS) fold_oldest(director, take->staged.dt);
    bool blends = director->layer_count > 0 && layer.blend.duration > 0;
    if (blends) {
        jib_shot from = jib_layers_mix(director);
        jib_sensor sensor = jib_sensor_for(take->frame, &director->space);
        sensor.ignore = jib_subject_of(take, choice->role)->id;
        blends = jib_plan_blend(&from, &layer,
                                &take->cast->roles[choice->role].camera->def.collision, &sensor);
    }
    layer.shot.cut = false; /* Whether this is a cut is the director's to say. */
    if (!blends) director->layer_count = 0;

    director->layers[director->layer_count++] = layer;
    return blends;
}

jib_shot jib_layers_mix(jib_director *director) {
    jib_shot mixed = director->layers[0].shot;
    for (int i = 1; i < director->layer_count; i++) {
        mixed = jib_mix(&mixed, &director->layers[i], weight_of(&director->layers[i]));
        director->layers[i].mixed_eye = mixed.eye;
    }
    return mixed;
}
