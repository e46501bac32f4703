/* The track reader, and a camera that follows whatever it accepts. */
#include "fuzz/fuzz.h"
#include "game/track/track.h"
#include "support/memory.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

void fuzz_make_seeds(void) {
    static const char *const seeds[] = {
        "time,x,y,z,yaw,pitch,heading,grounded,zoom,zoom_rate,teleport,aspect\n"
        "0,0,0,0,0,-15,0,1,0,0,0,1.5\n0.016,0,0,-0.075,1.5,-15,,no,1,-1,1,\n",
        "\xEF\xBB\xBFMy walk\r\n\"Time (s)\";X;Y;Z;Yaw [deg]\r\n0;0,5;0;0;90\r\n# "
        "rest\r\n1;1e3;0;0;\r\n",
        "time\tx\ty\tz\thead_height\tshoulder_side\taim\tinput_held\n0\t1\t2\t3\t1\t-1\ton\t5\n"};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) fuzz_seed(seeds[i], strlen(seeds[i]));
}

static void follow(const track *played) {
    jib_camera_def def = jib_third_person_def();
    jib_camera camera;
    stance_holder holder = {0};
    fuzz_expect(played->count > 0 && jib_camera_init(&camera, &def, NULL));
    for (size_t i = 0; i < played->count; i++) {
        track_input(played, i);
        jib_frame frame = track_cue(played, i, &camera);
        stance_take(&holder, &camera, track_stance(played, i));
        jib_view view = jib_camera_update(&camera, &frame);
        fuzz_expect(frame.dt >= 0 &&
                    isfinite(view.eye.x + view.eye.y + view.eye.z + view.forward.x));
    }
}

void fuzz_one(char *bytes, size_t size) {
    int file = memfd_create("track", 0);
    fuzz_expect(file >= 0 && write(file, bytes, size) == (ssize_t)size);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", file);
    track played;
    problem why;
    if (track_read(&played, path, &why)) {
        follow(&played);
        track_free(&played);
    } else {
        fuzz_expect(!strncmp(why.message, path, strlen(path)));
    }
    close(file);
}
