#include "commands/commands.h"
#include "game/camera_settings.h"
#include "game/level/level.h"
#include "game/scenes/scenes.h"
#include "support/memory.h"
#include "support/number.h"

static const char header[] = "time,x,y,z,forward_x,forward_y,forward_z,up_x,up_y,up_z,fov,near,cut";

/* An orthographic lens has a fov of 0, so its size takes one more column. */
static void print_header(bool with_size) {
    printf("%s%s\n", header, with_size ? ",size" : "");
}

static bool print_pose(double time, const jib_view *view, bool with_size) {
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
        {view->lens.size, 7},
    };
    char line[COUNT_OF(cells) * (NUMBER_MAX_LENGTH + 1)], *end = line;
    for (size_t i = 0; i < COUNT_OF(cells) - !with_size; i++) {
        end = number_write(end, cells[i].value, cells[i].decimals);
        *end++ = ',';
    }
    end[-1] = '\n';
    return fwrite(line, (size_t)(end - line), 1, stdout);
}

static void print_poses(const track *played, jib_camera *camera, level *place, double aspect) {
    stance_holder holder = {0};
    bool with_size = camera->def.lens.orthographic;
    print_header(with_size);
    for (size_t i = 0; i < played->count; i++) {
        jib_frame frame = track_cue(played, i, camera);
        stance_take(&holder, camera, track_stance(played, i));
        level_stage(place, track_elapsed(played, i), &frame);
        if (aspect > 0) frame.aspect = (float)aspect;
        jib_view view = jib_camera_update(camera, &frame);
        if (!print_pose(played->rows[i].value[TRACK_TIME], &view, with_size)) return;
    }
}

/* The scene's first camera alone, on the track's subject. */
static bool trace_camera(const scene_kind *kind, const track *played, const options *chosen,
                         problem *why) {
    const scene_options *wanted = &chosen->scene;
    jib_camera camera;
    if (!camera_from_settings(&camera, kind, wanted, why)) return false;
    level place = {0};
    bool ready = !wanted->level || level_load(&place, wanted, LEVEL_TO_COLLIDE, why);
    if (ready) print_poses(played, &camera, &place, chosen->aspect);
    level_free(&place);
    return ready;
}

/* The whole scene, played again with the track's controls. */
static bool trace_scene(const scene_kind *kind, const track *played, const options *chosen,
                        problem *why) {
    scene_options wanted = chosen->scene;
    wanted.replaying = true;
    scene *run = scene_open_kind(kind, &wanted, NULL, why);
    if (!run) return false;
    bool with_size = false;
    for (size_t i = 0; i < run->camera_count; i++)
        with_size |= run->cameras[i].def.lens.orthographic;
    print_header(with_size);
    for (size_t i = 0; i < played->count; i++) {
        scene_replay(run, played, i,
                     chosen->aspect > 0 ? (float)chosen->aspect : track_aspect(played, i));
        if (!print_pose(played->rows[i].value[TRACK_TIME], &run->view, with_size)) break;
    }
    scene_close(run);
    return true;
}

exit_status command_trace(const options *chosen, problem *why) {
    track played;
    if (!track_read(&played, chosen->operand, why)) return EXIT_BAD_INPUT;
    const scene_kind *kind =
        scene_kind_for_track(chosen->scene.name, &played, chosen->operand, why);
    bool whole_scene = kind && played.inputs && scene_kind_steers(kind);
    bool done = kind && (whole_scene ? trace_scene : trace_camera)(kind, &played, chosen, why);
    track_free(&played);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
