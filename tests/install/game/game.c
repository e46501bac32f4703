/* Succeeds where the library notices a NaN. */
#include <jib/jib.h>

#include <stdlib.h>

int main(void) {
    jib_camera_def def = jib_third_person_def();
    jib_camera camera;
    jib_frame frame = {.dt = 0.01f, .aspect = 1, .look.x = strtof("nan", NULL)};
    if (!jib_camera_init(&camera, &def, NULL)) return 1;
    return jib_camera_update(&camera, &frame).status == JIB_BAD_INPUT ? 0 : 1;
}
