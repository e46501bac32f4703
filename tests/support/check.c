#include "support/check.h"

#include <stdlib.h>

void check_range(double value, double low, double high, const char *what, const char *file,
                 int line) {
    if (value >= low && value <= high) return;
    print_error("%s is %.9g, not from %.9g to %.9g\n", what, value, low, high);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part)) return;
    print_error("\"%s\" is not in: %s\n", part, text);
    _fail(file, line);
}

int soak(int usual) {
    const char *text = getenv("JIB_SOAK");
    double share = text ? strtod(text, NULL) : 1;
    if (!(share > 0 && share * usual < 1e9))
        fail_msg("JIB_SOAK is \"%s\", not a usable share", text);
    return (int)ceil(share * usual);
}
