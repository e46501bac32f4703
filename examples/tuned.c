/* Loads a camera that was tuned in `jib play`, with inih: tuned FILE.ini [SECTION] */
#include <jib/jib.h>

#include <ini.h>
#include <stdio.h>
#include <string.h>

typedef struct loading {
    const char *section;
    bool preset_pass; /* The preset comes first, wherever it stands. */
    jib_camera_def def;
    jib_error error;
} loading;

static int take(void *user, const char *section, const char *name, const char *value) {
    loading *load = user;
    bool wanted =
        !strcmp(section, load->section) && (strcmp(name, "preset") == 0) == load->preset_pass;
    return !wanted || jib_def_parse(&load->def, name, value, &load->error);
}

int main(int count, char **arguments) {
    const char *path = count > 1 ? arguments[1] : "third-person.ini";
    loading load = {
        count > 2 ? arguments[2] : "camera", true, jib_third_person_def(), {"cannot be read"}};
    int line = ini_parse(path, take, &load);
    load.preset_pass = false;
    if (line == 0) line = ini_parse(path, take, &load);

    jib_camera camera;
    if (line != 0 || !jib_camera_init(&camera, &load.def, &load.error)) {
        fprintf(stderr, "%s:%d: %s\n", path, line > 0 ? line : 0, load.error.message);
        return 1;
    }
    printf("distance %g m, fov %g degrees\n", camera.def.zoom.distance,
           camera.def.lens.fov / JIB_DEGREE);
    return 0;
}
