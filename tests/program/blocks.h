/* Small levels made of boxes, written as OBJ files. */
#pragma once
#include "game/level/level.h"

typedef struct block {
    float min[3], max[3];
    float rise; /* Of its top at the greatest x, for a ramp. */
} block;

/* Returns the path of a scratch file. Faces point outward. */
const char *blocks_file(const char *name, const block *blocks, size_t count);
level blocks_level(const block *blocks, size_t count);

#define BLOCKS(...) (const block[]){__VA_ARGS__}, sizeof((block[]){__VA_ARGS__}) / sizeof(block)

/* 100 m square, with its top at 0. */
#define GROUND_BLOCK                                                                               \
    {                                                                                              \
        .min = {-50, -1, -50}, .max = { 50, 0, 50 }                                                \
    }
