/* Skins, poses and the choice of clips. */
#include "model/clips.h"
#include "model/finish/finish.h"
#include "program/model_files.h"
#include "support/check.h"
#include "support/memory.h"

/* The triangle's first vertex has no weights. Its second is shared between a bone 2 along X and
 * one 4 along Z, by weights that add up to 2. Its third belongs to the first bone, which the
 * unnamed clip turns a quarter about Z in 2 seconds, and whose name a later node repeats. */
static model load_puppet(void) {
    gltf file = gltf_start();
    gltf_add_joints(&file, (const uint8_t[][4]){{0}, {0, 1}, {0}}, 3);
    GLTF_FLOATS(&file, 4, 0, 0, 0, 0, 1.5f, 0.5f, 0, 0, 1, 0, 0, 0);
    GLTF_FLOATS(&file, 1, 0, 2);
    GLTF_FLOATS(&file, 4, 0, 0, 0, 1, 0, 0, -GLM_SQRT1_2f, -GLM_SQRT1_2f);
    GLTF_FLOATS(&file, 16, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, /* Both unbound. */
                1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
    return load_model(gltf_finish(
        &file, "puppet.glb",
        "'nodes':[{'children':[1,2,3]},{'name':'arm','translation':[2,0,0]},"
        "{'name':'leg','translation':[0,0,4]},{'name':'arm','mesh':0,'skin':0,"
        "'translation':[0,-7,0]}],'skins':[{'joints':[1,2],'inverseBindMatrices':5}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}}]}],"
        "'animations':[{'samplers':[{'input':3,'output':4}],"
        "'channels':[{'sampler':0,'target':{'node':1,'path':'rotation'}}]}]"));
}

static vec3s vertex_in(const model *subject, const model_pose *pose, int index) {
    model_geometry placed = model_posed_geometry(subject, pose);
    vec3s position;
    memcpy(position.raw, &placed.positions[3 * index], sizeof position.raw);
    model_geometry_free(&placed);
    return position;
}

TEST(the_rest_pose_is_skinned_with_weights_that_add_up_to_one) {
    model puppet = load_puppet();
    model_pose pose;
    model_pose_init(&pose, &puppet);
    assert_xyz(vertex_in(&puppet, &pose, 0), 0, -7, 0, 1e-6);
    assert_xyz(vertex_in(&puppet, &pose, 1), 2.5, 0, 1, 1e-6);
    assert_xyz(vertex_in(&puppet, &pose, 2), 2, 1, 0, 1e-6);
    model_pose_free(&pose);
    model_free(&puppet);
}

TEST(a_clip_turns_the_short_way_at_an_even_pace_and_holds_at_its_ends) {
    model puppet = load_puppet();
    assert_string_equal(puppet.clips[0].name, "clip 1");
    assert_near(puppet.clips[0].seconds, 2, 1e-6);
    model_pose pose;
    model_pose_init(&pose, &puppet);
    for (int i = -1; i <= 5; i++) {
        double angle = fmin(fmax(i, 0), 4) * GLM_PI / 8;
        model_pose_sample(&pose, &puppet, 0, (float)i / 2);
        assert_xyz(vertex_in(&puppet, &pose, 2), 2 - sin(angle), cos(angle), 0, 1e-5);
    }
    model_pose_free(&pose);
    model_free(&puppet);
}

TEST(step_keys_hold_their_value_until_the_next) {
    gltf file = gltf_start();
    GLTF_FLOATS(&file, 1, 0, 1, 2);
    GLTF_FLOATS(&file, 3, 1, 1, 1, 2, 2, 2, 4, 4, 4);
    model stepper = load_model(
        gltf_finish(&file, "steps.glb",
                    "'nodes':[{'name':'a','children':[1]},{'mesh':0}],"
                    "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"
                    "'animations':[{'samplers':[{'input':1,'output':2,'interpolation':'STEP'},"
                    "{'input':1,'output':2}],'channels':["
                    "{'sampler':0,'target':{'node':0,'path':'translation'}},"
                    "{'sampler':0,'target':{'node':1,'path':'scale'}},"
                    "{'sampler':1,'target':{'node':1,'path':'translation'}}]}]"));
    model_pose pose;
    model_pose_init(&pose, &stepper);
    static const float times[] = {0.5f, 1, 1.75f, 2}, held[] = {1, 2, 2, 4};
    static const float glided[] = {1.5f, 2, 3.5f, 4};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        model_pose_sample(&pose, &stepper, 0, times[i]);
        assert_near(vertex_in(&stepper, &pose, 1).x, held[i] + glided[i] + held[i], 1e-5);
    }
    model_pose_free(&pose);
    model_free(&stepper);
}

TEST(a_blend_turns_part_of_the_way_under_a_root_transform) {
    model puppet = load_puppet();
    model_apply_transform(&puppet, glms_scale_make((vec3s){{3, 3, 3}}));
    model_pose pose, turned;
    model_pose_init(&pose, &puppet);
    model_pose_init(&turned, &puppet);
    model_pose_sample(&turned, &puppet, 0, 2);
    model_pose_blend(&pose, &turned, &puppet, 1.0f / 3);
    assert_xyz(vertex_in(&puppet, &pose, 2), 3 * 1.5, 3 * sqrt(0.75), 0, 1e-5);
    assert_xyz(vertex_in(&puppet, &pose, 0), 0, -21, 0, 1e-5);
    model_pose_free(&pose);
    model_pose_free(&turned);
    model_free(&puppet);
}

TEST(a_bone_is_not_taken_for_the_mesh_that_has_its_name) {
    model_node nodes[] = {
        {.name = "Torso"}, {.name = "Foot"}, {.name = "Torso"}, {.name = "Torso"}};
    model_part parts[] = {{.node = 0}, {.node = 1}};
    node_names names =
        node_names_of(&(model){.nodes = nodes, .node_count = 4, .parts = parts, .part_count = 2});
    assert_int_equal(node_names_find(&names, "Torso"), 2);
    assert_int_equal(node_names_find(&names, "Foot"), 1);
    free(names.sorted);
}

TEST(a_vertex_keeps_its_four_largest_weights_and_a_lost_bone_follows_the_mesh) {
    model_vertex vertex = {0};
    model_bone bones[7] = {[5] = {.node = MODEL_NONE}};
    static const float given[] = {1, 5, 2, 3, 0.5f, 9, 4};
    for (size_t i = 0; i < COUNT_OF(given); i++) draft_add_weight(&vertex, (uint16_t)i, given[i]);
    finish_weights(
        &(model_mesh){.vertices = &vertex, .vertex_count = 1, .bones = bones, .bone_count = 7}, 0);

    static const float expected[] = {0, 5, 0, 3, 0, 9, 4};
    for (int i = 0; i < MODEL_WEIGHTS; i++)
        assert_near(vertex.weights[i], expected[vertex.bones[i]] / 21, 1e-7);
    assert_int_equal(bones[5].node, 0);
}

#define MODEL_WITH(...)                                                                            \
    (&(model){.clips = (model_clip[]){__VA_ARGS__},                                                \
              .clip_count = sizeof((model_clip[]){__VA_ARGS__}) / sizeof(model_clip)})

TEST(a_role_takes_the_plainest_clip_that_moves) {
    static const struct {
        model_role role;
        char *worse, *better;
    } pairs[] = {
        {MODEL_IDLE, "Axe_Idle", "IDLE"},          {MODEL_IDLE, "Rig|Orc_IdleHold", "Rig|Orc_Idle"},
        {MODEL_IDLE, "Standing", "Pistol_Idle"},   {MODEL_IDLE, "Sit_Idle", "Stand"},
        {MODEL_IDLE, "Jump_Idle", "Loiter"},       {MODEL_WALK, "WalkBack", "Walking_B"},
        {MODEL_WALK, "walk_hurt", "walk_fwd.002"}, {MODEL_RUN, "Jog", "run_cycle"},
        {MODEL_RUN, "RunningJump", "Sprint"},      {MODEL_RUN, "Drunk", "Gallop"},
        {MODEL_JUMP, "Jump_Land", "jump-loop"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        model_clip worse = {pairs[i].worse, 1}, better = {pairs[i].better, 1};
        assert_int_equal(model_clip_for_role(MODEL_WITH(worse, better), pairs[i].role), 1);
    }
    assert_int_equal(model_clip_for_role(MODEL_WITH({"Idle", 0}, {"Idle_B", 1}), MODEL_IDLE), 1);
    assert_int_equal(model_clip_for_role(MODEL_WITH({"Walk_Left", 1}), MODEL_WALK), MODEL_NONE);
}

TEST(a_name_is_forgiven_its_case_prefix_and_suffix_and_an_unknown_one_lists_the_rest) {
    const model *orc =
        MODEL_WITH({"Rig|Run_Hold", 1}, {"Rig|Run.001", 1}, {"Wave", 1}, {"wave", 1});
    problem why;
    assert_int_equal(model_clip_named(orc, "run", &why), 1);
    assert_int_equal(model_clip_named(orc, "run hold", &why), 0);
    assert_int_equal(model_clip_named(orc, "wave", &why), 3);
    assert_int_equal(model_clip_named(orc, "", &why), MODEL_NONE);
    assert_int_equal(model_clip_named(orc, "fly", &why), MODEL_NONE);
    assert_contains(why.message, "\"fly\"; there are Rig|Run_Hold, Rig|Run.001, Wave, wave");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rest_pose_is_skinned_with_weights_that_add_up_to_one),
        cmocka_unit_test(a_clip_turns_the_short_way_at_an_even_pace_and_holds_at_its_ends),
        cmocka_unit_test(step_keys_hold_their_value_until_the_next),
        cmocka_unit_test(a_blend_turns_part_of_the_way_under_a_root_transform),
        cmocka_unit_test(a_bone_is_not_taken_for_the_mesh_that_has_its_name),
        cmocka_unit_test(a_vertex_keeps_its_four_largest_weights_and_a_lost_bone_follows_the_mesh),
        cmocka_unit_test(a_role_takes_the_plainest_clip_that_moves),
        cmocka_unit_test(
            a_name_is_forgiven_its_case_prefix_and_suffix_and_an_unknown_one_lists_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
