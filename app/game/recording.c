#include "game/recording.h"

/* Whether yaw and pitch tell all that the player did. Where the camera turns by itself as well, a
 * replay of them would do that turning twice. */
static bool angles_are_the_input(const jib_camera_def *def) {
    return def->rig == JIB_RIG_ORBIT && !def->look.recentre && def->look.lag == 0 &&
           def->look.inertia == 0 && !def->horizon.inherit_yaw;
}

bool recording_start(recorder *file, const scene *played, const char *path, problem *why) {
    bool with_input = scene_kind_steers(played->kind) || !angles_are_the_input(&played->camera.def);
    return recorder_open(file, path, with_input ? played->kind->name : NULL, why);
}

bool recording_add(recorder *file, const scene *played, problem *why) {
    jib_conversion to_program = scene_conversion(played);
    jib_frame frame = played->frame;
    frame.subject = track_converted_subject(&to_program, frame.subject);
    track_row row =
        track_row_of(played->time, &frame, &played->cameras[played->live], played->teleported);
    track_note_stance(&row, played->stance.held);

    controls input = played->input;
    if (played->kind->replay) { /* Then the camera will get them with no `play` in between. */
        input = controls_in_frame(&frame);
        input.held = played->input.held;
        input.pressed = played->input.pressed;
    }
    return recorder_add(file, &row, &input, why);
}
