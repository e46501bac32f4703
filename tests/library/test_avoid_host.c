/* Avoidance through a game's own sweep callback. */
#include "library/outing.h"

/* A host that counts its sweeps, and puts the mesh on `layers` without saying so in its hits. */
typedef struct host {
    const jib_mesh *mesh;
    uint32_t layers;
    int *sweeps;
} host;

static bool host_sweep(const void *context, const jib_sweep *sweep, jib_hit *hit) {
    const host *h = context;
    ++*h->sweeps;
    jib_sweep solid = *sweep;
    solid.layers = JIB_LAYER_SOLID;
    bool found = (sweep->layers & h->layers) && jib_mesh_sweep(h->mesh, &solid, hit);
    hit->layers = 0;
    return found;
}

TEST(glass_stops_the_eye_but_not_the_sight_and_foliage_stops_neither) {
    for (int glass = 0; glass < 2; glass++) {
        outing s;
        int sweeps = 0;
        outing_start(&s, rigid_def(), (boxes){{{{3, 0, 1}, {9, 3, 1.1}}}, 1});
        host h = {s.mesh, glass ? JIB_LAYER_SEE_THROUGH : JIB_LAYER_FOLIAGE, &sweeps};
        s.frame.world = (jib_world){host_sweep, &h};
        outing_run(&s, 3, 0, 2);
        assert_near(s.least_distance, 4, 1e-4);

        s.frame.subject.position.x = 6;
        for (int i = 0; i < 90; i++) {
            s.frame.subject.position.z -= 2 * TICK;
            jib_camera_update(&s.camera, &s.frame);
        }
        assert_near(s.camera.view.eye.z, glass ? 1.1 + 0.158 : 1, 0.01);
        jib_view left_behind = s.camera.view;
        s.frame.subject.position.z -= 3;
        assert_at_most(hold_for(&s.camera, &s.frame, 1).eye.z, left_behind.eye.z - 2);
        jib_mesh_destroy(s.mesh);
    }
}

TEST(rough_play_through_a_host_keeps_sight_and_the_sweep_limit) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        jib_camera_def def = jib_third_person_def();
        def.follow.shoulder = (float)(seed % 2) * 0.6f;
        def.lens.fov = (seed % 3 ? 60.0f : 110.0f) * JIB_DEGREE;
        def.collision.margin = (float)(seed % 4) * 0.15f;
        /* With any shake, the guard does its own sweeps. */
        def.effects.noise_move = seed % 6 == 5 ? 1e-5f : 0;
        outing s;
        outing_start(&s, def, boxes_hall(seed));
        player p = player_start(seed);
        int sweeps = 0;
        host h = {s.mesh, JIB_LAYER_SOLID, &sweeps};
        for (int i = 0; i < 5000; i++) {
            s.frame = player_step(&p, dice_between(&p.dice, 0.008f, 0.04f));
            s.frame.subject.position.y = fmax(sin(i * 0.1), 0) * 0.2;
            s.frame.world = (jib_world){host_sweep, &h};
            sweeps = 0;
            outing_step(&s);
            assert_in_range(sweeps, 1, 12);
            jib_vec2 look = jib_camera_get_look(&s.camera);
            assert_near(s.camera.view.right.x, cosf(look.x), 1e-5);
            assert_near(s.camera.view.forward.y, sinf(look.y), 1e-5);
        }
        assert_at_most(s.longest_hidden, 0.1001);
        jib_mesh_destroy(s.mesh);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glass_stops_the_eye_but_not_the_sight_and_foliage_stops_neither),
        cmocka_unit_test(rough_play_through_a_host_keeps_sight_and_the_sweep_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
