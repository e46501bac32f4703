/* Reads what `jib trace` prints. */
#pragma once
#include "program/run.h"

#include <stddef.h>

typedef struct pose_vector {
    double x, y, z;
} pose_vector;

typedef struct traced_pose {
    double time;
    pose_vector eye, forward, up;
    double fov, near_plane, cut;
} traced_pose;

/* The run must have succeeded. Rows count from 0, under the header. */
size_t pose_count(outcome traced);
traced_pose pose_at(outcome traced, size_t row);
