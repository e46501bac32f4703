/* A director for each player. An explosion shakes only the player who is near it. */
#include <jib/jib.h>

#include <math.h>
#include <stdio.h>

typedef struct player {
    jib_pos feet;
    jib_camera camera;
    jib_director director;
    double shaken; /* The farthest that the eye has moved in a frame. */
} player;

static jib_view film(player *self) {
    const jib_role role = {.camera = &self->camera};
    const jib_frame frame = {.dt = 1.0f / 60,
                             .aspect = 8.0f / 9, /* Of this player's half. */
                             .subject.position = self->feet};
    return jib_director_update(&self->director, &(jib_cast){.roles = &role, .role_count = 1},
                               &frame);
}

int main(void) {
    const jib_camera_def camera_def = jib_third_person_def();
    const jib_director_def director_def = jib_default_director_def();
    const jib_impulse blast = {.duration = 0.5f, .move = 0.2f, .source = {2, 0, 0}, .range = 20};
    player players[2] = {{.feet = {0, 0, 0}}, {.feet = {50, 0, 0}}};
    for (player *one = players; one < players + 2; one++) {
        if (!jib_camera_init(&one->camera, &camera_def, NULL) ||
            !jib_director_init(&one->director, &director_def, NULL))
            return 1;
        film(one);
    }

    for (int frame = 0; frame < 60; frame++) {
        for (player *one = players; one < players + 2; one++) {
            if (frame == 10) jib_director_shake(&one->director, &blast, NULL);
            jib_pos before = one->director.view.eye;
            one->shaken = fmax(one->shaken, jib_pos_distance(film(one).eye, before));
        }
    }
    printf("shaken by %.3f m and %.3f m\n", players[0].shaken, players[1].shaken);
    return players[0].shaken > 0.01 && players[1].shaken < 1e-6 ? 0 : 1;
}
