/* The built-in hero's legs are placed by inverse kinematics for known speeds,
 * so it is the yardstick. */
#include "game/character/gait.h"
#include "game/placement.h"
#include "model/builtin/builtin.h"
#include "model/builtin/skeleton.h"
#include "support/check.h"
#include "support/memory.h"

#include <stdlib.h>

static const char *const no_names[MODEL_ROLE_COUNT];

static model fox(void) {
    model made = {0};
    builtin_hero(&made);
    return made;
}

static model_clip *clip_of(model *subject, model_role role) {
    return &subject->clips[model_clip_for_role(subject, role)];
}

static void rename_clip(model_clip *clip, const char *name) {
    free(clip->name);
    clip->name = format_text("%s", name);
}

static casting cast_of(model *subject, mat4s upright) {
    casting cast;
    problem why;
    assert_true(casting_by_name(&cast, subject, no_names, &why));
    model_travel *travels = model_keep_in_place(subject, upright);
    casting_complete(&cast, subject, travels);
    free(travels);
    return cast;
}

/* Keys a bone to start `offset` ahead and go on at `speed`. */
static void send_ahead(model_clip *clip, int bone, float offset, float speed) {
    for (size_t i = 0; i < clip->channel_count; i++) {
        model_keys *track = &clip->channels[i].position;
        if (clip->channels[i].node != bone || !track->count) continue;
        for (size_t j = 0; j < track->count; j++)
            track->keys[j].value.z += offset + speed * track->keys[j].time;
        return;
    }
    model_key *keys = allocate(2, sizeof *keys);
    keys[0] = (model_key){0, {{0, 0, offset, 0}}};
    keys[1] = (model_key){clip->seconds, {{0, 0, offset + speed * clip->seconds, 0}}};
    clip->channels = reallocate(clip->channels, clip->channel_count + 1, sizeof *clip->channels);
    clip->channels[clip->channel_count++] = (model_channel){.node = bone, .position = {keys, 2}};
}

static vec3s bone_at(const model *subject, int clip, float seconds, int node) {
    model_pose pose;
    model_pose_init(&pose, subject);
    model_pose_sample(&pose, subject, clip, seconds);
    vec3s place = glms_vec3(pose.world[node].col[3]);
    model_pose_free(&pose);
    return place;
}

TEST(planted_feet_give_the_pace_and_the_front_in_any_units) {
    model subject = fox();
    casting cast = cast_of(&subject, glms_scale_uni(glms_rotate_make(GLM_PI_2f, GLMS_YUP), 100));
    assert_xyz(cast.strides[MODEL_WALK].velocity, 100 * BUILTIN_WALK_SPEED, 0, 0, 5);
    assert_xyz(cast.strides[MODEL_RUN].velocity, 100 * BUILTIN_RUN_SPEED, 0, 0, 15);
    model_free(&subject);
}

TEST(a_travelling_clip_plays_in_place_and_keeps_its_bob) {
    model still = fox();
    int walk = model_clip_for_role(&still, MODEL_WALK);
    for (int carrier = BONE_ROOT; carrier <= BONE_HIPS; carrier++) {
        model subject = fox();
        send_ahead(&subject.clips[walk], carrier, 0, 2.5f);
        model_apply_transform(&subject, glms_rotate_make(GLM_PI_2f, GLMS_XUP));
        casting cast = cast_of(&subject, placement_upright(GLMS_ZUP));
        assert_xyz(cast.strides[MODEL_WALK].velocity, 0, 0, 2.5, 1e-3);
        for (int i = 0; i <= 10; i++) {
            float time = still.clips[walk].seconds * (float)i / 10;
            assert_same_xyz(bone_at(&subject, walk, time, BONE_HEAD + 2),
                            bone_at(&still, walk, time, BONE_HEAD), 1e-3);
        }
        model_free(&subject);
    }
    model_free(&still);
}

TEST(a_clip_that_starts_far_off_is_brought_back) {
    model subject = fox();
    send_ahead(clip_of(&subject, MODEL_WALK), BONE_HIPS, 30, 1.6f);
    casting cast = cast_of(&subject, glms_mat4_identity());
    assert_near(bone_at(&subject, cast.clips[MODEL_WALK], 0.3f, BONE_HIPS + 1).z, 0, 0.15);
    model_free(&subject);
}

static void delay(model_keys *track, float seconds) {
    for (size_t i = 0; i < track->count; i++) track->keys[i].time += seconds;
}

TEST(a_clip_whose_keys_start_late_loops_without_a_pause) {
    model subject = fox();
    model_clip *walk = clip_of(&subject, MODEL_WALK);
    float seconds = walk->seconds;
    walk->seconds += 2;
    for (size_t i = 0; i < walk->channel_count; i++) {
        delay(&walk->channels[i].position, 2);
        delay(&walk->channels[i].rotation, 2);
        delay(&walk->channels[i].scale, 2);
    }
    casting cast = cast_of(&subject, glms_mat4_identity());
    assert_near(walk->seconds, seconds, 1e-6);
    assert_xyz(cast.strides[MODEL_WALK].velocity, 0, 0, BUILTIN_WALK_SPEED, 0.05);
    model_free(&subject);
}

TEST(unnamed_clips_are_told_apart_by_their_motion) {
    model subject = fox();
    int idle = model_clip_for_role(&subject, MODEL_IDLE);
    int walk = model_clip_for_role(&subject, MODEL_WALK);
    int run = model_clip_for_role(&subject, MODEL_RUN);
    for (size_t i = 0; i < subject.clip_count; i++) rename_clip(&subject.clips[i], "Take");
    casting cast = cast_of(&subject, glms_mat4_identity());
    assert_int_equal(cast.clips[MODEL_IDLE], idle);
    assert_int_equal(cast.clips[MODEL_WALK], walk);
    assert_int_equal(cast.clips[MODEL_RUN], run);
    model_free(&subject);
}

/* The least speed over the ground that the left ankle keeps up for a thirtieth of a second. */
static float slide_at(const model *subject, const casting *cast, float speed) {
    const float dt = 1.0f / 120;
    gait legs = gait_of(cast, 1);
    model_pose pose, spare;
    model_pose_init(&pose, subject);
    model_pose_init(&spare, subject);
    float places[360], least = INFINITY;
    for (int i = 0; i < 360; i++) {
        gait_update(&legs, subject, speed, true, dt);
        gait_pose(&legs, subject, &pose, &spare);
        places[i] = pose.world[BONE_FOOT + 1].col[3].z + speed * dt * (float)i;
    }
    for (int i = 120; i < 356; i++) {
        float path = 0;
        for (int j = i; j < i + 4; j++) path += fabsf(places[j + 1] - places[j]);
        least = fminf(least, path / (4 * dt));
    }
    model_pose_free(&pose);
    model_pose_free(&spare);
    return least;
}

TEST(a_planted_foot_hardly_slides_at_any_speed) {
    model subject = fox();
    casting cast = cast_of(&subject, glms_mat4_identity());
    static const float speeds[] = {-1.6f, 0.4f, 1, 1.6f, 2.4f, 3, 4.5f, 7};
    for (size_t i = 0; i < COUNT_OF(speeds); i++)
        assert_at_most(slide_at(&subject, &cast, speeds[i]), 0.1 * fabsf(speeds[i]));
    model_free(&subject);
}

TEST(a_run_stands_in_for_a_missing_walk_with_shorter_steps) {
    model subject = fox();
    rename_clip(clip_of(&subject, MODEL_WALK), "Other");
    casting cast = cast_of(&subject, glms_mat4_identity());
    assert_int_equal(cast.clips[MODEL_WALK], cast.clips[MODEL_RUN]);
    assert_at_most(slide_at(&subject, &cast, 1.6f), 0.3);
    model_free(&subject);
}

TEST(a_clip_whose_last_key_snaps_back_plays_in_place) {
    model still = fox(), subject = fox();
    int walk = model_clip_for_role(&still, MODEL_WALK);
    model_clip *clip = &subject.clips[walk];
    float turn = clip->seconds * 29 / 30;
    model_key *keys = allocate(3, sizeof *keys);
    keys[1] = (model_key){turn, {{0, 0, 1.5f * turn, 0}}};
    keys[2].time = clip->seconds;
    clip->channels = reallocate(clip->channels, clip->channel_count + 1, sizeof *clip->channels);
    clip->channels[clip->channel_count++] = (model_channel){BONE_ROOT, .position = {keys, 3}};

    model_travel *travels = model_keep_in_place(&subject, glms_mat4_identity());
    assert_xyz(travels[walk].velocity, 0, 0, 1.5, 0.05);
    for (int i = 0; i <= 100; i++) {
        float time = clip->seconds * (float)i / 100;
        assert_same_xyz(bone_at(&subject, walk, time, BONE_HIPS + 1),
                        bone_at(&still, walk, time, BONE_HIPS), 0.03);
    }
    free(travels);
    model_free(&still);
    model_free(&subject);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planted_feet_give_the_pace_and_the_front_in_any_units),
        cmocka_unit_test(a_travelling_clip_plays_in_place_and_keeps_its_bob),
        cmocka_unit_test(a_clip_that_starts_far_off_is_brought_back),
        cmocka_unit_test(a_clip_whose_keys_start_late_loops_without_a_pause),
        cmocka_unit_test(unnamed_clips_are_told_apart_by_their_motion),
        cmocka_unit_test(a_planted_foot_hardly_slides_at_any_speed),
        cmocka_unit_test(a_run_stands_in_for_a_missing_walk_with_shorter_steps),
        cmocka_unit_test(a_clip_whose_last_key_snaps_back_plays_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
