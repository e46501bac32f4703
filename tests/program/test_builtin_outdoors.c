/* The tiger and the landscape. */
#include "game/character/body.h"
#include "game/level/level.h"
#include "model/builtin/builtin.h"
#include "model/builtin/landscape.h"
#include "model/builtin/tiger.h"
#include "model/clips.h"
#include "support/check.h"
#include "support/dice.h"

TEST(the_tiger_walks_in_four_beats_on_paws_that_do_not_slide) {
    const int hind = TIGER_HINDLEG + LEG_PAW, fore = TIGER_FORELEG + LEG_PAW, frames = 60;
    const int paws[] = {hind, fore, tiger_bone_on(SIDE_RIGHT, hind),
                        tiger_bone_on(SIDE_RIGHT, fore)};
    model tiger;
    model_pose pose;
    builtin_tiger(&tiger);
    model_pose_init(&pose, &tiger);
    assert_near(model_rest_bounds(&tiger).min.y, 0, 1e-3);
    int walk = model_clip_for_role(&tiger, MODEL_WALK), last_landing = -1;
    float dt = tiger.clips[walk].seconds / (float)frames;
    for (int paw = 0; paw < 4; paw++) {
        float standing = puppet_joint(&tiger_puppet, paws[paw]).y + 1e-4f;
        int planted = 0, landing = -1;
        vec4s before = GLMS_VEC4_ZERO_INIT;
        for (int frame = -1; frame < frames; frame++) {
            model_pose_sample(&pose, &tiger, walk, dt * (float)((frame + frames) % frames));
            vec4s now = pose.world[paws[paw]].col[3];
            if (frame >= 0 && now.y < standing && before.y > standing) landing = frame;
            if (frame >= 0 && now.y < standing && before.y < standing) {
                assert_near((before.z - now.z) / dt, BUILTIN_TIGER_SPEED, 0.01);
                planted++;
            }
            before = now;
        }
        assert_at_least(planted, frames / 2.0);
        assert_at_least(landing, last_landing + 1);
        last_landing = landing;
    }
    model_pose_free(&pose);
    model_free(&tiger);
}

static level load_landscape(void) {
    level land;
    problem why;
    assert_true(level_load_landscape(&land, LEVEL_TO_COLLIDE, &why));
    return land;
}

TEST(the_landscape_tells_the_height_of_its_own_triangles) {
    const float sky = 80;
    level land = load_landscape();
    dice d = {4};
    int exact = 0;
    for (int i = 0; i < 1000; i++) {
        float x = dice_between(&d, -159, 159), z = dice_between(&d, -159, 159);
        jib_hit hit = {0};
        assert_true(sweep_sphere(land.world, (jib_pos){x, sky, z}, (vec3s){{0, -100, 0}}, 0, &hit));
        float above = sky - hit.distance - fmaxf(landscape_height(x, z), LANDSCAPE_WATER);
        assert_at_least(above, -1e-3);
        exact += above < 1e-3f; /* Elsewhere it met a rock or a tree. */
    }
    assert_at_least(exact, 980);
    assert_near(landscape_height(1e9f, 7), landscape_height(LANDSCAPE_HALF_WIDTH, 7), 0);
    level_free(&land);
}

TEST(the_trail_is_dry_and_clear) {
    level land = load_landscape();
    for (int i = 0; i < 200; i++) {
        vec3s at = landscape_trail((float)i / 200);
        assert_at_least(at.y, LANDSCAPE_WATER + 0.2);
        vec3s across = glms_vec3_scale_as(flattened(at), 0.5f);
        for (int step = -6; step <= 6; step++) {
            vec3s beside = glms_vec3_muladds(across, (float)step, at);
            jib_hit hit = {0};
            assert_false(body_sweep(
                land.world, (jib_pos){beside.x, landscape_height(beside.x, beside.z), beside.z},
                glms_vec3_zero(), &hit));
        }
    }
    level_free(&land);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tiger_walks_in_four_beats_on_paws_that_do_not_slide),
        cmocka_unit_test(the_landscape_tells_the_height_of_its_own_triangles),
        cmocka_unit_test(the_trail_is_dry_and_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
