#include "program/blocks.h"

#include "program/scratch.h"
#include "support/check.h"

#include <stdio.h>

static void write_block(FILE *file, const block *b) {
    static const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    for (int corner = 0; corner < 8; corner++) {
        float top = b->max[1] + (corner & 1 ? b->rise : 0);
        fprintf(file, "v %g %g %g\n", corner & 1 ? b->max[0] : b->min[0],
                corner & 2 ? top : b->min[1], corner & 4 ? b->max[2] : b->min[2]);
    }
    for (int i = 0; i < 6; i++)
        fprintf(file, "f %d %d %d %d\n", faces[i][0] - 8, faces[i][1] - 8, faces[i][2] - 8,
                faces[i][3] - 8);
}

const char *blocks_file(const char *name, const block *blocks, size_t count) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (size_t i = 0; i < count; i++) write_block(file, &blocks[i]);
    assert_int_equal(fclose(file), 0);
    return path;
}

level blocks_level(const block *blocks, size_t count) {
    level made;
    problem why;
    scene_options chosen = {.level = blocks_file("blocks.obj", blocks, count)};
    if (!level_load(&made, &chosen, LEVEL_TO_COLLIDE, &why)) fail_msg("%s", why.message);
    return made;
}
