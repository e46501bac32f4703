/* Lock-on and group framing: whoever is in `targets` stays in the picture, whatever its shape. */
#include <jib/jib.h>

#include <math.h>
#include <stdio.h>

static bool shows(const jib_view *view, jib_pos point) {
    return jib_view_to_screen(view, jib_clip_opengl, (jib_viewport){0}, point).visible;
}

/* Returns how many times somebody was out of the picture. */
static int film_fight(jib_camera_def def, size_t enemy_count, float aspect) {
    jib_camera camera;
    if (!jib_camera_init(&camera, &def, NULL)) return 1;
    int lost = 0;
    for (int frame = 0; frame < 600; frame++) {
        double time = frame / 60.0;
        const jib_pos hero = {3 * sin(time), 0, 0};
        const jib_target enemies[] = {
            {.position = {7 * sin(time / 2), 1, -7 * cos(time / 2)}, .radius = 1.5f},
            {.position = {-9, 1, 2}, .radius = 3, .weight = 2},
        };
        jib_view view = jib_camera_update(&camera, &(jib_frame){.dt = 1.0f / 60,
                                                                .aspect = aspect,
                                                                .subject.position = hero,
                                                                .targets = enemies,
                                                                .target_count = enemy_count});
        lost += !shows(&view, hero);
        for (size_t i = 0; i < enemy_count; i++) lost += !shows(&view, enemies[i].position);
    }
    printf("%d in a picture of aspect %.2f: the eye ends %.1f m away\n", (int)enemy_count + 1,
           aspect, jib_pos_distance(camera.view.eye, camera.view.pivot));
    return lost;
}

int main(void) {
    int lost = film_fight(jib_lock_on_def(), 1, 16.0f / 9);
    jib_camera_def group = jib_group_def();
    group.group.subject_weight = 1; /* The preset frames only the targets. */
    lost += film_fight(group, 2, 16.0f / 9);
    lost += film_fight(group, 2, 9.0f / 16);
    return lost == 0 ? 0 : 1;
}
