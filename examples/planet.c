/* Once round a small planet, with physics at 30 ticks a second and 144 frames drawn. */
#include <jib/jib.h>

#include <math.h>
#include <stdio.h>

static const float radius = 12, tick = 1.0f / 30, dt = 1.0f / 144;

static jib_subject hero_at(double time) {
    float angle = (float)time * 4 / radius;
    jib_vec3 up = {0, cosf(angle), -sinf(angle)};
    return (jib_subject){.position = jib_pos_add((jib_pos){0}, jib_vec3_scale(up, radius)),
                         .up = up, /* On a platform, give platform_velocity too. */
                         .footing = JIB_FOOTING_GROUND};
}

int main(void) {
    jib_camera_def def = jib_third_person_def();
    jib_camera camera;
    if (!jib_camera_init(&camera, &def, NULL)) return 1;

    jib_ticker ticker = {0};
    int ticks = 0;
    float worst = 0;
    for (int frame = 0; frame < 20 * 144; frame++) {
        double time = (double)frame * dt;
        for (; (double)ticks * tick <= time; ticks++) {
            jib_subject ticked = hero_at((double)ticks * tick);
            jib_ticker_push(&ticker, &ticked);
        }
        jib_subject hero = jib_ticker_sample(&ticker, (float)(time / tick - (ticks - 1)));
        jib_view view = jib_camera_update(
            &camera, &(jib_frame){.dt = dt, .aspect = 16.0f / 9, .subject = hero});
        worst = fmaxf(worst, jib_vec3_angle(view.up, hero.up));
        if (frame % 288 == 0) printf("the top of the picture is at y %+.2f\n", view.up.y);
    }
    return worst < jib_radians(20) ? 0 : 1; /* It looks down by 15 degrees. */
}
