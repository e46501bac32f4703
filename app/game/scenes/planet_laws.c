#include "game/scenes/planet_laws.h"

static const jib_vec3 x_axis = {1, 0, 0}, y_axis = {0, 1, 0};

/* Takes +Y to the up at `place`, and -Z to the way of the path. */
static jib_quat turn_to_place(float place) {
    return jib_quat_about(x_axis, -jib_radians(place));
}

static jib_vec3 seen_from_place(jib_pos at, float place) {
    return jib_quat_rotate(turn_to_place(-place), jib_pos_sub(at, (jib_pos){0}));
}

float planet_place_of(jib_pos at) {
    return 180 + jib_degrees((float)atan2(at.z, -at.y));
}

/* It holds whoever is over the planks, to above the top of a jump. */
static bool loop_gravity(jib_pos at, gravity *found) {
    const float reach = 3;
    jib_vec3 local = seen_from_place(at, LOOP_PLACE);
    jib_vec3 to_axis = {0, LOOP_AXIS_HEIGHT - local.y, -local.z};
    float radius = jib_vec3_length(to_axis);
    float lane = LOOP_LANE * atan2f(-to_axis.z, -to_axis.y) / JIB_PI;
    *found = (gravity){FIELD_LOOP,
                       jib_quat_rotate(turn_to_place(LOOP_PLACE), jib_vec3_unit(to_axis)), lane};
    return radius < LOOP_RADIUS && radius > LOOP_RADIUS - reach &&
           fabsf(local.x - lane) < LOOP_HALF_WIDTH;
}

static bool under_roof(jib_pos at) {
    jib_vec3 local = seen_from_place(at, ROOF_PLACE);
    return fabsf(local.x) < ROOF_HALF_WIDTH && fabsf(local.z) < FLIP_HALF_LENGTH && local.y > 0 &&
           local.y < ROOF_HEIGHT;
}

gravity planet_gravity(jib_pos at) {
    gravity found;
    if (loop_gravity(at, &found)) return found;
    if (under_roof(at))
        return (gravity){FIELD_ROOF, jib_quat_rotate(turn_to_place(ROOF_PLACE + 180), y_axis), 0};
    return (gravity){FIELD_PLANET, jib_vec3_unit(jib_pos_sub(at, (jib_pos){0})),
                     planet_lane(planet_place_of(at))};
}

ferry_pose planet_ferry_at(double time) {
    const float wait = 3.5f, crossing = 4.2f, deck = 0.15f, climb = 3.5f;
    float into = (float)fmod(time, 2 * (wait + crossing));
    float across = jib_ease(JIB_EASE_GENTLE, (into - wait) / crossing) -
                   jib_ease(JIB_EASE_GENTLE, (into - 2 * wait - crossing) / crossing);
    ferry_pose pose = {.place = glm_lerp(FERRY_NEAR_DOCK, FERRY_FAR_DOCK, across)};
    pose.rotation = turn_to_place(pose.place);
    jib_vec3 above = {0, PLANET_RADIUS + deck + climb * sinf(JIB_PI * across), 0};
    pose.position = jib_pos_add((jib_pos){0}, jib_quat_rotate(pose.rotation, above));
    return pose;
}
