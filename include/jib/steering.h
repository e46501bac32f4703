/* Keeps a held stick going the same way in the world when the camera cuts to face another. */
#ifndef JIB_STEERING_H
#define JIB_STEERING_H

#include <jib/view.h>

JIB_BEGIN_C

/* Plain data. Start it as all zeros, and again when a portal or a respawn turns the hero. */
typedef struct jib_steering {
    jib_vec3 right, forward; /* What the stick is measured against. */
    jib_vec2 held;           /* The stick at the cut; zero when it follows the view. */
} jib_steering;

/* Call it every frame in place of jib_view_move_direction. After a cut, the old directions last
 * until the stick is let go or swung by over 45 degrees, or the view comes round to them. */
JIB_API jib_vec3 jib_steer(jib_steering *steering, const jib_view *view, jib_vec2 stick);

JIB_END_C
#endif
