/* SDL_image cannot say how large an image is without decoding it. */
#include "model/bytes.h"
#include "model/texture/dds.h"

#include <stdlib.h>

static uint32_t big_16(const uint8_t *at) {
    return (uint32_t)at[0] << 8 | at[1];
}

static uint32_t big_32(const uint8_t *at) {
    return big_16(at) << 16 | big_16(at + 2);
}

/* Steps over segments to the first frame header. As in libjpeg, stray bytes are let pass. */
static image_header measure_jpeg(const uint8_t *bytes, size_t size) {
    for (size_t at = 2; at + 9 <= size;) {
        uint8_t marker = bytes[at + 1];
        bool has_length = marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > 0xd9);
        if (bytes[at] != 0xff || !has_length)
            at++;
        else if (marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc)
            return (image_header){IMAGE_JPEG, big_16(bytes + at + 7), big_16(bytes + at + 5)};
        else
            at += 2 + big_16(bytes + at + 2);
    }
    return (image_header){.format = IMAGE_JPEG};
}

static image_header measure_bmp(const uint8_t *bytes) {
    const uint32_t oldest_header_size = 12;
    if (little_32(bytes + 14) == oldest_header_size)
        return (image_header){IMAGE_BMP, little_16(bytes + 18), little_16(bytes + 20)};
    int32_t height = (int32_t)little_32(bytes + 22); /* Negative where the top row comes first. */
    return (image_header){IMAGE_BMP, little_32(bytes + 18), (uint32_t)llabs(height)};
}

static image_header measure_webp(const uint8_t *bytes) {
    if (memcmp(bytes + 12, "VP8X", 4) == 0)
        return (image_header){IMAGE_WEBP, (little_32(bytes + 23) >> 8) + 1,
                              (little_32(bytes + 26) >> 8) + 1};
    if (memcmp(bytes + 12, "VP8L", 4) == 0)
        return (image_header){IMAGE_WEBP, (little_32(bytes + 21) & 0x3fff) + 1,
                              (little_32(bytes + 21) >> 14 & 0x3fff) + 1};
    return (image_header){IMAGE_WEBP, little_16(bytes + 26) & 0x3fffu,
                          little_16(bytes + 28) & 0x3fffu};
}

/* It has no signature, but few values are valid for its palette flag and its type. */
static bool may_be_tga(const uint8_t *bytes, size_t size) {
    return size >= 18 && bytes[1] <= 1 && (bytes[2] & ~8) >= 1 && (bytes[2] & ~8) <= 3;
}

bool measure_image(const uint8_t *bytes, size_t size, image_header *header) {
    *header = (image_header){0};
    if (is_dds(bytes, size))
        *header = (image_header){IMAGE_DDS, little_32(bytes + 16), little_32(bytes + 12)};
    else if (size >= 24 && memcmp(bytes, "\x89PNG", 4) == 0 && memcmp(bytes + 12, "IHDR", 4) == 0)
        *header = (image_header){IMAGE_PNG, big_32(bytes + 16), big_32(bytes + 20)};
    else if (size >= 2 && big_16(bytes) == 0xffd8)
        *header = measure_jpeg(bytes, size);
    else if (size >= 26 && memcmp(bytes, "BM", 2) == 0)
        *header = measure_bmp(bytes);
    else if (size >= 30 && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WEBP", 4) == 0)
        *header = measure_webp(bytes);
    else if (may_be_tga(bytes, size))
        *header = (image_header){IMAGE_TGA, little_16(bytes + 12), little_16(bytes + 14)};
    return header->width && header->height;
}
