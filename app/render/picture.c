#include "render/picture.h"

#include "support/replace.h"

#include <SDL_image.h>

SDL_Surface *picture_surface(const picture *image) {
    return SDL_CreateRGBSurfaceWithFormatFrom(image->rgb, image->width, image->height, 24,
                                              3 * image->width, SDL_PIXELFORMAT_RGB24);
}

bool picture_save_png(const picture *image, const char *path, problem *why) {
    char *bytes = NULL;
    size_t size = 0;
    SDL_Surface *surface = picture_surface(image);
    FILE *memory = open_memstream(&bytes, &size);
    /* SDL_image does not report a failed write, so the stream is asked. */
    bool encoded = surface && memory &&
                   IMG_SavePNG_RW(surface, SDL_RWFromFP(memory, SDL_FALSE), 1) == 0 &&
                   !ferror(memory);
    if (memory && fclose(memory) != 0) encoded = false;
    SDL_FreeSurface(surface);
    bool saved = encoded ? file_replace(path, bytes, size, why)
                         : problem_set(why, "%s: out of memory", path);
    free(bytes);
    return saved;
}

void picture_free(picture *image) {
    free(image->rgb);
    *image = (picture){0};
}
