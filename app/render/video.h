/* GIF and MP4 files, made by the ffmpeg program. */
#pragma once
#include "render/picture.h"
#include "support/replace.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct video_format {
    const char *extension;
    int rate; /* Frames a second. */
    /* ffmpeg's options for the frames as they come, and for a second pass or NULL. */
    const char *const *first_pass, *const *second_pass;
} video_format;

/* By the name's extension; NULL for any other. */
const video_format *video_format_of(const char *path);

typedef struct video {
    const video_format *format;
    replacement file;
    pid_t encoder;                /* 0 where none is running. */
    FILE *feed;                   /* Its standard input. */
    FILE *log, *frames, *palette; /* Files with no name, which it writes. */
} video;

/* `path` is borrowed, and must have a format. Close it whether or not this succeeds. */
bool video_open(video *self, const char *path, int width, int height, problem *why);
bool video_add(video *self, const picture *frame, problem *why);
/* Until this succeeds, what was at `path` is untouched. */
bool video_finish(video *self, problem *why);
void video_close(video *self);
