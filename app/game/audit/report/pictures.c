#include "game/audit/report/html.h"
#include "game/audit/report/replay.h"
#include "game/playback.h"
#include "support/progress.h"

#include <SDL_image.h>

enum {
    WIDTH = 640,
    QUALITY = 82
};

static const double moment = 0.25; /* Seconds between a place's two pictures. */

/* Free it. NULL where it cannot be encoded. */
static char *jpeg_uri(const picture *image) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&bytes, &size);
    if (!memory) return NULL;
    SDL_Surface *surface = picture_surface(image);
    bool encoded = !IMG_SaveJPG_RW(surface, SDL_RWFromFP(memory, SDL_FALSE), 1, QUALITY);
    SDL_FreeSurface(surface);
    char *uri = !fclose(memory) && encoded ? html_data_uri("image/jpeg", bytes, size) : NULL;
    free(bytes);
    return uri;
}

/* Exactly as `jib render` replays the place's track. */
static void photograph(place *one, scene *stage) {
    playback shown = {stage, &one->excerpt, 0};
    double time = track_elapsed(&one->excerpt, one->row);
    const double times[] = {fmax(time - moment, 0), time};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        playback_seek(&shown, times[i], (float)replay_aspect(one));
        render_begin(stage->renderer);
        scene_draw(stage);
        picture image = render_read(stage->renderer);
        one->pictures[i] = jpeg_uri(&image);
        picture_free(&image);
    }
}

void report_take_pictures(report *self) {
    if (!self->places.count) return;
    int height = CLAMP((int)lround(WIDTH / replay_aspect(self->places.items)), 16, 2 * WIDTH);
    renderer *drawing = render_open_offscreen(WIDTH, height, &self->no_pictures);
    scene_options wanted = *self->chosen;
    wanted.replaying = true;

    scene *stage = drawing ? scene_open(&wanted, drawing, &self->no_pictures) : NULL;
    progress *shown = progress_start(self->result->plan.place->name, "drawing");
    for (size_t i = 0; stage && i < self->places.count; i++) {
        progress_share(shown, (double)i / (double)self->places.count);
        stage->camera = self->result->plan.camera;
        stage->stance = (stance_holder){0};
        photograph(&self->places.items[i], stage);
    }
    progress_end(shown);
    if (stage) self->no_pictures.message[0] = 0;
    scene_close(stage);
    render_close(drawing);
}
