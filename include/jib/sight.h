/* What lies between a view and what it looks at. These cast rays only when called, so a game that
 * does not ask does not pay. All is in the game's own axes and units. */
#ifndef JIB_SIGHT_H
#define JIB_SIGHT_H

#include <jib/view.h>
#include <jib/world.h>

JIB_BEGIN_C

typedef struct jib_aim {
    jib_pos point; /* Under the crosshair; at the far plane where nothing is. */
    uint64_t id;   /* Of what is there. A plain jib_mesh has the id 0. */
    bool found;
    bool clear;         /* The subject's head has a free line to `point`. */
    jib_pos obstructed; /* Where it has not, where that line ends; otherwise `point`. */
} jib_aim;

/* What is in the middle of the picture, on `layers`. Things nearer than the subject are passed
 * over, since it cannot aim at what is behind its back. Two rays. */
JIB_API jib_aim jib_view_aim(const jib_view *view, jib_world world, uint32_t layers);

/* Writes the ids of the objects on `layers` that stand between the eye and the subject's head,
 * nearest the eye first and each once, and returns how many: at most `capacity`. Fade them out.
 * Takes a ray for each surface crossed and one more, and gives up after 32. */
JIB_API size_t jib_view_occluders(const jib_view *view, jib_world world, uint32_t layers,
                                  uint64_t *ids, size_t capacity);

JIB_END_C
#endif
