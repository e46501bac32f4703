#include "render/picture.h"

#include "support/memory.h"

#include <SDL_image.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

SDL_Surface *picture_surface(const picture *image) {
    return SDL_CreateRGBSurfaceWithFormatFrom(image->rgb, image->width, image->height, 24,
                                              3 * image->width, SDL_PIXELFORMAT_RGB24);
}

/* Closes `file`. On failure errno says why. */
static bool write_png(const picture *image, FILE *file) {
    SDL_Surface *surface = picture_surface(image);
    errno = ENOMEM;
    /* SDL_image does not report a failed write, so the stream is asked. */
    bool written =
        surface && IMG_SavePNG_RW(surface, SDL_RWFromFP(file, SDL_FALSE), 1) == 0 && !ferror(file);
    SDL_FreeSurface(surface);
    return fclose(file) == 0 && written;
}

/* Writes beside `path` and renames, so that no one sees half a file. On failure errno says why. */
static bool replace_file(const picture *image, const char *path) {
    char *draft = format_text("%s.%ld.part", path, (long)getpid());
    FILE *file = fopen(draft, "wbx");
    bool created = file != NULL;
    bool replaced = created && write_png(image, file) && rename(draft, path) == 0;
    int cause = errno;
    if (created && !replaced) remove(draft);
    free(draft);
    errno = cause;
    return replaced;
}

bool picture_save_png(const picture *image, const char *path, problem *why) {
    struct stat there;
    if (stat(path, &there) == 0 && !S_ISREG(there.st_mode))
        return problem_set(why, "%s: cannot write: it is a folder or a device, not a file", path);
    char *behind_links = realpath(path, NULL);
    bool saved = replace_file(image, behind_links ? behind_links : path) ||
                 problem_set(why, "%s: cannot write: %s", path, strerror(errno));
    free(behind_links);
    return saved;
}

void picture_free(picture *image) {
    free(image->rgb);
    *image = (picture){0};
}
