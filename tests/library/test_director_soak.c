/* A million frames of switching, shaking and teleporting indoors, with never a clip. */
#include "library/play.h"

enum {
    CAMERAS = 8,
    HALLS = 20,
    FRAMES = 50000
};

static jib_pos crossing(dice *d, double y) {
    return (jib_pos){(dice_below(d, 3) - 1) * 4, y, (dice_below(d, 3) - 1) * 4};
}

static jib_camera random_camera(dice *d, int index) {
    jib_camera_def (*const presets[CAMERAS])(void) = {
        jib_third_person_def, jib_third_person_def, jib_chase_def, jib_first_person_def,
        jib_lock_on_def,      jib_watch_def,        jib_watch_def, jib_fly_def};
    jib_camera_def def = presets[index]();
    def.lens.fov = dice_between(d, 30, 110) * JIB_DEGREE;
    def.lens.near_plane = dice_between(d, 0.05f, 0.4f);
    def.follow.shoulder = def.rig == JIB_RIG_ORBIT ? dice_between(d, -0.6f, 0.6f) : 0;
    def.effects.noise_move = dice_below(d, 3) ? 0 : 0.1f;
    jib_camera camera = camera_of(&def);
    if (def.rig == JIB_RIG_WATCH || def.rig == JIB_RIG_FLY)
        jib_camera_place(&camera, crossing(d, 1.8), crossing(d, 1), def.axes.up, NULL);
    return camera;
}

static void meddle(jib_director *director, const jib_cast *cast, jib_role *roles, player *p) {
    dice *d = &p->dice;
    if (dice_below(d, 25) == 0) {
        roles[dice_below(d, CAMERAS)].priority = dice_below(d, 1000);
        director->def.blend =
            (jib_blend){dice_between(d, -0.3f, 2), (jib_easing)dice_below(d, JIB_EASE_COUNT),
                        (jib_path)dice_below(d, JIB_PATH_COUNT), dice_below(d, 2)};
    }
    if (dice_below(d, 100) == 0)
        jib_director_shake(director,
                           &(jib_impulse){.duration = dice_between(d, 0.1f, 2),
                                          .move = dice_between(d, 0, 1),
                                          .turn = 0.1f,
                                          .seed = (uint32_t)dice_bits(d)},
                           NULL);
    if (dice_below(d, 300) == 0) {
        jib_pos from = p->frame.subject.position,
                to = p->goal = p->frame.subject.position = crossing(d, 0);
        p->frame.subject.teleported = dice_below(d, 2);
        if (!p->frame.subject.teleported)
            jib_director_teleport(director, cast, (jib_pos){to.x - from.x, 0, to.z - from.z},
                                  dice_between(d, -3, 3));
    }
}

TEST(nothing_that_a_director_does_puts_the_eye_in_a_wall) {
    long blending = 0;
    uint64_t halls = (uint64_t)soak(HALLS);
    for (uint64_t seed = 0; seed < halls; seed++) {
        boxes hall = boxes_hall(seed);
        jib_mesh *mesh = boxes_mesh(&hall);
        player p = player_start(seed);
        jib_camera cameras[CAMERAS];
        jib_role roles[CAMERAS];
        for (int i = 0; i < CAMERAS; i++) {
            cameras[i] = random_camera(&p.dice, i);
            roles[i] = (jib_role){.camera = &cameras[i], .keep_look = i % 2};
        }
        jib_cast cast = {.roles = roles, .role_count = CAMERAS};
        jib_director_def def = jib_default_director_def();
        jib_director director;
        assert_true(jib_director_init(&director, &def, NULL));
        jib_target enemy = {crossing(&p.dice, 1), 0.5f, 1};
        p.frame = (jib_frame){.aspect = dice_between(&p.dice, 0.5f, 3.5f),
                              .world = jib_mesh_world(mesh),
                              .targets = &enemy,
                              .target_count = 1};

        for (int i = 0; i < FRAMES; i++) {
            p.frame.subject.teleported = false;
            meddle(&director, &cast, roles, &p);
            jib_frame frame = player_step(&p, dice_between(&p.dice, 0.004f, 0.04f));
            jib_pos before = director.view.eye;
            jib_view view = jib_director_update(&director, &cast, &frame);
            if (boxes_clip(&hall, &view) || (!view.cut && boxes_block(&hall, before, view.eye)))
                fail_msg("hall %d, frame %d: live %d, layers %d, cut %d, status %d, clearance %g, "
                         "eye %g %g %g",
                         (int)seed, i, director.live, director.layer_count, view.cut,
                         (int)view.status, boxes_clearance(&hall, view.eye), view.eye.x, view.eye.y,
                         view.eye.z);
            blending += director.layer_count > 1;
        }
        jib_mesh_destroy(mesh);
    }
    /* It did not just cut every time. */
    assert_at_least((double)blending / (double)halls, FRAMES * 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_a_director_does_puts_the_eye_in_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
