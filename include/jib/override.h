/* Places in which a camera's settings are other than usual: closer in a tunnel, wider in a hall. */
#ifndef JIB_OVERRIDE_H
#define JIB_OVERRIDE_H

#include <jib/settings.h>
#include <jib/volume.h>

JIB_BEGIN_C

typedef struct jib_override {
    jib_volume volume;
    float fade; /* The game's units outside the volume over which a number or an angle comes in. */
    const char *setting; /* Its name in the table. */
    double value;        /* As in files: angles in degrees. */
} jib_override;

/* Applies to `def` the overrides that reach `position`, later ones over earlier. Each frame, pass a
 * copy of the usual def, and hand the result to jib_camera_set_def. False, with `def` as it was,
 * for an unknown name or a value out of range, wherever `position` is, and for a result that fails
 * jib_def_check. */
JIB_API bool jib_def_override(jib_camera_def *def, const jib_override *overrides, size_t count,
                              jib_pos position, jib_error *error);

JIB_END_C
#endif
