#include "library/rigs.h"

static jib_camera_def over_the_shoulder_def(void) {
    jib_camera_def def = jib_third_person_def();
    def.follow.shoulder = 0.6f;
    def.zoom.distance = 2.5f;
    def.look.lag = 0.03f;
    return def;
}

static jib_camera_def six_axes_def(void) {
    jib_camera_def def = jib_fly_def();
    def.fly.six_axes = true;
    return def;
}

static jib_camera_def orthographic_strategy_def(void) {
    jib_camera_def def = jib_strategy_def();
    def.lens.orthographic = true;
    return def;
}

static jib_camera_def shaken_def(void) {
    jib_camera_def def = jib_third_person_def();
    def.effects.noise_move = 0.3f;
    def.effects.noise_turn = 2 * JIB_DEGREE;
    def.effects.noise_rate = 5;
    return def;
}

static jib_camera_def dolly_def(void) {
    jib_camera_def def = jib_rail_def();
    def.rail.nearest = true;
    return def;
}

const rig_case rig_cases[] = {
    {"third-person", jib_third_person_def},
    {"over the shoulder", over_the_shoulder_def},
    {"shaken", shaken_def},
    {"chase", jib_chase_def},
    {"side-on", jib_side_on_def},
    {"fly", jib_fly_def},
    {"six axes", six_axes_def},
    {"watch", jib_watch_def},
    {"ride", jib_ride_def},
    {"first-person", jib_first_person_def},
    {"strategy", jib_strategy_def},
    {"orthographic strategy", orthographic_strategy_def},
    {"inspect", jib_inspect_def},
    {"lock-on", jib_lock_on_def},
    {"group", jib_group_def},
    {"rail", jib_rail_def},
    {"rail, beside the subject", dolly_def},
};

const size_t rig_case_count = sizeof rig_cases / sizeof rig_cases[0];
