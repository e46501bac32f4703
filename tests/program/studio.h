/* A small offscreen renderer and hand-built squares, for tests that look at pixels. */
#pragma once
#include "render/render.h"
#include "support/check.h"

enum {
    STUDIO_WIDTH = 160,
    STUDIO_HEIGHT = 120
};

typedef struct rgb {
    int x, y, z; /* Red, green and blue, under the names that assert_xyz expects. */
} rgb;

extern renderer *studio;

/* For cmocka_run_group_tests. */
int studio_open(void **state);
int studio_close(void **state);

/* A white square from -1 to 1 in X and Y, facing +Z, with a texture's top left at (-1, 1). */
model square_model(void);

/* Uploads and frees `source`. The upload lasts until the studio closes. */
render_item studio_item(model *source, double x, double y, double z);
render_item square_item(render_color tint, double x, double y, double z);

/* Unlit on black, from the origin along -Z, with a field of view of 90 degrees. So at a depth d, a
 * metre is 60 / d pixels. */
render_pass studio_pass(const render_item *items, size_t count);

/* Draws a frame of one pass, and reads it. */
render_counts shoot(const render_pass *pass);
/* Reads the frame so far. */
void develop(void);
/* From the frame last read. */
rgb pixel_at(int x, int y);

#define assert_pixel(x, y, red, green, blue) assert_xyz(pixel_at(x, y), red, green, blue, 2)
