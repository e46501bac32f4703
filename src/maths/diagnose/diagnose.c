#include "maths/diagnose/checks.h"

jib_fault jib_diagnose(const jib_drawing *drawing, jib_error *why) {
    jib_fault fault = jib_check_matrices(drawing, why);
    if (!fault) fault = jib_check_projection(drawing, why);
    return fault ? fault : jib_check_sight(drawing, why);
}
