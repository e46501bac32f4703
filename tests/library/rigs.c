#include "library/rigs.h"

static jib_camera_def over_the_shoulder_def(void) {
    jib_camera_def def = jib_third_person_def();
    def.orbit.shoulder = 0.6f;
    def.orbit.distance = 2.5f;
    def.look.lag = 0.03f;
    return def;
}

const rig_case rig_cases[] = {
    {"third-person", jib_third_person_def},
    {"over the shoulder", over_the_shoulder_def},
};

const size_t rig_case_count = sizeof rig_cases / sizeof rig_cases[0];
