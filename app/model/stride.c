/* Seen from the side, a stepping foot goes round a loop: back while it is low, and forward while it
 * is high. The loop's sense gives the direction, which the lowest point alone would not, as
 * swinging toes often dip through the ground. */
#include "model/stride.h"

#include "support/median.h"
#include "support/memory.h"

enum {
    FEWEST_MOMENTS = 48,
    MOST_MOMENTS = 240,
    MOMENTS_A_SECOND = 60
};

/* As shares of the body's height. A foot comes this near the ground, and a wing rises further. */
static const float foot_height = 0.08f, highest_lift = 0.8f, shortest_step = 0.05f;
static const float contact_height = 0.01f;
/* How far the feet must agree on a direction: 1 is wholly. Shuffling on the spot gives 0. */
static const float least_agreement = 0.3f;

/* The markers at even moments through a clip, both ends included. */
typedef struct film {
    vec3s *frames[MOST_MOMENTS + 1];
    size_t moments, marker_count;
    float dt, ground, body_height;
} film;

static model_bounds enclosing(model_bounds bounds, vec3s point) {
    return (model_bounds){glms_vec3_minv(bounds.min, point), glms_vec3_maxv(bounds.max, point)};
}

static model_bounds path_bounds(const film *clip, size_t marker) {
    model_bounds bounds = {clip->frames[0][marker], clip->frames[0][marker]};
    for (size_t i = 1; i < clip->moments; i++) bounds = enclosing(bounds, clip->frames[i][marker]);
    return bounds;
}

static film film_of(model_markers *markers, int clip, float seconds) {
    film made = {.marker_count = markers->count};
    made.moments = (size_t)glm_clamp(seconds * MOMENTS_A_SECOND, FEWEST_MOMENTS, MOST_MOMENTS);
    made.dt = seconds / (float)made.moments;
    float bottoms[MOST_MOMENTS + 1], heights[MOST_MOMENTS + 1];
    for (size_t i = 0; i <= made.moments; i++) {
        const vec3s *places = made.frames[i] = model_markers_at(markers, clip, (float)i * made.dt);
        model_bounds body = {places[0], places[0]};
        for (size_t j = 1; j < markers->count; j++) body = enclosing(body, places[j]);
        bottoms[i] = body.min.y;
        heights[i] = body.max.y - body.min.y;
    }
    made.ground = median_of(bottoms, made.moments);
    made.body_height = median_of(heights, made.moments);
    return made;
}

/* Writes the markers that step, and returns how many. */
static size_t find_feet(const film *clip, size_t *feet) {
    size_t count = 0;
    for (size_t marker = 0; marker < clip->marker_count; marker++) {
        model_bounds path = path_bounds(clip, marker);
        vec3s reach = glms_vec3_divs(glms_vec3_sub(path.max, path.min), clip->body_height);
        if (path.min.y < clip->ground + foot_height * clip->body_height && reach.y < highest_lift &&
            hypotf(reach.x, reach.z) > shortest_step)
            feet[count++] = marker;
    }
    return count;
}

/* Points the way that the marker moves when high, and is as long as the area of its loop. */
static vec3s loop_sense(const film *clip, size_t marker) {
    vec3s sense = GLMS_VEC3_ZERO_INIT;
    for (size_t i = 0; i < clip->moments; i++) {
        vec3s from = clip->frames[i][marker], to = clip->frames[(i + 1) % clip->moments][marker];
        sense = glms_vec3_muladds(glms_vec3_sub(to, from), (from.y + to.y) / 2, sense);
    }
    return (vec3s){{sense.x, 0, sense.z}};
}

/* Zero where the feet do not tell. */
static vec3s direction_of(const film *clip, const size_t *feet, size_t count) {
    vec3s ahead = GLMS_VEC3_ZERO_INIT;
    float total = 0;
    for (size_t i = 0; i < count; i++) {
        vec3s sense = loop_sense(clip, feet[i]);
        ahead = glms_vec3_add(ahead, sense);
        total += glms_vec3_norm(sense);
    }
    float length = glms_vec3_norm(ahead);
    return length > least_agreement * total ? glms_vec3_divs(ahead, length) : glms_vec3_zero();
}

/* At each moment, the lowest point that is on the ground and going back bears the weight. */
static float pace_of(const film *clip, const size_t *feet, size_t count, vec3s ahead) {
    float speeds[MOST_MOMENTS];
    size_t contacts = 0;
    for (size_t i = 0; i < clip->moments; i++) {
        float lowest = clip->ground + contact_height * clip->body_height, speed = 0;
        for (size_t j = 0; j < count; j++) {
            vec3s from = clip->frames[i][feet[j]], to = clip->frames[i + 1][feet[j]];
            float back = glms_vec3_dot(glms_vec3_sub(from, to), ahead),
                  height = (from.y + to.y) / 2;
            if (back > 0 && height < lowest) lowest = height, speed = back / clip->dt;
        }
        if (speed > 0) speeds[contacts++] = speed;
    }
    return median_of(speeds, contacts);
}

static float passing_time(const film *clip, const size_t *feet, size_t count) {
    float strays[MOST_MOMENTS] = {0};
    for (size_t i = 0; i < count; i++) {
        model_bounds path = path_bounds(clip, feet[i]);
        vec3s planted = glms_vec3_center(path.min, path.max);
        planted.y = path.min.y;
        for (size_t j = 0; j < clip->moments; j++)
            strays[j] += glms_vec3_distance2(clip->frames[j][feet[i]], planted);
    }
    size_t best = 0;
    for (size_t j = 1; j < clip->moments; j++)
        if (strays[j] < strays[best]) best = j;
    return (float)best * clip->dt;
}

model_stride model_stride_of(model_markers *markers, int clip, model_travel travel, vec3s ahead) {
    model_stride stride = {.velocity = travel.velocity};
    float seconds = markers->subject->clips[clip].seconds;
    if (seconds <= 0) return stride;

    film filmed = film_of(markers, clip, seconds);
    size_t *feet = allocate(markers->count, sizeof *feet);
    size_t count = find_feet(&filmed, feet);
    stride.passing = passing_time(&filmed, feet, count);
    if (glms_vec3_norm(travel.velocity) == 0) {
        if (glms_vec3_norm(ahead) == 0) ahead = direction_of(&filmed, feet, count);
        stride.velocity = glms_vec3_scale(ahead, pace_of(&filmed, feet, count, ahead));
    }
    free(feet);
    for (size_t i = 0; i <= filmed.moments; i++) free(filmed.frames[i]);
    return stride;
}
