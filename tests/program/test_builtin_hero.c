#include "support/check.h"

#include "model/builtin/builtin.h"
#include "model/builtin/skeleton.h"
#include "model/geometry.h"

static model hero;
static model_pose pose;

static int build_hero(void **state) {
    (void)state;
    builtin_hero(&hero);
    model_pose_init(&pose, &hero);
    return 0;
}

static int free_hero(void **state) {
    (void)state;
    model_pose_free(&pose);
    model_free(&hero);
    return 0;
}

static int clip_named(const char *name) {
    for (size_t i = 0; i < hero.clip_count; i++)
        if (strcmp(hero.clips[i].name, name) == 0) return (int)i;
    fail_msg("no clip is named %s", name);
    return MODEL_NONE;
}

static vec3s point_on(int bone, vec3s offset, int clip, float seconds) {
    model_pose_sample(&pose, &hero, clip, seconds);
    return glms_mat4_mulv3(pose.world[bone], offset, 1);
}

TEST(the_hero_stands_on_the_ground_as_tall_as_a_person_and_faces_z) {
    model_bounds bounds = model_rest_bounds(&hero);
    assert_near(bounds.min.y, 0, 1e-4);
    assert_near(bounds.max.y, 1.8, 0.005);
    assert_at_least(point_on(BONE_EYES, glms_vec3_zero(), MODEL_NONE, 0).z, 0.1);
}

TEST(weights_add_up_to_one_and_blend_at_joints) {
    int blended = 0;
    for (const model_mesh *mesh = hero.meshes; mesh < hero.meshes + hero.mesh_count; mesh++) {
        for (size_t i = 0; i < 3 * mesh->triangle_count; i++)
            assert_in_range(mesh->indices[i], 0, mesh->vertex_count - 1);
        for (const model_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++) {
            float sum = 0;
            for (int i = 0; i < MODEL_WEIGHTS; i++) {
                assert_in_range(v->bones[i], 0, mesh->bone_count - 1);
                assert_between(v->weights[i], 0, 1);
                sum += v->weights[i];
            }
            assert_near(sum, 1, 1e-6);
            blended += v->weights[0] > 0.1f && v->weights[0] < 0.9f;
        }
    }
    assert_at_least(blended, 100);
}

TEST(every_clip_moves_without_a_jolt_and_ends_as_it_began) {
    const char *names[] = {"Idle", "Walk", "Run", "Jump", "Wave"};
    const vec3s tip = {{0.1f, -0.1f, 0.1f}};
    const int frames = 120;
    for (int i = 0; i < 5; i++) {
        int clip = clip_named(names[i]);
        float seconds = hero.clips[clip].seconds, longest_path = 0;
        for (int bone = 0; bone < (int)hero.node_count; bone++) {
            vec3s first = point_on(bone, tip, clip, 0), last = first;
            float path = 0;
            for (int frame = 1; frame <= frames; frame++) {
                vec3s now = point_on(bone, tip, clip, seconds * (float)frame / (float)frames);
                assert_at_most(glms_vec3_distance(now, last), 0.05);
                path += glms_vec3_distance(now, last);
                last = now;
            }
            assert_same_xyz(last, first, 1e-4);
            longest_path = fmaxf(longest_path, path);
        }
        assert_at_least(longest_path, 0.2);
    }
}

/* Carries the hero forward at `speed`, and follows its toes for as long as they are down. */
static void check_planted_feet(const char *name, float speed, float least_share_down) {
    const int frames = 60;
    const vec3s toes = {{0, -skeleton_joint(BONE_FOOT).y, TOE_REACH}};
    int clip = clip_named(name);
    for (int side = SIDE_RIGHT; side <= SIDE_LEFT; side += 2) {
        int frames_down = 0;
        float planted = NAN;
        for (int frame = 0; frame < frames; frame++) {
            float time = hero.clips[clip].seconds * (float)frame / (float)frames;
            vec3s at = point_on(bone_on(side, BONE_FOOT), toes, clip, time);
            assert_at_least(at.y, -0.002);
            if (at.y > 0.002f) {
                planted = NAN;
                continue;
            }
            if (isnan(planted)) planted = at.z + speed * time;
            assert_near(at.z + speed * time, planted, 0.015);
            frames_down++;
        }
        assert_at_least((float)frames_down / (float)frames, least_share_down);
    }
}

TEST(feet_on_the_ground_do_not_slide) {
    check_planted_feet("Idle", 0, 1);
    check_planted_feet("Wave", 0, 1);
    check_planted_feet("Walk", 1.6f, 0.5f);
    check_planted_feet("Run", 5, 0.2f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_stands_on_the_ground_as_tall_as_a_person_and_faces_z),
        cmocka_unit_test(weights_add_up_to_one_and_blend_at_joints),
        cmocka_unit_test(every_clip_moves_without_a_jolt_and_ends_as_it_began),
        cmocka_unit_test(feet_on_the_ground_do_not_slide),
    };
    return cmocka_run_group_tests(tests, build_hero, free_hero);
}
