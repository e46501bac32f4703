/* Decodes image files: PNG, JPEG, BMP, WebP, DDS and TGA, which it tells apart by content. */
#pragma once
#include "model/model.h"
#include "support/problem.h"

enum {
    IMAGE_MAX_SIDE = 16384
};

typedef enum image_format {
    IMAGE_PNG,
    IMAGE_JPEG,
    IMAGE_BMP,
    IMAGE_WEBP,
    IMAGE_DDS,
    IMAGE_TGA
} image_format;

typedef struct image_header {
    image_format format;
    uint32_t width, height;
} image_header;

/* Reads no more than the header. False where it is none of those formats'. */
bool measure_image(const uint8_t *bytes, size_t size, image_header *header);

/* Fills in all of `texture` but its name. An image that is over IMAGE_MAX_SIDE, or that has more
 * than `*pixels_left`, is refused before it is decoded; any other is taken from `*pixels_left`. */
bool decode_image(const uint8_t *bytes, size_t size, size_t *pixels_left, model_texture *texture,
                  problem *why);

/* Bytes for 4 by 4 pixels. */
static inline size_t dxt_block_size(model_pixels format) {
    return format == MODEL_DXT1 ? 8 : 16;
}
