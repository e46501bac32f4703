/* An editor's orbit: a flick that coasts, and then a glide to a box, seen from the side. */
#include <jib/jib.h>

#include <stdio.h>

int main(void) {
    jib_camera_def def = jib_inspect_def();
    jib_camera camera;
    jib_error error;
    if (!jib_camera_init(&camera, &def, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    const jib_volume box = {.centre = {100, 2, 0}, .half_size = {1, 2, 3}};

    for (int tick = 0; tick < 180; tick++) {
        jib_frame frame = {.dt = 1.0f / 60, .aspect = 16.0f / 9};
        if (tick < 15) { /* For a pan, give `drag` and `cursor` in place of `look`. */
            frame.grabbing = true;
            frame.look.x = 10;
        }
        if (tick == 60) { /* A fit is for the way that the camera will face. */
            jib_camera_turn_to(&camera, (jib_vec2){90 * JIB_DEGREE, 0});
            jib_camera_fit(&camera, &box, NULL);
        }
        jib_view view = jib_camera_update(&camera, &frame);
        if (tick % 15 == 14)
            printf("pivot x %6.2f, looking along x %5.2f\n", view.pivot.x, view.forward.x);
    }

    /* The box fills 85% of the picture's height, so its nearest top corner is 7.5% down. */
    jib_screen_point corner =
        jib_view_to_screen(&camera.view, jib_clip_opengl, (jib_viewport){0}, (jib_pos){101, 4, 3});
    return corner.visible && corner.pixel.y > 0.07f && corner.pixel.y < 0.08f ? 0 : 1;
}
