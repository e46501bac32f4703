/* The kinds of value that options take. */
#pragma once
#include <stdbool.h>

typedef struct option_value {
    bool (*parse)(const char *text, void *field);
    const char *expected; /* Completes "must be ...". */
} option_value;

extern const option_value value_switch;   /* bool; takes no text. */
extern const option_value value_on_off;   /* int: 1 or -1. */
extern const option_value value_text;     /* const char * */
extern const option_value value_setting;  /* text_list */
extern const option_value value_encoding; /* const char * */
extern const option_value value_seconds;  /* double */
extern const option_value value_minutes;  /* double */
extern const option_value value_seed;     /* double */
extern const option_value value_scale;    /* double */
extern const option_value value_aspect;   /* double */
extern const option_value value_axis;     /* jib_vec3 */
extern const option_value value_place;    /* jib_pos */
extern const option_value value_size;     /* picture_size */
extern const option_value value_facing;   /* bool: true for "camera" */
