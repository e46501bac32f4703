#include "model/texture/dds.h"

#include "model/bytes.h"
#include "support/memory.h"

#include <ctype.h>

/* Places in the file: DDS_HEADER's pixel format, and DDS_HEADER_DXT10. */
enum {
    FLAGS_AT = 80,
    CODE_AT = 84,
    BITS_AT = 88,
    MASKS_AT = 92,
    HEADER_END = 128,
    DX10_HEADER_END = 148
};
enum {
    HAS_ALPHA = 0x1,
    ONLY_ALPHA = 0x2,
    HAS_CODE = 0x4,
    IS_RGB = 0x40,
    IS_LUMINANCE = 0x20000
};

typedef struct pixel_format {
    model_pixels kind;
    uint32_t bits, masks[4]; /* Where it is not DXT. A channel with no mask is full. */
} pixel_format;

/* DXGI_FORMAT numbers come in runs: typeless, plain and sRGB. */
static const struct {
    uint32_t first, last;
    pixel_format format;
} dxgi_formats[] = {
    {23, 24, {MODEL_RGBA8, 32, {0x3ff, 0xffc00, 0x3ff00000, 0xc0000000}}},
    {27, 29, {MODEL_RGBA8, 32, {0xff, 0xff00, 0xff0000, 0xff000000}}},
    {60, 61, {MODEL_RGBA8, 8, {0xff, 0xff, 0xff, 0}}},
    {70, 72, {.kind = MODEL_DXT1}},
    {73, 75, {.kind = MODEL_DXT3}},
    {76, 78, {.kind = MODEL_DXT5}},
    {85, 85, {MODEL_RGBA8, 16, {0xf800, 0x7e0, 0x1f, 0}}},
    {86, 86, {MODEL_RGBA8, 16, {0x7c00, 0x3e0, 0x1f, 0x8000}}},
    {87, 87, {MODEL_RGBA8, 32, {0xff0000, 0xff00, 0xff, 0xff000000}}},
    {88, 88, {MODEL_RGBA8, 32, {0xff0000, 0xff00, 0xff, 0}}},
    {90, 91, {MODEL_RGBA8, 32, {0xff0000, 0xff00, 0xff, 0xff000000}}},
    {92, 93, {MODEL_RGBA8, 32, {0xff0000, 0xff00, 0xff, 0}}},
    {115, 115, {MODEL_RGBA8, 16, {0xf00, 0xf0, 0xf, 0xf000}}},
};

bool is_dds(const uint8_t *bytes, size_t size) {
    return size >= HEADER_END && memcmp(bytes, "DDS ", 4) == 0;
}

static bool read_dxgi_format(uint32_t number, pixel_format *format, problem *why) {
    for (size_t i = 0; i < COUNT_OF(dxgi_formats); i++) {
        if (number < dxgi_formats[i].first || number > dxgi_formats[i].last) continue;
        *format = dxgi_formats[i].format;
        return true;
    }
    return problem_set(why, "Jib does not read DXGI format %u", number);
}

/* DXT2 and DXT4 differ from the next only in that their colours are multiplied by alpha. */
static bool read_code(const uint8_t *code, pixel_format *format, problem *why) {
    static const model_pixels kinds[] = {MODEL_DXT1, MODEL_DXT3, MODEL_DXT3, MODEL_DXT5,
                                         MODEL_DXT5};
    if (memcmp(code, "DXT", 3) == 0 && code[3] >= '1' && code[3] <= '5') {
        format->kind = kinds[code[3] - '1'];
        return true;
    }
    if (isalpha(code[0]) && code[1])
        return problem_set(why, "Jib does not read DDS format %.4s", (const char *)code);
    return problem_set(why, "Jib does not read Direct3D format %u", little_32(code));
}

static bool read_masks(const uint8_t *bytes, pixel_format *format, problem *why) {
    uint32_t flags = little_32(bytes + FLAGS_AT);
    *format = (pixel_format){.kind = MODEL_RGBA8, .bits = little_32(bytes + BITS_AT)};
    for (size_t i = 0; i < 3 && flags & (IS_RGB | IS_LUMINANCE); i++)
        format->masks[i] = little_32(bytes + MASKS_AT + (flags & IS_LUMINANCE ? 0 : 4 * i));
    if (flags & (HAS_ALPHA | ONLY_ALPHA)) format->masks[3] = little_32(bytes + MASKS_AT + 12);
    bool whole_bytes = format->bits % 8 == 0 && format->bits >= 8 && format->bits <= 32;
    return (whole_bytes && (format->masks[0] || flags & ONLY_ALPHA)) ||
           problem_set(why, "Jib does not read DDS pixels of %u bits with flags 0x%x", format->bits,
                       flags);
}

static void unpack_channel(const uint8_t *from, size_t stride, uint32_t mask, uint8_t *to,
                           size_t count) {
    float scale = mask ? 255 / (float)mask : 0;
    for (size_t i = 0; i < count; i++, from += stride) {
        uint32_t pixel = 0;
        for (size_t j = 0; j < stride; j++) pixel |= (uint32_t)from[j] << 8 * j;
        to[4 * i] = mask ? (uint8_t)lrintf((float)(pixel & mask) * scale) : 255;
    }
}

bool decode_dds(const uint8_t *bytes, size_t size, model_texture *texture, problem *why) {
    pixel_format format = {0};
    bool coded = little_32(bytes + FLAGS_AT) & HAS_CODE;
    bool dx10 = coded && memcmp(bytes + CODE_AT, "DX10", 4) == 0;
    size_t start = dx10 ? DX10_HEADER_END : HEADER_END;
    if (size < start) return problem_set(why, "it ends inside its header");
    bool known = dx10    ? read_dxgi_format(little_32(bytes + HEADER_END), &format, why)
                 : coded ? read_code(bytes + CODE_AT, &format, why)
                         : read_masks(bytes, &format, why);
    if (!known) return false;

    /* Rows are not padded. The header's pitch is too often wrong to be of use. */
    size_t width = (size_t)texture->width, height = (size_t)texture->height;
    size_t needed = format.kind == MODEL_RGBA8
                        ? width * height * (format.bits / 8)
                        : (width + 3) / 4 * ((height + 3) / 4) * dxt_block_size(format.kind);
    if (size - start < needed)
        return problem_set(why, "it ends at byte %zu, but its pixels need %zu", size,
                           start + needed);

    texture->format = format.kind;
    texture->size = format.kind == MODEL_RGBA8 ? 4 * width * height : needed;
    texture->data = reallocate(NULL, texture->size, 1);
    if (format.kind != MODEL_RGBA8) memcpy(texture->data, bytes + start, needed);
    for (int i = 0; i < 4 && format.kind == MODEL_RGBA8; i++)
        unpack_channel(bytes + start, format.bits / 8, format.masks[i], texture->data + i,
                       width * height);
    return true;
}
