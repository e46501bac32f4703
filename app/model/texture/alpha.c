#include "model/texture/alpha.h"

#include "model/bytes.h"
#include "model/texture/image.h"

enum {
    NEARLY_CLEAR = 32,
    NEARLY_SOLID = 224
};

/* Two colours, then two bits a pixel. With the colours in rising order, 3 means transparent. */
static void dxt1_alpha(const uint8_t *block, uint8_t *alpha) {
    bool has_clear = little_16(block) <= little_16(block + 2);
    uint32_t choices = little_32(block + 4);
    for (int i = 0; i < 16; i++) alpha[i] = has_clear && (choices >> 2 * i & 3) == 3 ? 0 : 255;
}

static void dxt3_alpha(const uint8_t *block, uint8_t *alpha) {
    for (int i = 0; i < 16; i++) alpha[i] = (uint8_t)((little_64(block) >> 4 * i & 15) * 17);
}

/* Two alphas, then three bits a pixel to choose among them and steps between them. */
static void dxt5_alpha(const uint8_t *block, uint8_t *alpha) {
    uint8_t palette[8] = {block[0], block[1], [6] = 0, [7] = 255};
    int steps = block[0] > block[1] ? 7 : 5;
    for (int i = 1; i < steps; i++)
        palette[i + 1] = (uint8_t)(((steps - i) * block[0] + i * block[1]) / steps);
    for (int i = 0; i < 16; i++) alpha[i] = palette[little_64(block) >> (16 + 3 * i) & 7];
}

/* Blocks at the edges overhang the image, and what lies outside it does not count. */
static void count_blocks(const model_texture *texture, alpha_counts *counts) {
    static void (*const readers[])(const uint8_t *, uint8_t *) = {
        [MODEL_DXT1] = dxt1_alpha, [MODEL_DXT3] = dxt3_alpha, [MODEL_DXT5] = dxt5_alpha};
    const uint8_t *block = texture->data;
    for (int y = 0; y < texture->height; y += 4) {
        for (int x = 0; x < texture->width; x += 4, block += dxt_block_size(texture->format)) {
            uint8_t alpha[16];
            readers[texture->format](block, alpha);
            for (int i = 0; i < 16; i++)
                counts->pixels[alpha[i]] +=
                    x + i % 4 < texture->width && y + i / 4 < texture->height;
        }
    }
}

alpha_counts count_alpha(const model_texture *texture) {
    alpha_counts counts = {0};
    if (texture->format != MODEL_RGBA8)
        count_blocks(texture, &counts);
    else
        for (size_t i = 3; i < texture->size; i += 4) counts.pixels[texture->data[i]]++;
    return counts;
}

static size_t count_between(const alpha_counts *counts, int low, int end) {
    size_t total = 0;
    for (int i = low; i < end; i++) total += counts->pixels[i];
    return total;
}

bool alpha_is_unused(const alpha_counts *counts) {
    return count_between(counts, 1, 256) == 0;
}

bool alpha_has_holes(const alpha_counts *counts, float cutoff) {
    int first_drawn = (int)ceilf(255 * fminf(fmaxf(cutoff, 0), 1));
    return count_between(counts, 0, first_drawn) && count_between(counts, first_drawn, 256);
}

bool alpha_is_stencil(const alpha_counts *counts) {
    /* Leaves and hair, which are nearly all edge, are told by the clear ground around them. */
    size_t clear = count_between(counts, 0, NEARLY_CLEAR);
    size_t grey = count_between(counts, NEARLY_CLEAR, NEARLY_SOLID);
    size_t solid = count_between(counts, NEARLY_SOLID, 256);
    return clear && grey < clear + solid && grey < 4 * solid;
}

void make_opaque(model_texture *texture) {
    if (texture->format == MODEL_RGBA8) {
        for (size_t i = 3; i < texture->size; i += 4) texture->data[i] = 255;
    } else if (texture->format == MODEL_DXT1) { /* Its transparent pixels have no colour to keep. */
        memset(texture->data, 0, texture->size);
    } else { /* All ones is opaque in both DXT3 and DXT5. */
        for (size_t i = 0; i < texture->size; i += dxt_block_size(texture->format))
            memset(texture->data + i, 255, 8);
    }
}
