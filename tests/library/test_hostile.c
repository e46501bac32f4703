/* Every rig and the director, with random settings, axes, calls and input, much of it nonsense.
 * `test_hostile 10000000` runs that many frames of each in place of the usual few. */
#include "library/play.h"

#include <stdlib.h>

enum {
    CAMERAS = 4,
    FRAMES_A_GAME = 200
};

static long frames_wanted;

static float wild(dice *d, float usual) {
    static const float oddities[] = {NAN,    INFINITY, -INFINITY, 0,    -0.0f, -1,   1,
                                     1e-40f, 1e-12f,   1e-6f,     1e4f, -1e8f, 9e8f, 3e38f};
    return dice_below(d, 150)
               ? usual
               : oddities[dice_below(d, (int)(sizeof oddities / sizeof oddities[0]))];
}

static float wild_between(dice *d, float size) {
    return wild(d, dice_below(d, 2) ? dice_between(d, -size, size) : 0);
}
static jib_vec2 wild2(dice *d, float size) {
    float x = wild_between(d, size);
    return (jib_vec2){x, wild_between(d, size)};
}
static jib_vec3 wild3(dice *d, float size) {
    jib_vec2 xy = wild2(d, size);
    return (jib_vec3){xy.x, xy.y, wild_between(d, size)};
}
static jib_pos wild_place(dice *d, float size) {
    return pos_along((jib_pos){0, 0, 0}, wild3(d, size), 1);
}
static jib_quat wild_turn(dice *d) {
    jib_vec3 axis = wild3(d, 1);
    return (jib_quat){axis.x, axis.y, axis.z, wild_between(d, 1)};
}

static jib_axes random_axes(dice *d) {
    jib_axes axes = jib_axes_opengl;
    if (dice_below(d, 3) == 0) return axes;
    do {
        axes.hand = dice_below(d, 2) ? JIB_LEFT_HANDED : JIB_RIGHT_HANDED;
        axes.up = dice_direction(d);
        axes.forward = dice_direction(d);
        axes.units_per_metre = powf(10, dice_between(d, -6, 6));
    } while (!jib_axes_check(&axes, NULL));
    return axes;
}

/* A preset with up to 30 settings at their limits, or anywhere between. */
static jib_camera_def random_def(dice *d, const jib_axes *axes) {
    size_t presets, count;
    const jib_preset *preset = jib_presets(&presets);
    const jib_setting *table = jib_settings(&count);
    jib_camera_def def = preset[dice_below(d, (int)presets)].def();
    def.axes = *axes;
    for (int changes = dice_below(d, 30); changes > 0; changes--) {
        const jib_setting *s = &table[dice_below(d, (int)count)];
        double share = dice_below(d, 3) ? powf(dice_between(d, 0, 1), 4) : (float)dice_below(d, 2);
        double value = s->min + (s->max - s->min) * share;
        if (s->type != JIB_SETTING_NUMBER && s->type != JIB_SETTING_ANGLE)
            value = dice_below(d, (int)fmin(s->max, 7) + 1);
        jib_camera_def changed = def;
        if (jib_setting_set(s, &changed, value, NULL) && jib_def_check(&changed, NULL))
            def = changed;
    }
    return def;
}

typedef struct game {
    dice dice;
    jib_axes axes;
    jib_mesh *mesh;
    jib_rail_point points[3];
    jib_rail rail;
    jib_target targets[2];
    jib_pos hero;
} game;

static void start_game(game *g, uint64_t seed) {
    *g = (game){.dice = {seed}};
    g->axes = random_axes(&g->dice);
    jib_conversion there = jib_conversion_between(&jib_axes_opengl, &g->axes);
    boxes hall = boxes_hall(seed);
    g->mesh = seed % 2 ? boxes_mesh_in(&hall, &there, (jib_pos){0, 0, 0}) : NULL;
    do {
        for (int i = 0; i < 3; i++)
            g->points[i].position = wild_place(&g->dice, 9 * g->axes.units_per_metre);
    } while (!jib_rail_init(&g->rail, g->points, 1 + seed % 3, seed % 5 == 0, NULL));
}

static jib_subject random_subject(game *g) {
    dice *d = &g->dice;
    float metre = g->axes.units_per_metre;
    if (dice_below(d, 2)) g->hero = pos_along(g->hero, dice_direction(d), 0.2 * metre);
    jib_subject subject = {.position = dice_below(d, 20) ? g->hero : wild_place(d, 9 * metre)};
    if (dice_below(d, 2)) return subject;
    subject.orientation = wild_turn(d);
    subject.velocity = wild3(d, 9 * metre);
    subject.up = wild3(d, 1);
    subject.height = wild_between(d, 2 * metre);
    subject.altitude = wild_between(d, metre);
    subject.platform_velocity = wild3(d, metre);
    subject.platform_spin = wild3(d, 3);
    subject.footing = (jib_footing)dice_below(d, 3);
    subject.teleported = dice_below(d, 30) == 0;
    subject.absent = dice_below(d, 30) == 0;
    return subject;
}

static jib_frame random_frame(game *g) {
    dice *d = &g->dice;
    float metre = g->axes.units_per_metre;
    jib_frame frame = {.world = jib_mesh_world(g->mesh), .targets = g->targets};
    frame.dt = wild(d, wild(d, wild(d, dice_between(d, 0, 0.05f))));
    frame.aspect = wild(d, wild(d, WIDESCREEN));
    frame.subject = random_subject(g);
    frame.target_count = (size_t)dice_below(d, 3);
    frame.rail = dice_below(d, 20) ? &g->rail : NULL;
    for (int i = 0; i < 2; i++) {
        g->targets[i].position = wild_place(d, 9 * metre);
        g->targets[i].radius = wild(d, metre);
        g->targets[i].weight = wild(d, 0.5f);
    }
    if (dice_below(d, 2)) return frame;
    jib_vec2 *pairs[] = {&frame.look, &frame.turn, &frame.drag, &frame.look_rate, &frame.cursor};
    float *singles[] = {&frame.roll,      &frame.zoom, &frame.roll_rate,
                        &frame.zoom_rate, &frame.aim,  &frame.lean};
    for (int i = 0; i < 5; i++) *pairs[i] = wild2(d, 1.5f);
    for (int i = 0; i < 6; i++) *singles[i] = wild_between(d, 1.5f);
    frame.step = wild3(d, metre);
    frame.move = wild3(d, 1);
    frame.grabbing = dice_below(d, 2);
    return frame;
}

static jib_impulse random_impulse(dice *d) {
    jib_impulse impulse = {.source = wild_place(d, 9)};
    float *fields[] = {&impulse.duration, &impulse.move,        &impulse.turn,       &impulse.rate,
                       &impulse.range,    &impulse.kick.move.z, &impulse.kick.turn.x};
    for (int i = 0; i < 7; i++) *fields[i] = wild_between(d, 3);
    return impulse;
}

static void meddle(game *g, jib_camera *camera) {
    dice *d = &g->dice;
    float metre = g->axes.units_per_metre;
    int call = dice_below(d, 150);
    if (call >= 10) return;
    jib_pos place = wild_place(d, 9 * metre), target = dice_below(d, 2) ? place : g->hero;
    jib_vec3 v = wild3(d, 4);
    jib_volume volume = {
        place, {fabsf(v.x) * metre, fabsf(v.y) * metre, 0}, fabsf(v.z) * metre, wild_turn(d)};
    jib_impulse impulse = random_impulse(d);
    jib_camera_def def = random_def(d, &g->axes);
    if (dice_below(d, 4)) def.rig = camera->def.rig;

    if (call == 0) jib_camera_place(camera, place, target, v, NULL);
    if (call == 1) jib_camera_set_look(camera, (jib_vec2){v.x, v.y});
    if (call == 2) jib_camera_turn_to(camera, (jib_vec2){v.x, v.y});
    if (call == 3) jib_camera_fit(camera, &volume, NULL);
    if (call == 4) jib_camera_confine(camera, dice_below(d, 2) ? &volume : NULL, NULL);
    if (call == 5) jib_camera_shake(camera, &impulse, NULL);
    if (call == 6) jib_camera_shift(camera, place);
    if (call == 7) jib_camera_teleport(camera, place, v.x);
    if (call == 8) jib_camera_reset(camera);
    if (call == 9) assert_true(jib_camera_set_def(camera, &def, NULL));
}

static bool is_unsound(const jib_view *view, uint64_t seed, int frame) {
    const char *fault = unsoundness(view);
    if (fault) print_error("seed %lu, frame %d: %s\n", (unsigned long)seed, frame, fault);
    return fault;
}

TEST(a_camera_gives_a_sound_view_whatever_it_is_given) {
    for (uint64_t seed = 0; seed < (uint64_t)frames_wanted / FRAMES_A_GAME; seed++) {
        game g;
        start_game(&g, seed);
        jib_camera_def def = random_def(&g.dice, &g.axes);
        jib_camera camera = camera_of(&def);
        for (int i = 0; i < FRAMES_A_GAME; i++) {
            meddle(&g, &camera);
            jib_frame frame = random_frame(&g);
            jib_view view = jib_camera_update(&camera, &frame);
            assert_false(is_unsound(&view, seed, i));
        }
        jib_mesh_destroy(g.mesh);
    }
}

typedef struct crew {
    jib_director director;
    jib_camera cameras[CAMERAS];
} crew;

static jib_blend random_blend(dice *d) {
    jib_blend blend = {.duration = wild(d, dice_between(d, 0, 1))};
    blend.easing = (jib_easing)dice_below(d, JIB_EASE_COUNT);
    blend.path = (jib_path)dice_below(d, JIB_PATH_COUNT);
    blend.gate_input = dice_below(d, 2);
    return blend;
}

static jib_view direct(game *g, crew *c, jib_role roles[CAMERAS]) {
    dice *d = &g->dice;
    jib_blend_rule rule = {JIB_ANY_ROLE, JIB_ANY_ROLE, random_blend(d)};
    jib_cue cue = {.role = dice_below(d, CAMERAS + 2) - 1, .blend = rule.blend};
    cue.duration = wild(d, 0.2f);
    for (int i = 0; i < CAMERAS; i++) roles[i].camera = &c->cameras[i];
    jib_cast cast = {roles, dice_below(d, 50) ? CAMERAS : 1, &rule, 1, &cue, 1};
    jib_role *role = &roles[dice_below(d, CAMERAS)];
    jib_impulse impulse = random_impulse(d);
    int call = dice_below(d, 100);
    if (call < 15) role->priority = dice_below(d, 3);
    if (call == 15) role->off = !role->off;
    if (call == 16) jib_director_play(&c->director);
    if (call == 17) jib_director_shake(&c->director, &impulse, NULL);
    if (call == 18) jib_director_shift(&c->director, &cast, impulse.source);
    if (call == 19) jib_director_teleport(&c->director, &cast, impulse.source, impulse.turn);
    meddle(g, role->camera);
    jib_frame frame = random_frame(g);
    return jib_director_update(&c->director, &cast, &frame);
}

TEST(so_does_a_director_and_its_copy_carries_on_bit_for_bit) {
    static crew original, copy;
    for (uint64_t seed = 0; seed < (uint64_t)frames_wanted / FRAMES_A_GAME; seed++) {
        game g;
        start_game(&g, seed);
        jib_director_def def = jib_default_director_def();
        def.axes = g.axes;
        def.pick_by_sight = seed % 3 == 0;
        assert_true(jib_director_init(&original.director, &def, NULL));
        jib_role roles[CAMERAS];
        for (int i = 0; i < CAMERAS; i++) {
            jib_camera_def camera_def = random_def(&g.dice, &g.axes);
            original.cameras[i] = camera_of(&camera_def);
            roles[i] = (jib_role){.keep_look = i % 2};
        }
        for (int i = 0; i < FRAMES_A_GAME; i++) {
            bool twinned = i >= FRAMES_A_GAME - 20;
            if (i == FRAMES_A_GAME - 20) copy = original;
            game same = g;
            jib_role same_roles[CAMERAS];
            memcpy(same_roles, roles, sizeof roles);
            jib_view view = direct(&g, &original, roles),
                     twin = twinned ? direct(&same, &copy, same_roles) : view;
            assert_false(is_unsound(&view, seed, i));
            assert_same_xyz(twin.eye, view.eye, 0);
            assert_same_xyz(twin.up, view.up, 0);
        }
        jib_mesh_destroy(g.mesh);
    }
}

int main(int argc, char **argv) {
    frames_wanted = argc > 1 ? strtol(argv[1], NULL, 10) : soak(100000);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_camera_gives_a_sound_view_whatever_it_is_given),
        cmocka_unit_test(so_does_a_director_and_its_copy_carries_on_bit_for_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
