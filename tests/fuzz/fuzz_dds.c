/* The DDS reader, the reading of every image format's header, and the tests of alpha. */
#include "fuzz/fuzz.h"
#include "model/texture/alpha.h"
#include "model/texture/image.h"
#include "program/x_files.h"
#include "support/memory.h"

#include <stdlib.h>

void fuzz_make_seeds(void) {
    static const dds_def defs[] = {
        {5, 7, .code = "DXT1"},
        {8, 4, .code = "DXT3", .mip_count = 3},
        {4, 4, .code = "DXT5", .cube_faces = 0xfe00},
        {4, 4, .code = "DX10", .dxgi_format = 71},
        {3, 3, .code = "DX10", .dxgi_format = 28},
        {3, 2, .flags = 0x41, .bits = 32, .masks = {0xff0000, 0xff00, 0xff, 0xff000000}},
        {5, 3, .flags = 0x40, .bits = 16, .masks = {0xf800, 0x7e0, 0x1f}},
        {7, 1, .flags = 0x20000, .bits = 8, .masks = {0xff}},
    };
    uint8_t pixels[96];
    for (size_t i = 0; i < sizeof pixels; i++) pixels[i] = (uint8_t)(i * 37);
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        made_file file = make_dds(defs[i], pixels, sizeof pixels);
        fuzz_seed(file.bytes, file.size);
        free(file.bytes);
    }
}

void fuzz_one(char *bytes, size_t size) {
    image_header header;
    model_texture texture;
    problem why;
    size_t pixels_left = SIZE_MAX;
    if (!measure_image((uint8_t *)bytes, size, &header) || header.format != IMAGE_DDS) return;
    if (!decode_image((uint8_t *)bytes, size, &pixels_left, &texture, &why)) return;
    fuzz_expect(texture.size <= 4 * size);
    count_alpha(&texture);
    make_opaque(&texture);
    fuzz_expect(count_alpha(&texture).pixels[255] == (size_t)header.width * header.height);
    free(texture.data);
}
