#include "render/video.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* ffmpeg has the frames' file and the palette's as these descriptors. */
enum {
    FRAMES_DESCRIPTOR = 3,
    PALETTE_DESCRIPTOR = 4
};

/* clang-format off */
/* One palette for the whole film is known only at its end. In a single pass ffmpeg would hold every
 * frame in memory until then. An ordered dither stays still from frame to frame. */
static const char *const gif_survey[] = {
    "-c:v", "utvideo", "-pix_fmt", "gbrp", "-f", "nut", "pipe:3",
    "-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", "pipe:4", NULL};
static const char *const gif_options[] = {
    "-f", "nut", "-i", "pipe:3", "-f", "png_pipe", "-i", "pipe:4",
    "-lavfi", "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle", "-f", "gif", NULL};
/* Players want 4:2:0, which needs an even size. */
static const char *const mp4_options[] = {
    "-vf", "scale=ceil(iw/2)*2:ceil(ih/2)*2:out_color_matrix=bt709,setsar=1",
    "-pix_fmt", "yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709",
    "-color_trc", "iec61966-2-1", "-c:v", "libx264", "-crf", "18",
    "-movflags", "+faststart", "-f", "mp4", NULL};
/* clang-format on */

/* Each rate divides the tour's 60, and a GIF's delays are whole hundredths of a second. */
static const video_format formats[] = {{".gif", 20, gif_survey, gif_options},
                                       {".mp4", 30, mp4_options, NULL}};

const video_format *video_format_of(const char *path) {
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < G_N_ELEMENTS(formats); i++)
        if (!g_ascii_strcasecmp(extension, formats[i].extension)) return &formats[i];
    return NULL;
}

/* `size` is that of the frames that will be fed to it, or NULL for none. */
static GStrv arguments_for(const video *self, const char *const *pass, const char *size) {
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    g_autofree char *rate = g_strdup_printf("%d", self->format->rate);
    /* With the protocol spelled out, no name can be taken for an option or an address. */
    g_autofree char *draft = g_strconcat("file:", self->file.draft, NULL);
    g_strv_builder_add_many(list, "ffmpeg", "-nostdin", "-loglevel", "error", "-xerror", "-y",
                            NULL);
    if (size)
        g_strv_builder_add_many(list, "-f", "rawvideo", "-pixel_format", "rgb24", "-video_size",
                                size, "-framerate", rate, "-i", "pipe:0", NULL);
    g_strv_builder_addv(list, (const char **)pass);
    if (pass == self->format->second_pass || !self->format->second_pass)
        g_strv_builder_add(list, draft);
    return g_strv_builder_end(list);
}

static bool start_pass(video *self, const char *const *pass, const char *size, problem *why) {
    g_auto(GStrv) arguments = arguments_for(self, pass, size);
    const int files[] = {fileno(self->frames), fileno(self->palette)};
    const int places[] = {FRAMES_DESCRIPTOR, PALETTE_DESCRIPTOR};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) lseek(files[i], 0, SEEK_SET);
    int feed = -1, log = fileno(self->log);
    g_autoptr(GError) error = NULL;
    if (!g_spawn_async_with_pipes_and_fds(
            NULL, (const char *const *)arguments, NULL,
            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
            NULL, -1, -1, log, files, places, G_N_ELEMENTS(files), &self->encoder, &feed, NULL,
            NULL, &error)) {
        self->encoder = 0;
        return problem_set(why, "%s: video needs the ffmpeg program: %s", self->file.path,
                           error->message);
    }
    self->feed = fdopen(feed, "wb");
    return self->feed || problem_set(why, "%s: %s", self->file.path, strerror(errno));
}

static int await_encoder(video *self) {
    int status = -1;
    if (self->feed) fclose(self->feed);
    waitpid(self->encoder, &status, 0);
    self->feed = NULL;
    self->encoder = 0;
    return status;
}

/* ffmpeg can fail to write a file's end and still exit with 0, so any error that it logs counts. */
static bool end_pass(video *self, problem *why) {
    int status = await_encoder(self);
    char said[256];
    rewind(self->log);
    if (fgets(said, sizeof said, self->log))
        return problem_set(why, "%s: ffmpeg failed: %s", self->file.path, g_strchomp(said));
    g_autoptr(GError) error = NULL;
    return g_spawn_check_wait_status(status, &error) ||
           problem_set(why, "%s: ffmpeg failed: %s", self->file.path, error->message);
}

bool video_open(video *self, const char *path, int width, int height, problem *why) {
    *self = (video){.format = video_format_of(path)};
    if (!replacement_begin(&self->file, path, why)) return false;
    FILE **files[] = {&self->log, &self->frames, &self->palette};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        *files[i] = tmpfile();
        if (!*files[i])
            return problem_set(why, "%s: cannot make a temporary file: %s", path, strerror(errno));
    }
    signal(SIGPIPE, SIG_IGN); /* An ffmpeg that stops early is then a write that fails. */
    g_autofree char *size = g_strdup_printf("%dx%d", width, height);
    return start_pass(self, self->format->first_pass, size, why);
}

bool video_add(video *self, const picture *frame, problem *why) {
    size_t size = 3 * (size_t)frame->width * (size_t)frame->height;
    if (fwrite(frame->rgb, size, 1, self->feed) == 1 && fflush(self->feed) == 0) return true;
    return end_pass(self, why) && problem_set(why, "%s: ffmpeg stopped early", self->file.path);
}

bool video_finish(video *self, problem *why) {
    const char *const *again = self->format->second_pass;
    return end_pass(self, why) &&
           (!again || (start_pass(self, again, NULL, why) && end_pass(self, why))) &&
           replacement_commit(&self->file, why);
}

void video_close(video *self) {
    if (self->encoder) {
        kill(self->encoder, SIGKILL);
        await_encoder(self);
    }
    FILE *files[] = {self->log, self->frames, self->palette};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        if (files[i]) fclose(files[i]);
    replacement_end(&self->file);
}
