/* Regions of the world, to confine a camera to or to trigger one. In the game's axes and units. */
#ifndef JIB_VOLUME_H
#define JIB_VOLUME_H

#include <jib/base.h>

JIB_BEGIN_C

/* A box, grown all round by `radius`. So a sphere is a box of no size, and a capsule a thin one. */
typedef struct jib_volume {
    jib_pos centre;
    jib_vec3 half_size; /* 0 or more; infinite leaves an axis open. */
    float radius;       /* 0 or more. */
    jib_quat rotation;  /* About the centre; all zeros is none. */
} jib_volume;

/* The point of the volume that is nearest to `point`: itself, exactly, where it is inside. */
JIB_API jib_pos jib_volume_nearest(const jib_volume *volume, jib_pos point);

JIB_API bool jib_volume_contains(const jib_volume *volume, jib_pos point);

JIB_END_C
#endif
