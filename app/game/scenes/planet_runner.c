#include "game/scenes/planet_runner.h"

#include "game/character/character.h"

static const float pull = 18, ground_acceleration = 30, air_acceleration = 12;
static const float ball_radius = 0.4f, step_down = 0.35f, stair_speed = 5;
static const jib_vec3 own_up = {0, 1, 0};

runner runner_at_start(void) {
    jib_pos waist = {0, PLANET_RADIUS + RUNNER_WAIST + 0.02f, 0};
    return (runner){.waist = waist,
                    .orientation = jib_quat_identity(),
                    .gravity = planet_gravity(waist),
                    .grounded = true};
}

static jib_vec3 levelled(jib_vec3 v, jib_vec3 up) {
    return jib_vec3_sub(v, jib_vec3_scale(up, jib_vec3_dot(v, up)));
}

static jib_vec3 with_length(jib_vec3 v, float length) {
    return jib_vec3_scale(jib_vec3_unit(v), length);
}

static void ride_ferry(runner *self, double time) {
    ferry_pose from = planet_ferry_at(time - RUNNER_TICK), to = planet_ferry_at(time);
    jib_vec3 offset = jib_pos_sub(self->waist, from.position);
    jib_vec3 deck_up = jib_quat_rotate(from.rotation, own_up);
    if (self->aboard && jib_vec3_length(levelled(offset, deck_up)) > FERRY_RADIUS + 0.3f) {
        self->aboard = false;
        self->velocity = jib_vec3_add(self->velocity, self->carried);
    }
    self->carried = self->spun = (jib_vec3){0};
    if (!self->aboard) return;

    jib_quat turn = jib_quat_then(jib_quat_inverse(from.rotation), to.rotation);
    jib_pos waist = jib_pos_add(to.position, jib_quat_rotate(turn, offset));
    self->carried = jib_vec3_scale(jib_pos_sub(waist, self->waist), 1 / RUNNER_TICK);
    self->spun.x = jib_radians(from.place - to.place) / RUNNER_TICK;
    self->waist = waist;
    self->orientation = jib_quat_then(self->orientation, turn);
}

static void accelerate(runner *self, runner_intent intent) {
    jib_vec3 up = self->gravity.up, level = levelled(self->velocity, up);
    jib_vec3 wanted = with_length(levelled(intent.velocity, up), jib_vec3_length(intent.velocity));
    jib_vec3 change = jib_vec3_sub(wanted, level);
    float most = (self->grounded ? ground_acceleration : air_acceleration) * RUNNER_TICK;
    level = jib_vec3_add(level, with_length(change, fminf(jib_vec3_length(change), most)));

    float rise = self->grounded ? 0 : jib_vec3_dot(self->velocity, up) - pull * RUNNER_TICK;
    if (intent.jump && self->grounded) {
        rise = sqrtf(2 * pull * CHARACTER_JUMP_HEIGHT);
        self->grounded = false;
    }
    self->velocity = jib_vec3_add(level, jib_vec3_scale(up, rise));
}

static void slide(runner *self, jib_world world) {
    const float gap = 0.002f;
    jib_vec3 motion = jib_vec3_scale(self->velocity, RUNNER_TICK);
    for (int i = 0; i < 4; i++) {
        jib_hit hit;
        if (!sweep_sphere(world, self->waist, vector_of(motion), ball_radius, &hit)) {
            self->waist = jib_pos_add(self->waist, motion);
            return;
        }
        jib_vec3 travelled = with_length(motion, hit.distance);
        self->waist = jib_pos_add(
            self->waist, jib_vec3_add(travelled, jib_vec3_scale(hit.normal, hit.depth + gap)));
        motion = levelled(jib_vec3_sub(motion, travelled), hit.normal);
        if (jib_vec3_dot(self->velocity, hit.normal) < 0)
            self->velocity = levelled(self->velocity, hit.normal);
    }
}

static void keep_to_ground(runner *self, jib_world world) {
    const float most = stair_speed * RUNNER_TICK;
    jib_vec3 up = self->gravity.up;
    float reach = RUNNER_WAIST + (self->grounded ? step_down : 0);
    jib_hit hit;
    self->grounded =
        (self->grounded || jib_vec3_dot(self->velocity, up) <= 0) &&
        sweep_sphere(world, self->waist, vector_of(jib_vec3_scale(up, -reach)), 0, &hit);
    if (!self->grounded) return;
    self->aboard = hit.id == FERRY_ID;
    self->velocity = levelled(self->velocity, up);
    self->waist = jib_pos_add(
        self->waist, jib_vec3_scale(up, glm_clamp(RUNNER_WAIST - hit.distance, -most, most)));
}

static jib_quat frame_of(jib_vec3 gaze, jib_vec3 up) {
    return jib_quat_look(levelled(gaze, up), up, JIB_RIGHT_HANDED);
}

/* It rolls upright at a limited rate, and faces the way that it is asked to go. */
static void turn_figure(runner *self, runner_intent intent) {
    const float fastest_roll = 5, turn_lag = 0.05f;
    jib_vec3 spine = jib_quat_rotate(self->orientation, own_up), axis;
    jib_quat roll = jib_quat_then(jib_quat_inverse(frame_of(intent.gaze, spine)),
                                  frame_of(intent.gaze, self->gravity.up));
    float angle = fminf(jib_quat_to_axis_angle(roll, &axis), fastest_roll * RUNNER_TICK);
    jib_quat righted = jib_quat_then(self->orientation, jib_quat_about(axis, angle));

    vec3s way = flattened(vector_of(jib_quat_rotate(jib_quat_inverse(righted), intent.velocity)));
    float turn = glms_vec3_norm(way) > 0.01f ? heading_of_direction(way) : 0;
    turn -= jib_damp(turn, 0, turn_lag, RUNNER_TICK);
    self->orientation = jib_quat_unit(jib_quat_then(jib_quat_about(own_up, turn), righted));
}

void runner_tick(runner *self, jib_world world, runner_intent intent, double time) {
    ride_ferry(self, time);
    accelerate(self, intent);
    slide(self, world);
    self->gravity = planet_gravity(self->waist);
    keep_to_ground(self, world);
    turn_figure(self, intent);
}

jib_subject runner_subject(const runner *self) {
    jib_vec3 spine = jib_quat_rotate(self->orientation, own_up);
    return (jib_subject){.position = jib_pos_add(self->waist, jib_vec3_scale(spine, -RUNNER_WAIST)),
                         .orientation = self->orientation,
                         .up = spine,
                         .footing = self->grounded ? JIB_FOOTING_GROUND : JIB_FOOTING_AIR,
                         .platform_velocity = self->carried,
                         .platform_spin = self->spun};
}
