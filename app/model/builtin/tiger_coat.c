#include "model/builtin/scatter.h"
#include "model/builtin/tiger.h"

static const vec4s russet = {{0.86f, 0.40f, 0.09f, 1}}, amber = {{0.98f, 0.60f, 0.18f, 1}},
                   cream = {{1, 0.96f, 0.88f, 1}}, ink = {{0.13f, 0.09f, 0.09f, 1}};

/* `down` is 0 along the spine and 1 along the belly. */
static vec4s ground_color(float down, float pale_from) {
    vec4s fur = glms_vec4_lerp(russet, amber, glm_smoothstep(0, pale_from, down));
    return glms_vec4_lerp(fur, cream, glm_smoothstep(pale_from, pale_from + 0.14f, down));
}

/* How much ink lies `off` the middle of a stroke that comes to a point at `from` and at `to`. */
static float stroke(float off, float width, float along, float from, float to) {
    const float soft = 0.05f;
    float share = 2 * (along - from) / (to - from) - 1;
    return glm_smoothstep(0, soft, width * (1 - share * share) - fabsf(off));
}

static vec4s marked(vec4s fur, float inked, float u, float v) {
    vec4s color = glms_vec4_scale(glms_vec4_lerp(fur, ink, inked),
                                  0.97f + 0.03f * pattern_noise(u, v, 256, 32));
    color.w = 1;
    return color;
}

/* Stripes hang from the spine, and shorter ones rise from the belly between them. */
vec4s pattern_tiger_coat(float u, float v) {
    const int count = 10;
    float down = fabsf(2 * u - 1);
    float along = (float)count * v + 0.5f * down + 0.3f * pattern_noise(u, v, 8, 8) +
                  0.09f * pattern_noise(u, v, 32, 16) + (float)count;
    int upper = (int)roundf(along) % count + (u > 0.5f ? count : 0), lower = (int)along % count;
    float end = scatter_between(upper, 31, 0.42f, 0.85f);
    float hanging = stroke(along - roundf(along), scatter_between(upper % count, 32, 0.14f, 0.22f),
                           down, -0.45f * end, end);
    float rising = stroke(along - floorf(along) - 0.5f, 0.14f, down,
                          scatter_between(lower, 33, 0.22f, 0.55f), 1.02f);
    return marked(ground_color(down, 0.6f), fmaxf(hanging, rising), u, v);
}

vec4s pattern_tiger_face(float u, float v) {
    float down = fabsf(2 * u - 1), muzzle = glm_smoothstep(0.6f, 0.85f, v);
    vec4s fur = ground_color(down, 0.44f - 0.26f * muzzle);
    float round_eye = hypotf((down - 0.25f) / 0.12f, (v - 0.63f) / 0.085f);
    fur = glms_vec4_lerp(cream, fur, glm_smoothstep(0.7f, 1.1f, round_eye));

    float bars = 9 * v - 3.5f * down + 0.14f * pattern_noise(down, v, 16, 8);
    float cheeks =
        7 * v - 9 * (down - 0.42f) * (down - 0.42f) + 0.1f * pattern_noise(down, v, 16, 8);
    float brow = stroke(bars - roundf(bars), 0.2f, down, -0.08f, 0.24f);
    float cheek = stroke(cheeks - roundf(cheeks), 0.19f, down, 0.24f, 0.75f);
    return marked(fur, v < 0.62f ? fmaxf(brow, cheek) : 0, u, v);
}
