#include "game/character/mount.h"

#include "model/builtin/builtin.h"
#include "support/memory.h"

#include <stdlib.h>

static const float slowest = 1, fastest = 2.2f; /* Metres a second. */
static const float speed_lag = 0.2f, turn_lag = 0.12f, lean_lag = 0.08f, height_lag = 0.03f;

bool mount_load(mount *self, const scene_options *chosen, problem *why) {
    static const hero_kind steed = {builtin_tiger, .height = 2, .length = 3.8f};
    if (!hero_load_as(&self->hero, &steed, chosen, why)) return false;
    self->hero.faces_camera = false;
    return seat_find(&self->seat, &self->hero, chosen->seat, why);
}

void mount_free(mount *self) {
    hero_free(&self->hero);
    route_free(&self->loop);
    free(self->reached);
}

static jib_pos on_loop(const mount *self, double distance) {
    const route *loop = &self->loop;
    double lap = self->reached[loop->count];
    if (lap == 0) return loop->points[0];
    distance -= lap * floor(distance / lap);
    size_t low = 0, high = loop->count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(self->reached[middle] <= distance ? &low : &high) = middle;
    }
    vec3s leg = offset_between(loop->points[low], loop->points[high % loop->count]);
    return moved_by(loop->points[low],
                    glms_vec3_scale_as(leg, (float)(distance - self->reached[low])));
}

/* The mean of a stretch of the loop, which rounds its corners. */
static jib_pos on_path(const mount *self, double distance) {
    const int either_side = 12;
    const double spacing = 0.1;
    jib_pos middle = on_loop(self, distance);
    vec3s sum = GLMS_VEC3_ZERO_INIT;
    for (int i = -either_side; i <= either_side; i++)
        sum = glms_vec3_add(sum, offset_between(middle, on_loop(self, distance + spacing * i)));
    return moved_by(middle, glms_vec3_divs(sum, 2 * (float)either_side + 1));
}

/* A negative `dt` puts it at the goal. */
static float ease(eased *value, double goal, float half_life, float dt) {
    if (dt >= 0) jib_spring_update(&value->spring, (float)(goal - value->goal), half_life, dt);
    value->goal = goal;
    return (float)goal + value->spring.offset;
}

/* How far the ground is above `place`. Over a drop or in a wall, a paw stays level. */
static float ground_above(jib_world world, jib_pos place) {
    const float reach = 1;
    jib_hit hit;
    return sweep_sphere(world, raised_by(place, reach), (vec3s){{0, -2 * reach, 0}}, 0, &hit)
               ? reach - hit.distance
               : 0;
}

/* Fits a plane to the ground under four paws. */
static void stand(mount *self, jib_world world, jib_pos place, float heading, float dt) {
    const float least_spread = 0.4f;
    model_bounds paws = self->seat.paws;
    vec3s middle = flattened(glms_vec3_center(paws.min, paws.max));
    vec3s spread = glms_vec3_maxv(glms_vec3_sub(paws.max, paws.min), glms_vec3_fill(least_spread));
    float rise = 0;
    vec3s slope = GLMS_VEC3_ZERO_INIT;
    for (int paw = 0; paw < 4; paw++) {
        vec3s corner = {{paw & 1 ? 0.5f : -0.5f, 0, paw & 2 ? 0.5f : -0.5f}};
        vec3s out = glms_vec3_rotate(glms_vec3_muladd(corner, spread, middle), heading, GLMS_YUP);
        float above = ground_above(world, moved_by(place, out));
        rise += above / 4;
        slope = glms_vec3_muladds(glms_vec3_div(corner, spread), above, slope);
    }
    rise -= glms_vec3_dot(slope, middle);
    place.y = ease(&self->height, place.y + rise, height_lag, dt);
    self->feet = place;
    self->orientation =
        jib_quat_yaw_pitch_roll(heading, ease(&self->pitch, -atanf(slope.z), lean_lag, dt),
                                ease(&self->roll, atanf(slope.x), lean_lag, dt));
}

static void move_on(mount *self, jib_world world, float dt) {
    const float glance = 0.3f;
    vec3s way = flattened(
        offset_between(on_path(self, self->walked - glance), on_path(self, self->walked + glance)));
    float goal = (float)remainder(self->heading.goal, 2 * GLM_PI);
    self->heading.goal = goal;
    if (glms_vec3_norm(way) > 0.01f) goal += turn_toward(goal, heading_of_direction(way));
    stand(self, world, on_path(self, self->walked), ease(&self->heading, goal, turn_lag, dt), dt);

    hero_follow(&self->hero, &(jib_subject){.position = self->feet}, fmaxf(dt, 0));
    gait_pose(&self->hero.gait, &self->hero.model, &self->hero.pose, &self->hero.spare_pose);
}

/* The pace of its own walk, so that its feet do not slide. */
static float wanted_speed(const mount *self) {
    return self->halted ? 0 : glm_clamp(self->hero.gait.paces[MODEL_WALK], slowest, fastest);
}

void mount_set_out(mount *self, route loop, jib_world world) {
    self->loop = loop;
    self->reached = allocate(loop.count + 1, sizeof *self->reached);
    for (size_t i = 0; i < loop.count; i++)
        self->reached[i + 1] =
            self->reached[i] + distance_between(loop.points[i], loop.points[(i + 1) % loop.count]);
    self->speed = wanted_speed(self);
    move_on(self, world, -1);
}

void mount_update(mount *self, jib_world world, float dt) {
    float wanted = wanted_speed(self), before = self->speed;
    self->speed = wanted + jib_damp(before - wanted, 0, speed_lag, dt);
    /* The integral of that decay. */
    self->walked += wanted * dt + (before - self->speed) * speed_lag / GLM_LN2f;
    move_on(self, world, dt);
}

render_item mount_item(mount *self, const render_model *uploaded) {
    jib_quat q = self->orientation;
    render_item item = hero_item(&self->hero, uploaded);
    item.transform =
        glms_mat4_mul(glms_quat_mat4((versors){{q.x, q.y, q.z, q.w}}), self->hero.placement);
    return item;
}

static jib_subject subject_at(const mount *self, vec3s place, jib_quat turn) {
    jib_vec3 offset = jib_quat_rotate(self->orientation, (jib_vec3){place.x, place.y, place.z});
    return (jib_subject){.position = moved_by(self->feet, vector_of(offset)),
                         .orientation = jib_quat_then(turn, self->orientation),
                         .footing = JIB_FOOTING_GROUND};
}

jib_subject mount_middle(const mount *self) {
    model_bounds paws = self->seat.paws;
    vec3s middle = glms_vec3_center(paws.min, paws.max);
    middle.y = 0.65f * self->seat.bounds.max.y;
    return subject_at(self, middle, jib_quat_identity());
}

jib_subject mount_seat(const mount *self) {
    mat4s motion = seat_motion(&self->seat, &self->hero);
    versors turn = model_decompose(motion).rotation;
    return subject_at(self, glms_mat4_mulv3(motion, self->seat.place, 1),
                      (jib_quat){turn.x, turn.y, turn.z, turn.w});
}
