#include "support/problem.h"

#include <stdarg.h>
#include <stdio.h>

bool problem_set(problem *why, const char *format, ...) {
    problem written; /* An argument may be the old message. */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.message, sizeof written.message, format, arguments);
    va_end(arguments);
    for (char *c = written.message; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7f) *c = '?';
    *why = written;
    return false;
}
