/* The ride scene's cameras, actions and state. */
#pragma once
#include "game/character/mount.h"
#include "game/level/scenery.h"

enum {
    RIDE_CIRCLING,
    RIDE_RIDING,
    RIDE_FREE,
    RIDE_CAMERAS
};

enum {
    RIDE_NEXT_CAMERA = ACTION_OF_SCENE,
    RIDE_INHERIT_PITCH,
    RIDE_INHERIT_ROLL,
    RIDE_HALT
};

typedef struct ride {
    level level;
    scenery scenery;
    mount mount;
    const render_model *mount_drawn;
} ride;
