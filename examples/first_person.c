/* A player runs, stops, crouches, leans, aims and fires. */
#include <jib/jib.h>

#include <stdio.h>

int main(void) {
    jib_camera_def def = jib_first_person_def();
    def.effects.comfort = 1; /* Offer this to players: 0 turns off bob, roll and recoil. */
    jib_camera camera;
    jib_error error;
    if (!jib_camera_init(&camera, &def, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    const jib_impulse recoil = {.duration = 0.4f, .kick.turn.x = 3 * JIB_DEGREE};

    jib_pos feet = {0, 0, 0};
    for (int tick = 0; tick < 190; tick++) {
        jib_frame frame = {.dt = 1.0f / 60, .aspect = 16.0f / 9};
        if (tick < 60) { /* The head bobs by the distance walked. */
            jib_vec3 way = jib_view_move_direction(&camera.view, (jib_vec2){0, 1});
            feet = jib_pos_add(feet, jib_vec3_scale(way, 4 * frame.dt));
        } else { /* The camera eases into these, so pass the buttons as they are. */
            frame.subject.height = 1;
            frame.lean = 1;
            frame.aim = 1; /* The mouse slows to match the zoom. */
        }
        if (tick == 185) jib_camera_shake(&camera, &recoil, NULL);
        frame.subject.position = feet;
        jib_view view = jib_camera_update(&camera, &frame);
        if (tick % 30 == 9)
            printf("eye x %4.2f y %4.2f, fov %2.0f, pitch %4.1f\n", view.eye.x, view.eye.y,
                   jib_degrees(view.lens.fov), jib_degrees(view.forward.y));
    }
    const jib_view *view = &camera.view;
    bool posed = view->eye.x > 0.35 && view->eye.y < 1.05 && view->lens.fov < 36 * JIB_DEGREE;
    return posed && view->forward.y > 0.01f ? 0 : 1; /* The shot has just kicked it upward. */
}
