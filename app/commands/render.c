#include "commands/commands.h"
#include "commands/session.h"
#include "game/viewer.h"
#include "render/video.h"
#include "support/memory.h"
#include "support/progress.h"

#include <signal.h>
#include <string.h>
#include <strings.h>

static const double default_tour_time = 3;

/* The signal that asked a video to stop, so that no draft is left behind. */
static volatile sig_atomic_t stopped_by;

static bool check_output(const char *path, problem *why) {
    if (!path) return problem_set(why, "`jib render` needs --out FILE.png, FILE.gif or FILE.mp4");
    const char *extension = strrchr(path, '.');
    return (extension && !strcasecmp(extension, ".png")) || video_format_of(path) ||
           problem_set(why, "--out %s: the name must end in .png, .gif or .mp4", path);
}

static bool choose_time(const session *run, const options *chosen, double *time, problem *why) {
    if (!chosen->track) {
        *time = chosen->time < 0 ? default_tour_time : chosen->time;
        return true;
    }
    const double slack = 0.05; /* For a time that was rounded when it was typed. */
    double length = track_elapsed(&run->track, run->track.count - 1);
    *time = chosen->time < 0 ? length : chosen->time;
    return *time <= length + slack ||
           problem_set(why, "--time %g is past the end of %s, which lasts %g s", *time,
                       chosen->track, length);
}

/* `dt` is the time since the last picture, or INFINITY for the first. */
static picture take_picture(session *run, viewer *looking, picture_size size, double time,
                            float dt) {
    playback_seek(&run->playback, time, (float)size.width / (float)size.height);
    if (looking->from_outside) viewer_update(looking, run->scene, dt);
    render_begin(run->renderer);
    viewer_draw(looking, run->scene);
    return render_read(run->renderer);
}

static bool save_picture(session *run, viewer *looking, const options *chosen, double time,
                         problem *why) {
    picture image = take_picture(run, looking, chosen->size, time, INFINITY);
    bool saved = picture_save_png(&image, chosen->out, why);
    picture_free(&image);
    return saved;
}

static void note_stop(int signal_number) {
    stopped_by = signal_number;
}

static bool save_video(session *run, viewer *looking, const options *chosen, double length,
                       problem *why) {
    const int stops[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(stops); i++)
        if (signal(stops[i], note_stop) == SIG_IGN) signal(stops[i], SIG_IGN);
    int rate = video_format_of(chosen->out)->rate;
    long frames = lround(fmax(length * rate, 1));
    video film;
    bool going = video_open(&film, chosen->out, chosen->size.width, chosen->size.height, why);
    progress *shown = progress_start(chosen->out, "drawing");
    for (long i = 0; going && !stopped_by && i < frames; i++) {
        progress_share(shown, (double)i / (double)frames);
        picture image = take_picture(run, looking, chosen->size, (double)i / rate,
                                     i ? 1 / (float)rate : INFINITY);
        going = video_add(&film, &image, why);
        picture_free(&image);
    }
    progress_stage(shown, "encoding");
    bool saved = going && !stopped_by && video_finish(&film, why);
    progress_end(shown);
    video_close(&film);
    if (stopped_by) {
        signal(stopped_by, SIG_DFL);
        raise(stopped_by);
    }
    return saved;
}

exit_status command_render(const options *chosen, problem *why) {
    if (!check_output(chosen->out, why)) return EXIT_BAD_INPUT;
    session run;
    viewer looking = {.from_outside = chosen->outside};
    double time;
    bool done = session_open(&run, chosen, SESSION_OFFSCREEN, why) &&
                choose_time(&run, chosen, &time, why) &&
                (video_format_of(chosen->out) ? save_video : save_picture)(&run, &looking, chosen,
                                                                           time, why);
    viewer_free(&looking);
    session_close(&run);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
