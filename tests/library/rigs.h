/* Every rig that the five promises are tested on. A new rig joins by adding a line to rigs.c. */
#pragma once
#include <jib/jib.h>

typedef struct rig_case {
    const char *name;
    jib_camera_def (*def)(void);
} rig_case;

extern const rig_case rig_cases[];
extern const size_t rig_case_count;
