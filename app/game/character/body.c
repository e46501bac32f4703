#include "game/character/body.h"

enum {
    SPHERES = 3,
    MAX_SLIDES = 5
};

static const float lowest_centre = 0.8f;
static const float probe_radius = 0.2f;
static const float least_walkable_up = 0.64f; /* The cosine of 50 degrees. */

/* A sphere on a stair's edge feels a steep normal, so a ray just past it asks the tread. */
static bool is_edge_of_tread(jib_world world, jib_pos centre, vec3s normal) {
    const float past = 0.03f, above = 0.1f;
    vec3s onward = glms_vec3_scale_as(flattened(normal), -past);
    jib_pos contact = moved_by(centre, glms_vec3_scale(normal, -probe_radius));
    jib_hit hit;
    return sweep_sphere(world, raised_by(moved_by(contact, onward), above),
                        (vec3s){{0, -2 * above, 0}}, 0, &hit) &&
           hit.normal.y >= least_walkable_up;
}

bool body_find_ground(jib_world world, jib_pos feet, float depth, ground *found) {
    const float to_feet = lowest_centre - probe_radius;
    jib_pos start = raised_by(feet, lowest_centre);
    jib_hit hit;
    if (!sweep_sphere(world, start, (vec3s){{0, -to_feet - depth, 0}}, probe_radius, &hit) ||
        hit.depth > 0)
        return false;
    found->rise = to_feet - hit.distance;
    found->id = hit.id;
    found->normal = vector_of(hit.normal);
    found->walkable = hit.normal.y >= least_walkable_up ||
                      is_edge_of_tread(world, raised_by(start, -hit.distance), found->normal);
    return true;
}

bool body_sweep(jib_world world, jib_pos feet, vec3s motion, jib_hit *hit) {
    const float spacing = (BODY_HEIGHT - BODY_RADIUS - lowest_centre) / (SPHERES - 1);
    bool stopped = false;
    for (int i = 0; i < SPHERES; i++) {
        jib_pos centre = raised_by(feet, lowest_centre + spacing * (float)i);
        jib_hit met;
        if (!sweep_sphere(world, centre, motion, BODY_RADIUS, &met)) continue;
        if (!stopped || met.distance < hit->distance || met.depth > hit->depth) *hit = met;
        stopped = true;
    }
    return stopped;
}

jib_pos body_slide(jib_world world, jib_pos feet, vec3s motion) {
    const float overbounce = 1.001f; /* Leaves a surface, so that rounding cannot catch on it. */
    const vec3s wanted = motion;
    for (int i = 0; i < MAX_SLIDES && glms_vec3_dot(motion, wanted) > 1e-12f; i++) {
        jib_hit hit;
        if (!body_sweep(world, feet, motion, &hit)) return moved_by(feet, motion);
        vec3s normal = vector_of(hit.normal);
        if (hit.depth > 0) {
            feet = moved_by(feet, glms_vec3_scale(normal, hit.depth));
            continue;
        }
        vec3s travelled = glms_vec3_scale_as(motion, hit.distance);
        feet = moved_by(feet, travelled);
        motion = glms_vec3_sub(motion, travelled);
        if (wanted.y == 0) normal = glms_vec3_normalize(flattened(normal));
        motion = glms_vec3_muladds(normal, -overbounce * glms_vec3_dot(motion, normal), motion);
    }
    return feet;
}
