/* What a camera gives back each frame, and the matrices to draw it with. */
#ifndef JIB_VIEW_H
#define JIB_VIEW_H

#include <jib/lens.h>

JIB_BEGIN_C

/* What was wrong with a frame's input, as bits. The view is good whatever is set. */
typedef enum jib_status {
    JIB_OK = 0,
    JIB_BAD_TIME = 1 << 0,    /* dt was negative or not finite. */
    JIB_BAD_SUBJECT = 1 << 1, /* It or a target is not finite, or is beyond JIB_WORLD_LIMIT. */
    JIB_BAD_INPUT = 1 << 2,   /* A control was not finite. */
    JIB_BAD_ASPECT = 1 << 3,  /* Not within 1/1000 to 1000. The last good aspect is used. */
    JIB_BAD_WORLD = 1 << 4,   /* A sweep gave a hit that made no sense, which was ignored. */
    JIB_NO_ROOM = 1 << 5,     /* Geometry closed on the eye, and left it no way out. */
    JIB_NO_CAMERA = 1 << 6    /* A director has no camera that is on and in its axes. */
} jib_status;

/* The bits for which the last view is held. */
#define JIB_STATUS_HELD (JIB_BAD_TIME | JIB_BAD_SUBJECT | JIB_BAD_INPUT)

/* Positions may be this many metres from the origin along each axis. */
#define JIB_WORLD_LIMIT 1e10

/* In the game's own axes and units. */
typedef struct jib_view {
    jib_pos eye;
    jib_vec3 right, up, forward; /* Unit length and at right angles. */
    jib_hand hand;
    jib_lens lens; /* Its near plane is nearer than was asked where the lens would not fit. */

    /* Unit and level: where "right" and "forward" on a stick should take the hero. */
    jib_vec3 move_right, move_forward;
    float probe; /* The radius of the sphere round the eye that is kept out of walls. */

    jib_pos pivot;       /* What the camera turns about. */
    jib_pos subject;     /* Its head. */
    uint64_t subject_id; /* As the frame gave it. */
    float subject_fade;  /* From 0, to draw it solid, to 1, when the eye is too close to draw it. */

    uint32_t status; /* jib_status bits. */
    bool cut;        /* The eye did not travel here: drop motion blur and temporal history. */
} jib_view;

/* World to view. Being floats, it is coarse far from the origin: about 1 mm at 10 km. */
JIB_API jib_mat4 jib_view_matrix(const jib_view *view);

/* The same for a world drawn with `origin` subtracted from every position. Pass view->eye for
 * camera-relative rendering, which is exact anywhere. */
JIB_API jib_mat4 jib_view_matrix_relative(const jib_view *view, jib_pos origin);

/* View to clip space. */
JIB_API jib_mat4 jib_projection_matrix(const jib_view *view, jib_clip clip);

/* The level direction for a stick or keys, x to the right and y forward. Its length is the stick's,
 * but at most 1, so that two keys are no faster than one. */
JIB_API jib_vec3 jib_view_move_direction(const jib_view *view, jib_vec2 stick);

/* The same view of a world that has been taken to other axes. */
JIB_API jib_view jib_convert_view(const jib_conversion *conversion, const jib_view *view);

/* Moves the view with its world. */
JIB_API void jib_view_shift(jib_view *view, jib_pos offset);

/* A static line that says what the lowest bit of `status` means. */
JIB_API const char *jib_status_text(uint32_t status);

JIB_END_C
#endif
