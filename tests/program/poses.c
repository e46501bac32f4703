#include "program/poses.h"

#include "support/check.h"

#include <stdlib.h>

size_t pose_count(outcome traced) {
    assert_done(traced);
    size_t lines = 0;
    for (const char *c = traced.out; *c; c++) lines += *c == '\n';
    return lines - 1;
}

traced_pose pose_at(outcome traced, size_t row) {
    assert_true(row < pose_count(traced));
    char *next = strchr(traced.out, '\n');
    while (row--) next += 1 + strcspn(next + 1, "\n");
    double v[13];
    for (int i = 0; i < 13; i++) v[i] = strtod(next + 1, &next);
    assert_int_equal(*next, '\n');
    return (traced_pose){
        v[0], {v[1], v[2], v[3]}, {v[4], v[5], v[6]}, {v[7], v[8], v[9]}, v[10], v[11], v[12]};
}
