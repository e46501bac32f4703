#include "game/character/hero.h"
#include "game/space.h"
#include "model/builtin/skeleton.h"
#include "program/blocks.h"
#include "program/scratch.h"
#include "support/check.h"
#include "support/memory.h"

#include <stdlib.h>

static problem advice;

static void hear(const char *message) {
    problem_set(&advice, "%s", message);
}

static hero hero_of(scene_options chosen) {
    hero made;
    problem why;
    advice.message[0] = 0;
    chosen.advise = hear;
    if (!hero_load(&made, &chosen, &why)) fail_msg("%s", why.message);
    return made;
}

static void go(hero *self, vec3s velocity, int frames) {
    for (int i = 0; i < frames; i++) {
        jib_subject subject = {.position = moved_by(self->feet, glms_vec3_divs(velocity, 60))};
        hero_follow(self, &subject, 1.0f / 60);
    }
}

TEST(a_clip_is_chosen_by_any_spelling_of_its_name) {
    hero figure = hero_of((scene_options){.hero_idle = "WAVE", .hero_run = " walk "});
    assert_string_equal(figure.model.clips[figure.gait.clips[MODEL_IDLE]].name, "Wave");
    assert_string_equal(figure.model.clips[figure.gait.clips[MODEL_RUN]].name, "Walk");
    hero_free(&figure);
}

TEST(an_unknown_name_of_any_length_gets_the_list_of_clips) {
    char *name = format_text("%0100000d", 7);
    hero figure;
    problem why;
    assert_false(hero_load(&figure, &(scene_options){.hero_walk = name}, &why));
    assert_contains(why.message, "--hero-walk");
    assert_contains(why.message, "Idle, Walk, Run, Jump, Wave");
    hero_free(&figure);
    free(name);
}

static float hand_height(hero *figure) {
    gait_pose(&figure->gait, &figure->model, &figure->pose, &figure->spare_pose);
    const mat4s *pose = figure->pose.world;
    float highest = 0;
    for (int side = SIDE_RIGHT; side <= SIDE_LEFT; side += 2)
        highest = fmaxf(highest, pose[bone_on(side, BONE_FOREARM) + 1].col[3].y);
    return highest;
}

TEST(a_spare_clip_plays_once_and_fades_both_ways) {
    hero figure = hero_of((scene_options){0});
    int wave = hero_spare_clip(&figure, 0);
    assert_string_equal(figure.model.clips[wave].name, "Wave");
    assert_int_equal(hero_spare_clip(&figure, 1), MODEL_NONE);

    float at_ease = hand_height(&figure), before = at_ease, highest = 0;
    for (int frame = 0; frame < 400; frame++) {
        if (frame == 0 || frame == 30) hero_play_once(&figure, wave);
        go(&figure, glms_vec3_zero(), 1);
        float now = hand_height(&figure);
        assert_near(now, before, 0.08); /* A cut would move it by more than twice this. */
        highest = fmaxf(highest, before = now);
    }
    assert_at_least(highest, at_ease + 0.17);
    assert_near(before, at_ease, 0.04);
    hero_free(&figure);
}

TEST(the_hero_faces_its_movement_or_the_camera) {
    for (int camera = 0; camera < 2; camera++) {
        hero figure = hero_of((scene_options){.hero_faces_camera = camera});
        figure.camera_heading = 1;
        go(&figure, (vec3s){{3, 0, 0}}, 60);
        assert_near(figure.heading, camera ? 1 : -JIB_PI / 2, 1e-3);
        hero_free(&figure);
    }
}

TEST(a_hero_that_lies_down_is_told_which_way_is_up) {
    const char *path = blocks_file("lying.obj", BLOCKS({{-30, -20, -180}, {30, 20, 0}, 0}));
    static const jib_vec3 ups[] = {{0, 0, 0}, {0, 0, 1}, {1, 0, 0}, {0, 0, -1}};
    for (size_t i = 0; i < COUNT_OF(ups); i++) {
        hero figure = hero_of((scene_options){.hero = path, .hero_up = ups[i], .hero_height = 3});
        if (ups[i].z < 0) {
            assert_string_equal(advice.message, "");
            assert_near(glms_vec4_norm(figure.placement.col[0]), 3.0 / 180, 1e-6);
        } else {
            assert_contains(advice.message, "try --hero-up -z");
        }
        hero_free(&figure);
    }
}

TEST(real_characters_stand_and_face_where_they_run) {
    /* The way that each looks once it is upright, as seen in a picture. */
    static const struct {
        const char *file;
        float up_z, front_z;
    } known[] = {{"characters/Alien.fbx", 0, 1},       {"characters/Fox.glb", 0, 1},
                 {"characters/Knight.glb", 0, 1},      {"characters/RobotExpressive.glb", 0, 1},
                 {"characters/mannequiny.glb", 0, 1},  {"x/wuson/Testwuson.X", 0, 1},
                 {"x/tiny_4anim/tiny_4anim.x", -1, -1}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        hero figure = hero_of(
            (scene_options){.hero = shared_model(known[i].file), .hero_up.z = known[i].up_z});
        assert_string_equal(advice.message, "");
        assert_at_most(glms_vec4_normalize(figure.placement.col[2]).z * known[i].front_z, -0.99);
        hero_free(&figure);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_is_chosen_by_any_spelling_of_its_name),
        cmocka_unit_test(an_unknown_name_of_any_length_gets_the_list_of_clips),
        cmocka_unit_test(a_spare_clip_plays_once_and_fades_both_ways),
        cmocka_unit_test(the_hero_faces_its_movement_or_the_camera),
        cmocka_unit_test(a_hero_that_lies_down_is_told_which_way_is_up),
        cmocka_unit_test(real_characters_stand_and_face_where_they_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
