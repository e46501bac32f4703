#include "game/outside/vantage.h"

#include "support/memory.h"

static const float least_reach = 3, eye_radius = 0.1f, near_plane = 0.025f; /* Metres. */
static const float leaf_gap = 0.4f; /* A radius too large to pass between a tree's leaves. */
static const float swing_lag = 0.3f, return_lag = 0.3f;
static const float wanted_radii = 3; /* How far back it stands, given room. */
static const float widest_fov = 100 * JIB_DEGREE;
static const float loyalty = 1.25f; /* How much better another direction must be. */

/* In degrees: round from behind the camera to its right, and above it. */
static const struct {
    float round, above, merit;
} directions[] = {
    {60, 25, 1},     {-60, 25, 0.95f}, {95, 20, 0.9f},   {-95, 20, 0.9f}, {55, 5, 0.85f},
    {-55, 5, 0.85f}, {30, 20, 0.75f},  {-30, 20, 0.75f}, {135, 15, 0.7f}, {-135, 15, 0.7f},
    {70, 60, 0.7f},  {15, 8, 0.55f},   {-15, 8, 0.55f},  {165, 8, 0.5f},  {-165, 8, 0.5f},
};

float vantage_reach(const jib_view *seen) {
    return fmaxf(distance_between(seen->eye, seen->pivot), least_reach);
}

/* How far a sphere can go along `way`, up to `wanted`. The world is in the scene's own space. */
static float room_among(uint32_t layers, const scene *shown, jib_pos from, vec3s way, float wanted,
                        float radius) {
    jib_conversion to_own = jib_conversion_between(&jib_axes_opengl, &shown->camera.def.axes);
    float scale = (float)to_own.scale;
    jib_sweep sweep = {.from = jib_convert_position(&to_own, from),
                       .direction = jib_convert_direction(&to_own, (jib_vec3){way.x, way.y, way.z}),
                       .distance = wanted * scale,
                       .radius = radius * scale,
                       .layers = layers};
    jib_world world = shown->frame.world;
    jib_hit hit;
    return world.sweep && world.sweep(world.context, &sweep, &hit) ? hit.distance / scale : wanted;
}

static float room_along(const scene *shown, jib_pos from, vec3s way, float wanted, float radius) {
    return room_among(JIB_LAYER_SOLID | JIB_LAYER_SEE_THROUGH, shown, from, way, wanted, radius);
}

static float room_for_eye(const vantage *self, const scene *shown, vec3s way) {
    float wanted = wanted_radii * self->radius;
    return room_along(shown, self->centre, way, wanted, eye_radius);
}

static vec3s way_of(const vantage *self, const jib_view *seen, size_t choice) {
    float round = directions[choice].round * JIB_DEGREE,
          above = directions[choice].above * JIB_DEGREE;
    vec3s flat = glms_vec3_rotate(glms_vec3_negate(vector_of(seen->move_forward)), round, self->up);
    return glms_vec3_add(glms_vec3_scale(flat, cosf(above)),
                         glms_vec3_scale(self->up, sinf(above)));
}

/* Room to stand back, and counting double, a clear sight of the camera's eye from there. Leaves
 * stop nothing, but they fill the picture. */
static float worth_of(const vantage *self, const scene *shown, vec3s way) {
    float room = room_for_eye(self, shown, way);
    jib_pos stand = moved_by(self->centre, glms_vec3_scale(way, room));
    vec3s sight = offset_between(stand, shown->view.eye);
    float length = glms_vec3_norm(sight);
    bool hidden = room_along(shown, stand, glms_vec3_normalize(sight), length, 0) < length;
    bool leafy =
        room_among(JIB_LAYER_FOLIAGE, shown, stand, glms_vec3_negate(way), room, leaf_gap) < room;
    return room / (hidden ? 2.0f : 1) / (leafy ? 3.0f : 1);
}

static size_t best_choice(const vantage *self, const scene *shown) {
    size_t best = 0;
    float best_score = 0;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        float score = worth_of(self, shown, way_of(self, &shown->view, i)) * directions[i].merit;
        if (self->started && i == self->choice) score *= loyalty;
        if (score <= best_score) continue;
        best = i;
        best_score = score;
    }
    return best;
}

/* Halfway along the arm, or the gaze where there is none, and short of any wall. */
static jib_pos centre_of(const scene *shown) {
    const jib_view *seen = &shown->view;
    vec3s arm = offset_between(seen->eye, seen->pivot);
    float length = glms_vec3_norm(arm), reach = vantage_reach(seen);
    vec3s ahead = glms_vec3_add(arm, glms_vec3_scale(vector_of(seen->forward), reach - length));
    vec3s way = glms_vec3_normalize(ahead);
    return moved_by(seen->eye,
                    glms_vec3_scale(way, room_along(shown, seen->eye, way, reach, 0) / 2));
}

void vantage_update(vantage *self, const scene *shown, float dt) {
    const jib_view *seen = &shown->view;
    if (seen->cut) self->started = false;
    self->up = glms_vec3_cross(vector_of(seen->move_right), vector_of(seen->move_forward));
    self->centre = centre_of(shown);
    self->radius = 0.75f * vantage_reach(seen);
    self->choice = best_choice(self, shown);

    vec3s goal = way_of(self, seen, self->choice);
    float left_to_swing = self->started ? jib_damp(1, 0, swing_lag, dt) : 0;
    self->way = glms_vec3_normalize(glms_vec3_lerp(goal, self->way, left_to_swing));
    float room = room_for_eye(self, shown, self->way);
    float shortfall = self->started ? fmaxf(room - self->distance, 0) : 0;
    self->distance = room - (shortfall > 0 ? jib_damp(shortfall, 0, return_lag, dt) : 0);
    self->started = true;
}

jib_view vantage_view(const vantage *self, const jib_view *seen, float aspect, float covered) {
    float distance = fmaxf(self->distance, eye_radius);
    float fitting = 2 * atanf(self->radius / distance);
    float fov = fminf(jib_fov_to_fit(fitting, 1.25f, aspect * (1 - covered)), widest_fov);
    jib_lens lens =
        jib_lens_perspective(fov, aspect, near_plane, fmaxf(seen->lens.far_plane, 4 * distance));
    lens.shift.x = covered;
    return jib_view_look_at(moved_by(self->centre, glms_vec3_scale(self->way, distance)),
                            self->centre, (jib_vec3){self->up.x, self->up.y, self->up.z},
                            JIB_RIGHT_HANDED, &lens);
}
