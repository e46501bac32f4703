#include "model/builtin/patterns.h"

#include "model/builtin/scatter.h"
#include "support/memory.h"

model_texture pattern_texture(pattern *paint, const char *name, int pixels) {
    size_t size = 4 * (size_t)pixels * (size_t)pixels;
    uint8_t *data = allocate(size, 1), *next = data;
    float step = 1 / (float)pixels;
    for (int y = 0; y < pixels; y++) {
        for (int x = 0; x < pixels; x++) {
            vec4s color = paint(((float)x + 0.5f) * step, ((float)y + 0.5f) * step);
            for (int i = 0; i < 4; i++) *next++ = (uint8_t)(255 * glm_clamp_zo(color.raw[i]));
        }
    }
    return (model_texture){format_text("%s", name), pixels, pixels, MODEL_RGBA8, data, size};
}

static float fraction(float x) {
    return x - (float)(int)x;
}

float pattern_noise(float u, float v, int across, int down) {
    float x = u * (float)across, y = v * (float)down;
    int left = (int)x & (across - 1), right = (left + 1) & (across - 1);
    int top = (int)y & (down - 1), bottom = (top + 1) & (down - 1);
    float share = glm_smooth(fraction(x));
    float upper = glm_lerp(scatter(left, top), scatter(right, top), share);
    float lower = glm_lerp(scatter(left, bottom), scatter(right, bottom), share);
    return 2 * glm_lerp(upper, lower, glm_smooth(fraction(y))) - 1;
}

/* A grey that leans to orange, or for a negative `warmth` to blue. */
static vec4s tone(float light, float warmth) {
    return (vec4s){{light + warmth, light, light - warmth, 1}};
}

/* Where a point lies in courses of blocks, each course shifted by half a block. */
typedef struct block {
    float x, y; /* From 0 to 1 across and down the block. */
    int id;
} block;

static block block_at(float u, float v, int across, int courses) {
    int course = (int)(v * (float)courses);
    float along = u * (float)across + 0.5f * (float)(course % 2);
    return (block){fraction(along), fraction(v * (float)courses),
                   course * across + (int)along % across};
}

/* Dressed stones with worn corners. `aspect` is a stone's width over its height. */
static vec4s stonework(float u, float v, block stone, float aspect, float joint) {
    const float corner = 0.16f;
    float x = glm_max(0, corner - aspect * (0.5f - fabsf(stone.x - 0.5f)));
    float y = glm_max(0, corner - (0.5f - fabsf(stone.y - 0.5f)));
    float wear = pattern_noise(u, v, 32, 32);
    float inside = corner - sqrtf(x * x + y * y) + 0.012f * wear;
    float bevel = (1 - glm_smoothstep(joint, 3 * joint, inside)) * (0.5f - stone.y) * 0.13f;
    float face = scatter_between(stone.id, 1, 0.83f, 0.96f) + 0.016f * wear + bevel;
    float light = glm_lerp(0.69f, face, glm_smoothstep(0.4f * joint, 1.3f * joint, inside));
    return tone(light, scatter_between(stone.id, 2, -0.02f, 0.03f));
}

vec4s pattern_ashlar(float u, float v) {
    return stonework(u, v, block_at(u, v, 4, 8), 2, 0.04f);
}

/* Square flags, some of them split into four setts. */
vec4s pattern_paving(float u, float v) {
    block flag = block_at(u, v, 6, 6);
    if (scatter(flag.id, 3) > 0.25f) return stonework(u, v, flag, 1, 0.024f);
    int quarter = (flag.x > 0.5f) + 2 * (flag.y > 0.5f);
    block sett = {fraction(2 * flag.x), fraction(2 * flag.y), 100 + 4 * flag.id + quarter};
    return stonework(u, v, sett, 1, 0.048f);
}

/* Fish-scale tiles, each shaded by the course above. */
vec4s pattern_shingles(float u, float v) {
    const int count = 6;
    block tile = block_at(u, v, count, count);
    float off_centre = 2 * tile.x - 1;
    float past_tip = tile.y - 0.45f - 0.55f * sqrtf(1 - off_centre * off_centre);
    if (past_tip > 0) {
        tile = block_at(u, fraction(v + 1.0f / (float)count), count, count);
        tile.y -= 1;
    }
    float light = scatter_between(tile.id, 4, 0.76f, 0.9f) + 0.14f * tile.y;
    return tone(light - 0.12f * (1 - glm_smoothstep(0, 0.1f, fabsf(past_tip))), 0);
}

vec4s pattern_planks(float u, float v) {
    block plank = block_at(u, v, 1, 8);
    float light = scatter_between(plank.id, 5, 0.8f, 0.95f) + 0.05f * pattern_noise(u, v, 4, 64);
    return tone(light * (1 - 0.35f * glm_smoothstep(0.42f, 0.5f, fabsf(plank.y - 0.5f))), 0);
}

vec4s pattern_turf(float u, float v) {
    float patch = pattern_noise(u, v, 4, 4);
    return tone(0.88f +
                    0.035f * (patch + pattern_noise(u, v, 16, 16) + pattern_noise(u, v, 128, 128)),
                0.04f * patch);
}

vec4s pattern_water(float u, float v) {
    float crest = 1 - glm_smoothstep(0, 0.16f, fabsf(pattern_noise(u, v, 8, 8)));
    return (vec4s){{0.45f + 0.5f * crest, 0.85f + 0.15f * crest, 0.9f + 0.1f * crest, 1}};
}

/* Diamond panes in lead. */
vec4s pattern_glass(float u, float v) {
    static const vec4s panes[] = {{{0.35f, 0.70f, 0.85f, 0.55f}},
                                  {{0.55f, 0.85f, 0.85f, 0.45f}},
                                  {{0.30f, 0.50f, 0.85f, 0.60f}},
                                  {{1.00f, 0.78f, 0.35f, 0.60f}}};
    float a = 4 * fraction(u + v), b = 4 * fraction(u - v + 1);
    if (fraction(a) < 0.12f || fraction(b) < 0.12f) return (vec4s){{0.2f, 0.23f, 0.28f, 0.95f}};
    return panes[(int)(4 * scatter((int)a, (int)b))];
}

/* A round spray of pointed leaves, set at the golden angle. */
vec4s pattern_leaves(float u, float v) {
    const int count = 30;
    const float length = 0.1f, half_width = 0.055f, cosine = -0.737369f, sine = 0.675490f;
    vec2s at = {{u - 0.5f, v - 0.5f}};
    for (int i = 0; i < count; i++) {
        at = (vec2s){{cosine * at.x - sine * at.y, sine * at.x + cosine * at.y}};
        float along = (at.x - 0.39f * sqrtf((float)(i + 1) / (float)count)) / length;
        if (fabsf(at.y) < half_width * (1 - along * along))
            return tone(scatter_between(i, 6, 0.82f, 0.95f) + 0.06f * along, 0);
    }
    return (vec4s){{0.86f, 0.86f, 0.86f, 0}};
}

vec4s pattern_blades(float u, float v) {
    float height = 1 - v;
    vec4s color = tone(0.8f + 0.2f * height, 0.05f * height);
    color.w = 0;
    for (int i = -3; i <= 3; i++) {
        float grown = height / scatter_between(i, 7, 0.6f, 0.98f);
        float middle = 0.5f + (float)i * (0.06f + 0.09f * grown * grown);
        if (fabsf(u - middle) < 0.05f * (1 - grown)) color.w = 1;
    }
    return color;
}

/* A gold sun on a crimson swallowtail, for cloth that is 2.5 times as long as it is wide. */
vec4s pattern_banner(float u, float v) {
    float x = fabsf(u - 0.5f), y = 2.5f * v;
    float hem = glm_min(0.5f - x, 0.8f * (2.1f + 0.8f * x - y));
    float from_sun = sqrtf(x * x + (y - 0.95f) * (y - 0.95f));
    float ray = fabsf(fraction(6 * atan2f(x, y - 0.95f) / GLM_PIf) - 0.5f);
    bool sun = from_sun < 0.14f || (from_sun > 0.17f && from_sun < 0.16f + 0.34f * ray);
    bool gold = sun || (hem > 0.05f && hem < 0.095f) || (y > 0.2f && y < 0.27f);
    float alpha = hem > 0 ? 1 : 0;
    return gold ? (vec4s){{0.97f, 0.77f, 0.32f, alpha}} : (vec4s){{0.76f, 0.2f, 0.25f, alpha}};
}
