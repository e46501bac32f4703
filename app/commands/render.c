#include "commands/commands.h"
#include "commands/session.h"
#include "game/viewer.h"

#include <string.h>
#include <strings.h>

static const double default_tour_time = 3;

static bool check_output(const char *path, problem *why) {
    if (!path) return problem_set(why, "`jib render` needs --out FILE.png");
    const char *extension = strrchr(path, '.');
    return (extension && !strcasecmp(extension, ".png")) ||
           problem_set(why, "--out %s: the name must end in .png", path);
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

static bool save_picture(session *run, const options *chosen, problem *why) {
    double time;
    if (!choose_time(run, chosen, &time, why)) return false;
    playback_seek(&run->playback, time, (float)chosen->size.width / (float)chosen->size.height);
    viewer looking = {.from_outside = chosen->outside};
    if (chosen->outside) viewer_update(&looking, run->scene, INFINITY);
    render_begin(run->renderer);
    viewer_draw(&looking, run->scene);
    viewer_free(&looking);
    picture image = render_read(run->renderer);
    bool saved = picture_save_png(&image, chosen->out, why);
    picture_free(&image);
    return saved;
}

exit_status command_render(const options *chosen, problem *why) {
    if (!check_output(chosen->out, why)) return EXIT_BAD_INPUT;
    session run;
    bool done =
        session_open(&run, chosen, SESSION_OFFSCREEN, why) && save_picture(&run, chosen, why);
    session_close(&run);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
