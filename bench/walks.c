#include "walks.h"

#include "game/audit/bots/bot.h"
#include "support/memory.h"

#include <stdlib.h>

jib_camera camera_from(jib_camera_def def) {
    jib_camera camera;
    if (!jib_camera_init(&camera, &def, NULL)) abort();
    return camera;
}

static void take_steps(bench_walk *walk, const bench_level *level) {
    facet_tree solid = facet_tree_build(&level->geometry);
    survey floor = survey_level(jib_mesh_world(walk->mesh), &solid, (survey_scope){0});
    size_t bots = walk->count / WALK_STRETCH;
    double yaw = 0, pitch = jib_third_person_def().look.start_pitch / JIB_DEGREE;
    for (size_t bot = 0; bot < bots; bot++) {
        track played =
            bot_play(&floor, jib_mesh_world(walk->mesh), (bot_orders){1, bot, bots, WALK_STRETCH});
        for (size_t i = 0; i < WALK_STRETCH; i++) {
            const double *row = played.rows[i].value;
            walk->steps[bot * WALK_STRETCH + i] =
                (footstep){{row[TRACK_X], row[TRACK_Y], row[TRACK_Z]},
                           {(float)remainder(row[TRACK_YAW] - yaw, 360) * JIB_DEGREE,
                            (float)(row[TRACK_PITCH] - pitch) * JIB_DEGREE}};
            yaw = row[TRACK_YAW];
            pitch = row[TRACK_PITCH];
        }
        track_free(&played);
    }
    survey_free(&floor);
    facet_tree_free(&solid);
}

bench_walk walk_level(const bench_level *level, size_t count) {
    jib_mesh_def def = level_mesh_def(level);
    count -= count % WALK_STRETCH;
    bench_walk walk = {jib_mesh_create(&def, NULL), allocate(count, sizeof(footstep)),
                       allocate(count, sizeof(jib_sweep)), count};
    take_steps(&walk, level);

    jib_camera camera = camera_from(jib_third_person_def());
    for (size_t i = 0; i < count; i++) {
        jib_frame frame = walk_frame(&walk, i, (jib_world){0});
        jib_view view = jib_camera_update(&camera, &frame);
        jib_vec3 arm = jib_pos_sub(view.eye, view.subject);
        walk.arms[i] = (jib_sweep){view.subject, jib_vec3_unit(arm), jib_vec3_length(arm),
                                   view.probe,   JIB_LAYER_SOLID,    0};
    }
    return walk;
}

void walk_free(bench_walk *walk) {
    jib_mesh_destroy(walk->mesh);
    free(walk->steps);
    free(walk->arms);
}
