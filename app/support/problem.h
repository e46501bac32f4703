/* How the program's functions say why they failed. */
#pragma once
#include <stdbool.h>

/* One line for the user that names the file or option, and the cause. */
typedef struct problem {
    char message[4096];
} problem;

/* Fills in `why` and returns false. Control characters, which a file's text could use to break the
 * line or to drive a terminal, become '?'. */
bool problem_set(problem *why, const char *format, ...) __attribute__((format(printf, 2, 3)));
