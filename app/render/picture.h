/* A picture in memory, and its way to a file. */
#pragma once
#include "support/problem.h"

#include <stdint.h>

typedef struct picture {
    int width, height;
    uint8_t *rgb; /* sRGB, three bytes a pixel, top row first, with no padding. */
} picture;

/* It borrows the pixels. Free it with SDL_FreeSurface. */
struct SDL_Surface *picture_surface(const picture *image);

/* Replaces `path` whole or, on failure, leaves it as it was. */
bool picture_save_png(const picture *image, const char *path, problem *why);

void picture_free(picture *image);
