#include "game/scenes/chase_car.h"

#include "model/builtin/circuit.h"

static const float step_time = 1.0f / 120;
static const float gravity = 22, power = 12, brakes = 22, rolling = 2.5f; /* Accelerations. */
static const float top_reverse = 8;
static const float tightest_turn = 4.5f; /* Its radius. */
static const float hardest_turn = 26;    /* Sideways acceleration. */
static const float steering_lag = 0.07f, grip_lag = 0.06f, skid_lag = 0.5f;
static const float highest_step = 0.9f, travel = 0.03f; /* Of the wheels, up and down. */
static const float ball_radius = 0.8f, ball_height = 1.15f;
static const float fastest_shove = 8; /* Out of a wall or the ground. */

car car_at(jib_pos feet, float heading) {
    return (car){.feet = feet,
                 .heading = heading,
                 .grounded = true,
                 .step_from = feet,
                 .step_to = feet,
                 .heading_from = heading,
                 .heading_to = heading,
                 .up.y = 1};
}

float car_speed(const car *self) {
    return glms_vec3_dot(self->velocity, direction_of_heading(self->heading_to));
}

vec3s car_ahead(float heading, vec3s up) {
    vec3s ahead = direction_of_heading(heading);
    ahead.y = -glms_vec3_dot(ahead, up) / up.y;
    return ahead;
}

float car_turning_radius(float speed) {
    return fmaxf(tightest_turn, speed * speed / hardest_turn);
}

/* How far above `at` there is ground that a wheel could stand on; NaN for none nearby. */
static float ground_at(jib_world world, jib_pos at) {
    const float depth = 1.5f, least_up = 0.5f;
    jib_hit hit;
    bool found = sweep_sphere(world, raised_by(at, highest_step),
                              (vec3s){{0, -highest_step - depth, 0}}, 0, &hit);
    return found && hit.normal.y > least_up ? highest_step - hit.distance : NAN;
}

car_ground car_find_ground(jib_world world, jib_pos feet, float heading) {
    vec3s ahead = direction_of_heading(heading), right = glms_vec3_cross(ahead, GLMS_YUP);
    float rises[4], sum = 0;
    int count = 0;
    for (int i = 0; i < 4; i++) {
        vec3s wheel =
            glms_vec3_muladds(right, i % 2 ? CAR_HALF_TRACK : -CAR_HALF_TRACK,
                              glms_vec3_scale(ahead, i / 2 ? CAR_HALF_BASE : -CAR_HALF_BASE));
        rises[i] = ground_at(world, moved_by(feet, wheel));
        if (isnan(rises[i])) continue;
        sum += rises[i];
        count++;
    }
    if (!count) return (car_ground){.up.y = 1};
    float mean = sum / (float)count;
    for (int i = 0; i < 4; i++)
        if (isnan(rises[i])) rises[i] = mean;
    float climb = (rises[2] + rises[3] - rises[0] - rises[1]) / (4 * CAR_HALF_BASE);
    float bank = (rises[1] + rises[3] - rises[0] - rises[2]) / (4 * CAR_HALF_TRACK);
    vec3s up = glms_vec3_muladds(ahead, -climb, glms_vec3_muladds(right, -bank, GLMS_YUP));
    return (car_ground){true, mean, glms_vec3_normalize(up)};
}

static float speed_after(float speed, car_controls held) {
    bool braking = held.throttle * speed < 0;
    float drag = braking ? brakes * fabsf(held.throttle) : rolling * (1 - fabsf(held.throttle));
    if (held.handbrake) drag += brakes / 2;
    float top = held.throttle > 0 ? CAR_TOP_SPEED : top_reverse;
    if (!braking) speed += held.throttle * power * (1 - speed * speed / (top * top)) * step_time;
    return copysignf(fmaxf(fabsf(speed) - drag * step_time, 0), speed);
}

static void drive(car *self, car_controls held) {
    float speed = car_speed(self);
    float radius = car_turning_radius(held.handbrake ? 0.8f * speed : speed);
    self->heading_to -= self->wheel * speed / radius * step_time;

    vec3s ahead = direction_of_heading(self->heading_to);
    speed = car_speed(self);
    vec3s slip = glms_vec3_muladds(ahead, -speed, flattened(self->velocity));
    slip = glms_vec3_scale(slip, jib_damp(1, 0, held.handbrake ? skid_lag : grip_lag, step_time));
    slip.y = self->velocity.y;
    self->velocity = glms_vec3_muladds(ahead, speed_after(speed, held), slip);
}

/* `v` less `share` of the part that goes into a surface. */
static vec3s turned_away(vec3s v, vec3s normal, float share) {
    return glms_vec3_muladds(normal, -share * fminf(glms_vec3_dot(v, normal), 0), v);
}

/* A ball in the middle makes every move, and slides along all that it meets, so the car can never
 * pass through anything. */
static void slide(car *self, jib_world world, vec3s motion) {
    const float overbounce = 1.001f; /* Leaves a surface, so that rounding cannot catch on it. */
    for (int pass = 0; pass < 4; pass++) {
        jib_hit hit;
        if (!sweep_sphere(world, raised_by(self->step_to, ball_height), motion, ball_radius,
                          &hit)) {
            self->step_to = moved_by(self->step_to, motion);
            return;
        }
        vec3s normal = vector_of(hit.normal), gone = glms_vec3_scale_as(motion, hit.distance);
        self->step_to = moved_by(self->step_to, glms_vec3_muladds(normal, hit.depth, gone));
        motion = turned_away(glms_vec3_sub(motion, gone), normal, overbounce);
        self->velocity = turned_away(self->velocity, normal, overbounce);
    }
}

/* A ball over each axle bounces off walls. What could be driven on is left to the wheels. */
static void bump(car *self, jib_world world) {
    const float most_up = 0.75f, bounce = 1.2f;
    vec3s ahead = car_ahead(self->heading_to, self->up);
    for (int end = -1; end <= 1; end += 2) {
        jib_pos axle = moved_by(self->step_to, glms_vec3_scale(ahead, (float)end * CAR_HALF_BASE));
        jib_hit hit;
        if (!sweep_sphere(world, raised_by(axle, ball_height),
                          glms_vec3_scale(self->velocity, step_time), ball_radius, &hit) ||
            hit.normal.y > most_up)
            continue;
        vec3s away = glms_vec3_normalize(flattened(vector_of(hit.normal)));
        self->velocity = turned_away(self->velocity, away, bounce);
        slide(self, world, glms_vec3_scale(away, fminf(hit.depth, fastest_shove * step_time)));
    }
}

/* On the ground it climbs as fast as the slope asks, which is what throws it off a ramp. */
static void meet_ground(car *self, jib_world world) {
    const float fastest_fall = 50;
    car_ground below = car_find_ground(world, self->step_to, self->heading_to);
    self->grounded = below.found && below.rise > -travel;
    if (self->grounded) {
        slide(self, world, (vec3s){{0, fminf(below.rise, fastest_shove * step_time), 0}});
        self->up = below.up;
        self->velocity.y = -glms_vec3_dot(flattened(self->velocity), below.up) / below.up.y;
    } else {
        self->velocity.y = fmaxf(self->velocity.y - gravity * step_time, -fastest_fall);
    }
}

void car_update(car *self, jib_world world, car_controls held, float dt) {
    self->step_left -= dt;
    while (self->step_left < -1e-6) {
        self->step_from = self->step_to;
        self->heading_from = self->heading_to = jib_wrap_angle(self->heading_to);
        self->wheel = held.steer + jib_damp(self->wheel - held.steer, 0, steering_lag, step_time);
        if (self->grounded) drive(self, held);
        bump(self, world);
        slide(self, world, glms_vec3_scale(self->velocity, step_time));
        meet_ground(self, world);
        self->step_left += step_time;
    }
    float back = (float)self->step_left / step_time;
    self->feet = moved_by(self->step_to,
                          glms_vec3_scale(offset_between(self->step_to, self->step_from), back));
    self->heading = glm_lerp(self->heading_to, self->heading_from, back);
}
