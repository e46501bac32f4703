/* A frame of `jib play` on its tour of the largest level, without the drawing itself. OpenGL's
 * calls that touch pixels do nothing here. Those that set state still count. */
#include "commands/session.h"
#include "game/overlay.h"
#include "game/viewer.h"
#include "levels.h"

#include <epoxy/gl.h>

enum {
    FRAMES = 300
};

bool bench_can_draw(void) {
    problem why;
    renderer *trial = render_open_offscreen(16, 16, &why);
    bool opened = trial != NULL;
    if (!opened) fprintf(stderr, "bench: leaving out what draws: %s\n", why.message);
    render_close(trial);
    return opened;
}

static void skip_elements(GLenum mode, GLsizei count, GLenum type, const void *indices) {
    (void)mode, (void)count, (void)type, (void)indices;
}

static void skip_arrays(GLenum mode, GLint first, GLsizei count) {
    (void)mode, (void)first, (void)count;
}

static void skip_clear(GLbitfield buffers) {
    (void)buffers;
}

typedef struct player {
    session run;
    viewer viewer;
    overlay overlay;
} player;

static void play_frames(void *context) {
    const float dt = 1.0f / 60;
    player *self = context;
    scene *played = self->run.scene;
    for (int i = 0; i < FRAMES; i++) {
        controls input = played->kind->tour(played, dt);
        scene_play(played, &input, dt, 16.0f / 9);
        viewer_update(&self->viewer, played, dt);
        overlay_update(&self->overlay, played, (overlay_context){0}, &input, dt);
        render_begin(self->run.renderer);
        viewer_draw(&self->viewer, played);
        overlay_draw(&self->overlay, played, (overlay_context){0});
    }
}

/* libepoxy calls OpenGL through these pointers. */
static double time_frame(const bench *b, player *self) {
    PFNGLDRAWELEMENTSPROC elements = glDrawElements;
    PFNGLDRAWARRAYSPROC arrays = glDrawArrays;
    PFNGLCLEARPROC clear = glClear;
    glDrawElements = skip_elements;
    glDrawArrays = skip_arrays;
    glClear = skip_clear;
    runner alone = {play_frames, self, 0};
    bench_race(b, &alone, 1);
    glDrawElements = elements;
    glDrawArrays = arrays;
    glClear = clear;
    return alone.seconds / FRAMES;
}

void bench_frames(bench *b) {
    if (!bench_can_draw()) return;
    const bench_level *largest = bench_largest_level(b);
    options chosen = {.scene = {.level = largest->file, .level_scale = largest->scale},
                      .size = {1280, 720}};
    player self = {0};
    problem why;
    if (session_open(&self.run, &chosen, SESSION_OFFSCREEN, &why))
        bench_report(
            b, (bench_row){.name = "play-frame", .item = "frame", .seconds = time_frame(b, &self)});
    else
        bench_fail(b, "play-frame: %s", why.message);
    viewer_free(&self.viewer);
    session_close(&self.run);
}
