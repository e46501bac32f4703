#include "model/texture/image.h"

#include "model/texture/dds.h"
#include "support/memory.h"

#include <SDL_image.h>
#include <limits.h>

/* Only these decoders, of the many that SDL_image has, see a model's files. */
static SDL_Surface *(*const decoders[])(SDL_RWops *) = {
    [IMAGE_PNG] = IMG_LoadPNG_RW,   [IMAGE_JPEG] = IMG_LoadJPG_RW, [IMAGE_BMP] = IMG_LoadBMP_RW,
    [IMAGE_WEBP] = IMG_LoadWEBP_RW, [IMAGE_TGA] = IMG_LoadTGA_RW,
};

static bool copy_pixels(SDL_Surface *surface, model_texture *texture) {
    SDL_Surface *rgba = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
    if (!rgba) return false;
    size_t row = 4 * (size_t)rgba->w, rows = (size_t)rgba->h;
    *texture = (model_texture){.width = rgba->w,
                               .height = rgba->h,
                               .format = MODEL_RGBA8,
                               .data = allocate(rows, row),
                               .size = rows * row};
    for (size_t y = 0; y < rows; y++)
        memcpy(texture->data + y * row, (uint8_t *)rgba->pixels + y * (size_t)rgba->pitch, row);
    SDL_FreeSurface(rgba);
    return true;
}

static bool decode_with_sdl(const uint8_t *bytes, size_t size, image_format format,
                            model_texture *texture, problem *why) {
    /* SDL_image makes up what a TGA lacks. It takes a spare byte only if it has run out. */
    size_t spare = format == IMAGE_TGA;
    uint8_t *padded = spare ? memcpy(allocate(size + spare, 1), bytes, size) : NULL;
    SDL_RWops *stream =
        SDL_RWFromConstMem(spare ? padded : bytes, (int)SDL_min(size + spare, INT_MAX));
    SDL_Surface *surface = stream ? decoders[format](stream) : NULL;
    bool cut = surface && (size_t)SDL_RWtell(stream) > size;
    bool ok = (surface && !cut && copy_pixels(surface, texture)) ||
              problem_set(why, "%s", cut ? "it ends before its pixels do" : SDL_GetError());
    SDL_FreeSurface(surface);
    if (stream) SDL_RWclose(stream);
    free(padded);
    return ok;
}

bool decode_image(const uint8_t *bytes, size_t size, size_t *pixels_left, model_texture *texture,
                  problem *why) {
    image_header header;
    if (!measure_image(bytes, size, &header))
        return problem_set(why, "it is not a PNG, JPEG, BMP, WebP, DDS or TGA image");
    if (header.width > IMAGE_MAX_SIDE || header.height > IMAGE_MAX_SIDE)
        return problem_set(why, "it is %u by %u pixels, and the limit is %d a side", header.width,
                           header.height, IMAGE_MAX_SIDE);
    size_t pixels = (size_t)header.width * header.height;
    if (pixels > *pixels_left)
        return problem_set(why, "it takes the model's textures past their limit on pixels");
    *pixels_left -= pixels;
    *texture = (model_texture){.width = (int)header.width, .height = (int)header.height};
    return header.format == IMAGE_DDS ? decode_dds(bytes, size, texture, why)
                                      : decode_with_sdl(bytes, size, header.format, texture, why);
}
