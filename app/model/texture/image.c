#include "model/texture/image.h"

#include "support/memory.h"

#include <SDL_image.h>
#include <limits.h>

enum {
    MAX_SIDE = 16384
};

/* Only these decoders, of the many that SDL_image has, see a model's files. */
static SDL_Surface *load_surface(SDL_RWops *stream) {
    if (IMG_isPNG(stream)) return IMG_LoadPNG_RW(stream);
    if (IMG_isJPG(stream)) return IMG_LoadJPG_RW(stream);
    if (IMG_isBMP(stream)) return IMG_LoadBMP_RW(stream);
    if (IMG_isWEBP(stream)) return IMG_LoadWEBP_RW(stream);
    return IMG_LoadTGA_RW(stream); /* It has no signature. */
}

static bool copy_pixels(SDL_Surface *surface, model_texture *texture) {
    if (surface->w < 1 || surface->h < 1 || surface->w > MAX_SIDE || surface->h > MAX_SIDE)
        return false;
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

bool decode_image(const void *bytes, size_t size, model_texture *texture) {
    SDL_RWops *stream = size <= INT_MAX ? SDL_RWFromConstMem(bytes, (int)size) : NULL;
    if (!stream) return false;
    SDL_Surface *surface = load_surface(stream);
    SDL_RWclose(stream);
    bool ok = surface && copy_pixels(surface, texture);
    SDL_FreeSurface(surface);
    return ok;
}

bool texture_has_holes(const model_texture *texture, float cutoff) {
    if (texture->format != MODEL_RGBA8) return true; /* Compressed blocks are not looked into. */
    size_t holes = 0;
    for (size_t i = 3; i < texture->size; i += 4) holes += (float)texture->data[i] < cutoff * 255;
    return holes > 0 && holes < texture->size / 4;
}
