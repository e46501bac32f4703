#include "maths/error.h"

#include <stdarg.h>
#include <stdio.h>

const char *jib_version(void) {
    return JIB_VERSION_STRING;
}

bool jib_fail(jib_error *error, const char *format, ...) {
    if (!error) return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}
