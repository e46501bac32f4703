/* Other ways to state a lens: fields of view, focal lengths and jitter. */
#include <jib/lens.h>

#include "maths/vector.h"

static float aspect_or_square(float aspect) {
    return aspect > 0 ? aspect : 1;
}

static float widened(float fov, float factor) {
    return 2 * atanf(tanf(fov / 2) * factor);
}

float jib_fov_horizontal(float vertical, float aspect) {
    return widened(vertical, aspect_or_square(aspect));
}

float jib_fov_vertical(float horizontal, float aspect) {
    return widened(horizontal, 1 / aspect_or_square(aspect));
}

float jib_fov_to_fit(float vertical, float design_aspect, float aspect) {
    float narrower = aspect_or_square(design_aspect) / aspect_or_square(aspect);
    return narrower > 1 ? widened(vertical, narrower) : vertical;
}

float jib_fov_from_focal_length(float focal_length, float sensor_size) {
    return 2 * atan2f(sensor_size / 2, focal_length);
}

float jib_fov_to_focal_length(float fov, float sensor_size) {
    return sensor_size / 2 / tanf(fov / 2);
}

/* The digits of `index`, mirrored about the point. */
static float radical_inverse(uint32_t index, uint32_t base) {
    float sum = 0, place = 1;
    for (; index > 0; index /= base) {
        place /= (float)base;
        sum += place * (float)(index % base);
    }
    return sum;
}

jib_vec2 jib_jitter(uint32_t frame, uint32_t period) {
    if (period == 0) return (jib_vec2){0, 0};
    uint32_t index = frame % period + 1;
    return (jib_vec2){radical_inverse(index, 2) - 0.5f, radical_inverse(index, 3) - 0.5f};
}

jib_lens jib_lens_jittered(const jib_lens *lens, jib_vec2 offset, jib_vec2 pixels) {
    jib_lens moved = *lens;
    if (!(pixels.x > 0 && pixels.y > 0)) return moved;
    moved.shift.x -= 2 * offset.x / pixels.x;
    moved.shift.y += 2 * offset.y / pixels.y;
    return moved;
}
