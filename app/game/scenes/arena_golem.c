#include "game/scenes/arena_golem.h"

#include "game/scenes/kit.h"

static const float pace = 1.3f, beat_radius = 2.4f; /* Of the circle that it walks. */
static const float stomp_every = 8, wind_up = 0.7f, wave_lasts = 0.6f;

static bool has_floor(jib_world world, jib_pos feet) {
    ground below;
    return body_find_ground(world, feet, BODY_STEP, &below) && below.walkable;
}

golem golem_spawn(int number, jib_world world, jib_pos from, float heading) {
    const int steps = number ? 20 : 16;
    float aside = number ? 0.72f * (number % 2 ? 1.0f : -1.0f) : 0;
    vec3s step = glms_vec3_scale(direction_of_heading(heading + aside), 0.5f);
    jib_pos home = from;
    for (int i = 0; i < steps; i++) {
        jib_pos next = body_slide(world, home, step);
        if (has_floor(world, next)) home = next;
    }
    return (golem){.number = number,
                   .home = home,
                   .body = character_at(home, heading + JIB_PI),
                   .since_stomp = stomp_every - 3.2f - 2.7f * (float)number,
                   .stomped_at = home};
}

/* From 0 to 1 as it gathers itself to jump, and 1 until it lands. */
static float windup_of(const golem *self) {
    return jib_ease(JIB_EASE_BOTH, (self->since_stomp - stomp_every) / wind_up + 1);
}

static vec3s wanted_velocity(const golem *self, jib_world world, double time) {
    float round = (float)fmod(time * pace / beat_radius, 2 * GLM_PI) + 2.5f * (float)self->number;
    vec3s spoke = direction_of_heading(self->number % 2 ? round : -round);
    vec3s gap = flattened(
        offset_between(self->body.feet, moved_by(self->home, glms_vec3_scale(spoke, beat_radius))));
    vec3s way = glms_vec3_normalize(gap);
    if (!has_floor(world, moved_by(self->body.feet, glms_vec3_scale(way, BODY_RADIUS))))
        return glms_vec3_zero();
    float rested = fminf(self->since_stomp / wave_lasts, 1 - windup_of(self));
    return glms_vec3_scale(way, fminf(glms_vec3_norm(gap), pace) * fminf(rested, 1));
}

bool golem_update(golem *self, jib_world world, double time, float dt) {
    const float stride_per_metre = 4.2f;
    bool was_up = !self->body.grounded;
    self->since_stomp += dt;
    bool due = self->since_stomp >= stomp_every;
    character_intent intent = {wanted_velocity(self, world, time), due && !was_up};
    character_update(&self->body, world, intent, dt);

    float speed = glms_vec3_norm(flattened(self->body.velocity));
    self->stride = jib_wrap_angle(self->stride + stride_per_metre * speed * dt);
    self->swing = speed / pace;
    if (!due || !was_up || !self->body.grounded) return false;
    self->body.since_jump_press = INFINITY;
    self->since_stomp = 0;
    self->stomped_at = self->body.feet;
    return true;
}

void golem_shove(const golem *self, character *other, jib_world world) {
    const float apart = 1.25f;
    vec3s gap = offset_between(self->body.feet, other->step_to);
    float overlap = apart - glms_vec3_norm(flattened(gap));
    if (overlap <= 0 || fabsf(gap.y) > GOLEM_HEIGHT) return;
    jib_pos freed = body_slide(world, other->step_to, glms_vec3_scale_as(flattened(gap), overlap));
    character_carry(other, offset_between(other->step_to, freed));
}

jib_pos golem_middle(const golem *self) {
    return raised_by(self->body.feet, GOLEM_HEIGHT / 2);
}

static render_item ring_item(const render_model *ring, jib_pos centre, float radius) {
    render_item item = moving_item_at(ring, centre, jib_quat_identity());
    item.transform = glms_scale_make((vec3s){{radius, 1, radius}});
    return item;
}

static render_item limb_item(render_item trunk, const render_model *piece, vec3s joint, float side,
                             float angle) {
    render_item item = moving_item_at(piece, trunk.position, jib_quat_identity());
    mat4s sided = glms_scale(trunk.transform, (vec3s){{side, 1, 1}});
    item.transform = glms_rotate_x(glms_translate(sided, joint), angle);
    item.tint = trunk.tint;
    item.fade = trunk.fade;
    return item;
}

void golem_draw(const golem *self, const render_model *const pieces[GOLEM_PIECE_COUNT],
                draw_list *list) {
    static const render_color tints[] = {
        {0.55f, 0.66f, 0.86f, 1}, {0.56f, 0.76f, 0.52f, 1}, {0.78f, 0.56f, 0.8f, 1}};
    float step = self->swing * sinf(self->stride), wave = self->since_stomp / wave_lasts;
    float arms_up = fmaxf(windup_of(self), 1 - 5 * wave);
    render_item trunk = moving_item_at(pieces[GOLEM_TRUNK], self->body.feet, jib_quat_identity());
    trunk.transform =
        glms_rotate_z(glms_rotate_y(glms_mat4_identity(), self->body.heading), 0.07f * step);
    trunk.tint = tints[self->number % 3];
    /* It is no wall to the camera, so it fades where the eye is about to enter it. */
    float room = distance_between(list->pass.view.eye, golem_middle(self)) - GOLEM_RADIUS;
    trunk.fade = glm_clamp_zo(1 - room);
    draw_list_add(list, trunk);
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        draw_list_add(list, limb_item(trunk, pieces[GOLEM_ARM], golem_shoulder, side,
                                      2.7f * arms_up - 0.5f * side * step));
        draw_list_add(list,
                      limb_item(trunk, pieces[GOLEM_LEG], golem_hip, side, 0.5f * side * step));
    }
    if (wave < 0 || wave >= 1) return;
    render_item shock =
        ring_item(pieces[GOLEM_RING], self->stomped_at, 1 + 4 * jib_ease(JIB_EASE_OUT, wave));
    shock.fade = wave;
    draw_list_add(list, shock);
}

void golem_mark(const golem *self, const render_model *const pieces[GOLEM_PIECE_COUNT], double time,
                draw_list *list) {
    float phase = (float)fmod(3 * time, 2 * GLM_PI);
    render_item marker = moving_item_at(
        pieces[GOLEM_MARKER], raised_by(self->body.feet, GOLEM_HEIGHT + 0.2f + 0.06f * sinf(phase)),
        jib_quat_identity());
    marker.transform = glms_rotate_y(marker.transform, phase);
    draw_list_add(list, marker);
    draw_list_add(list, ring_item(pieces[GOLEM_RING], self->body.feet, 1.4f));
}
