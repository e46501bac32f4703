#include "library/studio.h"

void open_studio(studio *s, jib_blend blend) {
    *s = (studio){.cast.roles = s->roles, .frame = {.dt = TICK, .aspect = WIDESCREEN}};
    jib_director_def def = jib_default_director_def();
    def.blend = blend;
    assert_true(jib_director_init(&s->director, &def, NULL));
}

jib_role *hire(studio *s, jib_camera_def def) {
    size_t i = s->cast.role_count++;
    s->cameras[i] = camera_of(&def);
    s->roles[i].camera = &s->cameras[i];
    return &s->roles[i];
}

jib_role *stand(studio *s, jib_camera_def def, jib_pos eye, jib_pos target) {
    jib_role *role = hire(s, def);
    jib_camera_place(role->camera, eye, target, (jib_vec3){0, 0, 0}, NULL);
    return role;
}

jib_role *stand_at(studio *s, double x, double y, double z) {
    return stand(s, jib_fly_def(), (jib_pos){x, y, z}, (jib_pos){x, y, z - 1});
}

jib_view film(studio *s) {
    jib_view view = jib_director_update(&s->director, &s->cast, &s->frame);
    assert_sound(&view);
    return view;
}

jib_view film_for(studio *s, float seconds) {
    for (long i = lroundf(seconds / s->frame.dt); i > 0; i--) film(s);
    return s->director.view;
}

void choose(studio *s, int role) {
    for (int i = 0; i < 4; i++) s->roles[i].priority = i == role;
}
