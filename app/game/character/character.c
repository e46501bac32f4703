#include "game/character/character.h"

static const float step_time = 1.0f / 120;
static const float gravity = 20, fastest_fall = 50;
static const float ground_acceleration = 30, air_acceleration = 10;
static const float stair_speed = 6;    /* Of the feet, up or down to the ground. */
static const float jump_grace = 0.12f; /* A press counts this early, or this late past an edge. */

character character_at(jib_pos feet, float heading) {
    return (character){.feet = feet,
                       .heading = heading,
                       .grounded = true,
                       .step_from = feet,
                       .step_to = feet,
                       .since_jump_press = INFINITY};
}

static void accelerate(character *self, vec3s wanted) {
    float most = (self->grounded ? ground_acceleration : air_acceleration) * step_time;
    vec3s change = flattened(glms_vec3_sub(wanted, self->velocity));
    if (glms_vec3_norm(change) > most) change = glms_vec3_scale_as(change, most);
    self->velocity = glms_vec3_add(self->velocity, change);
}

static void jump_if_asked(character *self) {
    self->since_ground = self->grounded ? 0 : self->since_ground + step_time;
    if (self->since_jump_press <= jump_grace && self->since_ground <= jump_grace) {
        self->velocity.y = sqrtf(2 * gravity * CHARACTER_JUMP_HEIGHT);
        self->grounded = false;
        self->since_ground = self->since_jump_press = INFINITY;
    }
    self->since_jump_press += step_time;
}

/* Ground that is too steep to stand on pushes the feet out sideways, as a wall would. */
static jib_pos leave_steep_ground(jib_world world, jib_pos feet, const ground *steep) {
    const float gap = 0.002f;
    vec3s downhill = flattened(steep->normal);
    float distance = steep->rise * steep->normal.y / glms_vec3_norm(downhill) + gap;
    return body_slide(world, feet, glms_vec3_scale_as(downhill, fminf(distance, BODY_RADIUS)));
}

/* Brings the feet to the ground. Where a ceiling stops that, a stride that led uphill is undone. */
static void settle(character *self, jib_world world, float rise) {
    const float tolerance = 1e-3f, most = stair_speed * step_time;
    vec3s motion = {{0, glm_clamp(rise, -most, most), 0}};
    jib_hit ceiling;
    ground before;
    if (rise > tolerance && body_sweep(world, self->step_to, motion, &ceiling) &&
        body_find_ground(world, self->step_from, BODY_STEP, &before) &&
        rise > fmaxf(before.rise, 0) + tolerance)
        self->step_to = self->step_from;
    else
        self->step_to = body_slide(world, self->step_to, motion);
}

static void keep_to_ground(character *self, jib_world world) {
    float depth = self->grounded ? BODY_STEP : 0;
    ground below;
    bool found = body_find_ground(world, self->step_to, depth, &below);
    if (found && !below.walkable && below.rise > 0) {
        self->step_to = leave_steep_ground(world, self->step_to, &below);
        found = body_find_ground(world, self->step_to, depth, &below);
    }
    bool at_foot_of_slope = found && self->grounded && below.rise > -0.05f;
    self->grounded = found && self->velocity.y <= 0 && (below.walkable || at_foot_of_slope);
    if (!self->grounded) return;
    self->velocity.y = 0;
    if (below.walkable) settle(self, world, below.rise);
}

/* Returns whether the body is wedged, which is as good as standing. */
static bool fly(character *self, jib_world world) {
    float speed = fmaxf(self->velocity.y - gravity * step_time, -fastest_fall);
    float wanted = (self->velocity.y + speed) / 2 * step_time;
    jib_pos from = self->step_to;
    self->step_to = body_slide(world, from, (vec3s){{0, wanted, 0}});
    bool blocked = fabsf(wanted) > 1e-4f && (self->step_to.y - from.y) / wanted < 0.1;
    self->velocity.y = blocked ? 0 : speed;
    return blocked && wanted < 0;
}

static void step(character *self, jib_world world, vec3s wanted) {
    self->step_from = self->step_to;
    accelerate(self, wanted);
    jump_if_asked(self);
    vec3s stride = glms_vec3_scale(flattened(self->velocity), step_time);
    self->step_to = body_slide(world, self->step_to, stride);
    bool wedged = !self->grounded && fly(self, world);
    keep_to_ground(self, world);
    if (wedged) self->since_ground = 0;
}

void character_update(character *self, jib_world world, character_intent intent, float dt) {
    if (intent.jump) self->since_jump_press = 0;
    self->step_left -= dt;
    while (self->step_left < -1e-6) {
        step(self, world, intent.velocity);
        self->step_left += step_time;
    }
    vec3s back = offset_between(self->step_to, self->step_from);
    self->feet = moved_by(self->step_to, glms_vec3_scale(back, (float)self->step_left / step_time));

    if (glms_vec3_norm(intent.velocity) > 0.01f)
        self->heading = heading_eased(self->heading, heading_of_direction(intent.velocity), dt);
}

void character_carry(character *self, vec3s offset) {
    self->feet = moved_by(self->feet, offset);
    self->step_from = moved_by(self->step_from, offset);
    self->step_to = moved_by(self->step_to, offset);
}

bool character_give_way(character *self, jib_world movers, jib_world walls) {
    const int most_pushes = 4;
    const float gap = 0.002f;
    jib_hit hit;
    for (int i = 0; body_sweep(movers, self->step_to, glms_vec3_zero(), &hit); i++) {
        if (i == most_pushes) return false;
        vec3s push = glms_vec3_scale_as(flattened(vector_of(hit.normal)), hit.depth + gap);
        character_carry(self,
                        offset_between(self->step_to, body_slide(walls, self->step_to, push)));
    }
    return true;
}

jib_subject character_subject(const character *self) {
    return (jib_subject){.position = self->feet,
                         .orientation = orientation_of_heading(self->heading),
                         .footing = self->grounded ? JIB_FOOTING_GROUND : JIB_FOOTING_AIR};
}
