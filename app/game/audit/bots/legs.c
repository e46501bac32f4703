#include "game/audit/bots/legs.h"

static const float acceleration = 30, gravity = 20, hop_speed = 6.5f;
static const float step_half_life = 0.03f;

static void advance(legs *self, jib_world world, stride wanted, float dt) {
    vec3s change = glms_vec3_sub(wanted.velocity, self->velocity);
    float needed = glms_vec3_norm(change), most = acceleration * dt;
    self->velocity = glms_vec3_muladds(change, needed > most ? most / needed : 1, self->velocity);
    if (glms_vec3_norm(self->velocity) < 1e-3f) return;

    vec3s motion = glms_vec3_scale(self->velocity, dt);
    jib_pos from = {self->ground.x, fmax(self->ground.y, self->feet.y), self->ground.z};
    bool unhindered = wanted.in_the_open && !self->hopping;
    jib_pos to = unhindered ? moved_by(from, motion) : body_slide(world, from, motion);
    to.y = self->ground.y;
    ground below;
    if (body_find_ground(world, to, BODY_STEP, &below) && (below.walkable || below.rise < 0.05f))
        self->ground = raised_by(to, below.rise);
    self->heading = heading_eased(self->heading, heading_of_direction(self->velocity), dt);
}

static void rise_or_fall(legs *self, jib_world world, bool in_the_open, float dt) {
    float above = (float)(self->feet.y - self->ground.y);
    float rise = jib_damp(above, 0, step_half_life, dt) - above;
    if (self->hopping) {
        self->hop_speed -= gravity * dt;
        rise = fmaxf(self->hop_speed * dt, -above);
        self->hopping = self->hop_speed > 0 || rise > -above;
    }
    self->feet = (jib_pos){self->ground.x, self->feet.y, self->ground.z};
    jib_hit ceiling;
    if (rise > 1e-3f && (self->hopping || !in_the_open) &&
        body_sweep(world, self->feet, (vec3s){{0, rise, 0}}, &ceiling) && ceiling.normal.y < 0) {
        rise = ceiling.distance;
        self->hop_speed = 0;
    }
    self->feet.y += rise;
}

void legs_move(legs *self, jib_world world, stride wanted, float dt) {
    if (wanted.hop && !self->hopping) {
        self->hopping = true;
        self->hop_speed = hop_speed;
    }
    advance(self, world, wanted, dt);
    rise_or_fall(self, world, wanted.in_the_open, dt);
}
