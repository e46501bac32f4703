#include "commands/commands.h"
#include "game/camera_settings.h"
#include "game/level/level.h"
#include "game/scenes/scenes.h"
#include "support/memory.h"
#include "support/number.h"

static const char header[] = "time,x,y,z,forward_x,forward_y,forward_z,up_x,up_y,up_z,fov,near,cut";

static bool print_pose(double time, const jib_view *view) {
    const struct {
        double value;
        int decimals;
    } cells[] = {
        {time, 7},
        {view->eye.x, 7},
        {view->eye.y, 7},
        {view->eye.z, 7},
        {view->forward.x, 7},
        {view->forward.y, 7},
        {view->forward.z, 7},
        {view->up.x, 7},
        {view->up.y, 7},
        {view->up.z, 7},
        {view->lens.fov / JIB_DEGREE, 4},
        {view->lens.near_plane, 7},
        {view->cut, 0},
    };
    char line[COUNT_OF(cells) * (NUMBER_MAX_LENGTH + 1)], *end = line;
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        end = number_write(end, cells[i].value, cells[i].decimals);
        *end++ = ',';
    }
    end[-1] = '\n';
    return fwrite(line, (size_t)(end - line), 1, stdout);
}

static void print_poses(const track *played, jib_camera *camera, level *place, double aspect) {
    stance_holder holder = {0};
    puts(header);
    for (size_t i = 0; i < played->count; i++) {
        jib_frame frame = track_cue(played, i, camera);
        stance_take(&holder, camera, track_stance(played, i));
        level_stage(place, track_elapsed(played, i), &frame);
        if (aspect > 0) frame.aspect = (float)aspect;
        jib_view view = jib_camera_update(camera, &frame);
        if (!print_pose(played->rows[i].value[TRACK_TIME], &view)) return;
    }
}

exit_status command_trace(const options *chosen, problem *why) {
    const scene_options *wanted = &chosen->scene;
    jib_camera camera;
    track played;
    const scene_kind *kind = scene_kind_named(wanted->name, why);
    if (!kind || !camera_from_settings(&camera, scene_first_def(kind), wanted, why) ||
        !track_read(&played, chosen->operand, why))
        return EXIT_BAD_INPUT;

    level place = {0};
    bool ready = !wanted->level || level_load(&place, wanted, LEVEL_TO_COLLIDE, why);
    if (ready) print_poses(&played, &camera, &place, chosen->aspect);
    level_free(&place);
    track_free(&played);
    return ready ? EXIT_DONE : EXIT_BAD_INPUT;
}
