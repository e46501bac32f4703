/* The director: a cued shot along a rail, a blend into play, and a camera with a trigger. */
#include <jib/jib.h>

#include <stdio.h>

enum {
    PLAY,
    CRANE,
    DOORWAY,
    ROLES
};

int main(void) {
    jib_camera_def defs[ROLES] = {jib_third_person_def(), jib_rail_def(), jib_watch_def()};
    defs[CRANE].rail.duration = 3;
    jib_camera cameras[ROLES];
    for (int i = 0; i < ROLES; i++)
        if (!jib_camera_init(&cameras[i], &defs[i], NULL)) return 1;
    jib_camera_place(&cameras[DOORWAY], (jib_pos){1, 3, -16}, (jib_pos){0}, (jib_vec3){0}, NULL);

    jib_rail_point points[] = {
        {.position = {-20, 12, -10}}, {.position = {-10, 5, 6}}, {.position = {3, 2, 6}}};
    jib_rail rail;
    jib_director director;
    jib_director_def def = jib_default_director_def();
    if (!jib_rail_init(&rail, points, 3, false, NULL) || !jib_director_init(&director, &def, NULL))
        return 1;

    const jib_volume doorway = {.centre = {0, 0, -10}, .half_size = {2, 2, 4}};
    const jib_role roles[ROLES] = {
        [PLAY] = {.camera = &cameras[PLAY]},
        [CRANE] = {.camera = &cameras[CRANE], .off = true, .rail = &rail},
        [DOORWAY] = {.camera = &cameras[DOORWAY], .priority = 1, .trigger = &doorway}};
    const jib_blend_rule cut_to_doorway = {JIB_ANY_ROLE, DOORWAY, {.duration = 0}};
    const jib_cue opening = {.role = CRANE, .duration = 3};
    const jib_cast cast = {roles, ROLES, &cut_to_doorway, 1, &opening, 1};
    jib_director_play(&director);

    jib_pos hero = {0, 0, 0};
    jib_steering steering = {0};
    for (int frame = 0; frame < 600; frame++) {
        jib_view view = jib_director_update(
            &director, &cast,
            &(jib_frame){.dt = 1.0f / 60, .aspect = 16.0f / 9, .subject.position = hero});
        /* The doorway's camera faces the other way, but a stick that is held keeps its way. */
        jib_vec2 stick = {0, frame > 240 ? 1.0f : 0.0f};
        hero = jib_pos_add(hero, jib_vec3_scale(jib_steer(&steering, &view, stick), 2.0f / 60));
        if (frame % 60 == 0) printf("role %d, hero z %.1f\n", director.live, hero.z);
    }
    return director.live == DOORWAY && hero.z < -11 ? 0 : 1;
}
