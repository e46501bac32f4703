/* The level and hero that the program shows when it is given none. Both are made by code, the same
 * every time: right-handed, Y up, in metres.
 * Each fills in an empty model; free it with model_free. */
#pragma once
#include "model/model.h"

/* A castle in a valley. Opaque meshes are solid, translucent ones are glass, and cutout ones are
 * foliage and cloth that a character may walk through. */
void builtin_level(model *level);

/* The same triangles without textures or baked shade: quicker, where nothing is drawn. */
void builtin_level_bare(model *level);

/* The parts of the castle that move. Each is a solid model of its own. */
typedef enum builtin_mover {
    BUILTIN_DOOR,
    BUILTIN_LIFT,
    BUILTIN_MOVER_COUNT
} builtin_mover;

void builtin_mover_model(builtin_mover which, model *made);

/* A fox, 1.8 m tall, standing at the origin and facing +Z. Its clips loop in place: Idle, Walk,
 * Run, Jump and Wave. */
void builtin_hero(model *hero);

/* The speeds, in metres a second, at which the hero's feet do not slide. */
#define BUILTIN_WALK_SPEED 1.6f
#define BUILTIN_RUN_SPEED 5.0f

/* A tiger, 1.1 m tall at the shoulder, standing at the origin and facing +Z. Its clips loop in
 * place: Idle, and Walk, whose paws do not slide at this many metres a second. */
void builtin_tiger(model *tiger);
#define BUILTIN_TIGER_SPEED 1.15f

/* A place on the floor. Yaw is in radians: 0 faces along -Z, and it grows to the left. */
typedef struct builtin_spot {
    vec3s feet;
    float yaw;
} builtin_spot;

extern const builtin_spot builtin_start;

/* Where a mover's origin is, `time` seconds into a scene. */
builtin_spot builtin_mover_at(builtin_mover which, double time);

/* Places on the floor that a walker can join by straight lines, the last back to the first. The
 * first is the start. */
extern const vec3s builtin_tour[];
extern const size_t builtin_tour_count;
