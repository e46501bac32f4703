/* What the user chose for a scene. Zero means "not given". The strings are borrowed. */
#pragma once
#include <jib/jib.h>

typedef struct text_list {
    const char **items;
    size_t count;
} text_list;

typedef struct scene_options {
    const char *name;
    const char *level, *hero; /* Model files. */
    const char *encoding;     /* Of the names in them. */
    double level_scale;       /* Metres in one of the level's units. */
    jib_vec3 level_up, hero_up, hero_front;
    const char *hero_idle, *hero_walk, *hero_run, *hero_jump; /* Names of clips. */
    double hero_height;                                       /* Metres. */
    bool hero_faces_camera;
    const char *seat;                    /* The name of a node of the hero. */
    void (*advise)(const char *message); /* Hears of a model that loads but looks wrong. */
    const struct settings_file *camera_file;
    const char *section;                   /* The one in that file for the first camera. */
    text_list settings;                    /* Each is [CAMERA.]KEY=VALUE. */
    int wireframe, lighting, culling, fog; /* 1 for on and -1 for off. */
    bool replaying;                        /* A track will move the subject. */
} scene_options;
