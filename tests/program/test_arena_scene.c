#include "game/scenes/arena.h"
#include "program/blocks.h"
#include "program/tours.h"
#include "support/check.h"
#include "support/memory.h"

static const float dt = 1.0f / 60;

static scene *begin(const char *level_path) {
    return begin_with((scene_options){.name = "arena", .level = level_path}, NULL);
}

static void tap(scene *played, SDL_Scancode key) {
    hold_keys(played, dt, 60, KEYS(key));
}

static void assert_shows_figure(const jib_view *view, jib_pos feet, double height) {
    assert_true(view_shows(view, feet));
    assert_true(view_shows(view, raised_by(feet, height)));
}

TEST(lock_on_blends_in_and_keeps_the_hero_and_each_target_in_the_picture) {
    scene *played = begin(NULL);
    const arena_state *arena = played->state;
    tap(played, SDL_SCANCODE_F);
    assert_int_equal(played->live, ARENA_LOCK_ON);
    assert_false(played->view.cut);
    for (int target = 0; target < ARENA_GOLEMS; target++) {
        assert_int_equal(arena->target, target); /* The first is straight ahead at the start. */
        hold_keys(played, 2.5, 60, KEYS(0));
        for (int i = 0; i < 60; i++) {
            hold_keys(played, dt, 60, KEYS(target % 2 ? SDL_SCANCODE_A : SDL_SCANCODE_D));
            assert_shows_figure(&played->view, arena->walker.character.feet, 1.8);
            assert_shows_figure(&played->view, arena->golems[target].body.feet, GOLEM_HEIGHT);
        }
        tap(played, SDL_SCANCODE_E);
    }
    tap(played, SDL_SCANCODE_F);
    assert_int_equal(played->live, ARENA_FOLLOW);
    assert_false(played->view.cut);
    scene_close(played);
}

TEST(the_group_is_framed_by_distance_or_by_zoom_at_any_aspect) {
    const float aspects[] = {21.0f / 9, 1, 9.0f / 16};
    for (int presses = 1; presses <= 2; presses++) {
        double distances[COUNT_OF(aspects)], fovs[COUNT_OF(aspects)];
        for (size_t a = 0; a < COUNT_OF(aspects); a++) {
            scene *played = begin(NULL);
            const arena_state *arena = played->state;
            for (int i = 0; i < presses; i++) tap(played, SDL_SCANCODE_G);
            while (played->time < 8) {
                scene_play(played, &(controls){0}, dt, aspects[a]);
                if (played->time < 3) continue;
                assert_shows_figure(&played->view, arena->walker.character.feet, 1.8);
                for (int i = 0; i < ARENA_GOLEMS; i++)
                    assert_shows_figure(&played->view, arena->golems[i].body.feet, GOLEM_HEIGHT);
            }
            distances[a] = jib_pos_distance(played->view.eye, played->view.pivot);
            fovs[a] = played->view.lens.fov;
            scene_close(played);
        }
        const double *grows = presses == 1 ? distances : fovs;
        const double *stays = presses == 1 ? fovs : distances;
        assert_at_least(grows[2] / grows[0], 1.5);
        assert_near(stays[2] / stays[0], 1, 0.1);
    }
}

static double farthest_stray(const char *comfort) {
    scene *played = begin_with((scene_options){.name = "arena", .settings = {&comfort, 1}}, NULL);
    hold_keys(played, 2, 60, KEYS(0));
    jib_pos rest = played->view.eye;
    double farthest = 0;
    while (played->time < 5) {
        hold_keys(played, dt, 60, KEYS(0));
        farthest = fmax(farthest, jib_pos_distance(played->view.eye, rest));
    }
    scene_close(played);
    return farthest;
}

TEST(a_stomp_shakes_the_view_unless_comfort_is_zero) {
    assert_between(farthest_stray("comfort=1"), 0.01, 0.2);
    assert_at_most(farthest_stray("comfort=0"), 1e-3);
}

TEST(a_split_screen_gives_each_director_half_of_the_longer_side) {
    scene *played = begin(NULL);
    const arena_state *arena = played->state;
    const jib_view *rival = &arena->rival_crew.director.view;
    tap(played, SDL_SCANCODE_V);
    assert_near(played->view.lens.aspect, 8.0 / 9, 1e-6);
    assert_near(rival->lens.aspect, 8.0 / 9, 1e-6);
    tap(played, SDL_SCANCODE_E);
    hold_keys(played, 2, 60, KEYS(0));
    assert_true(view_shows(rival, golem_middle(&arena->golems[1])));
    assert_at_most(jib_pos_distance(rival->eye, golem_middle(&arena->golems[1])), 7.5);
    scene_play(played, &(controls){0}, dt, 9.0f / 16);
    assert_near(rival->lens.aspect, 9.0 / 8, 1e-6);
    tap(played, SDL_SCANCODE_V);
    assert_near(played->view.lens.aspect, wide, 1e-6);
    scene_close(played);
}

TEST(the_tour_uses_every_camera_with_no_cut_or_clip) {
    scene *played = begin(NULL);
    tour_judge judge = tour_judge_of(&((arena_state *)played->state)->walker.level.solid);
    unsigned used = 0;
    while (played->time < 28) {
        tour_frame(&judge, played, dt, wide);
        used |= 1u << played->live;
    }
    assert_int_equal(used, 0xf);
    assert_int_equal(judge.cuts, 0);
    assert_at_most(judge.fastest_turn, 180);
    tour_judge_free(&judge);
    scene_close(played);
}

TEST(in_another_level_the_golems_keep_their_footing_and_neither_view_clips) {
    const char *levels[] = {LEVEL_BUILT_IN, blocks_file("ground.obj", BLOCKS(GROUND_BLOCK))};
    for (size_t which = 0; which < COUNT_OF(levels); which++) {
        scene *played = begin(levels[which]);
        const arena_state *arena = played->state;
        tour_judge judge = tour_judge_of(&arena->walker.level.solid),
                   second = tour_judge_of(&arena->walker.level.solid);
        while (played->time < 28) {
            tour_frame(&judge, played, dt, wide);
            if (arena->split) tour_judge_view(&second, &arena->rival_crew.director.view, dt);
            for (int i = 0; i < ARENA_GOLEMS; i++)
                assert_between(arena->golems[i].body.feet.y, -0.1, 4.5);
        }
        assert_at_least(second.frames, 60);
        tour_judge_free(&judge);
        tour_judge_free(&second);
        scene_close(played);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lock_on_blends_in_and_keeps_the_hero_and_each_target_in_the_picture),
        cmocka_unit_test(the_group_is_framed_by_distance_or_by_zoom_at_any_aspect),
        cmocka_unit_test(a_stomp_shakes_the_view_unless_comfort_is_zero),
        cmocka_unit_test(a_split_screen_gives_each_director_half_of_the_longer_side),
        cmocka_unit_test(the_tour_uses_every_camera_with_no_cut_or_clip),
        cmocka_unit_test(in_another_level_the_golems_keep_their_footing_and_neither_view_clips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
