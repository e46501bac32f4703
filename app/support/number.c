#include "support/number.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool number_parse(const char *text, double *value) {
    if (text[strspn(text, "0123456789+-.eE")]) return false; /* strtod also takes hexadecimal. */
    char *end;
    *value = strtod(text, &end);
    return end != text && !*end && isfinite(*value);
}

/* Exactly `count` digits, from the last, two at a time. */
static char *write_digits(char *text, uint64_t number, int count) {
    char *at = text + count;
    for (; at - text >= 2; number /= 100) {
        unsigned pair = (unsigned)(number % 100);
        *--at = (char)('0' + pair % 10);
        *--at = (char)('0' + pair / 10);
    }
    if (at > text) *text = (char)('0' + number);
    return text + count;
}

static int digit_count(uint64_t number) {
    int count = 1;
    for (; number >= 10; number /= 10) count++;
    return count;
}

char *number_write(char *text, double value, int decimals) {
    static const double powers[NUMBER_MAX_DECIMALS + 1] = {1,   1e1, 1e2, 1e3, 1e4,
                                                           1e5, 1e6, 1e7, 1e8, 1e9};
    double size = fabs(value);
    if (!(size < 1e18)) return text + snprintf(text, NUMBER_MAX_LENGTH, "%.17g", value);

    uint64_t whole = (uint64_t)size;
    uint64_t part = (uint64_t)llrint((size - (double)whole) * powers[decimals]);
    if (part == (uint64_t)powers[decimals]) {
        whole++;
        part = 0;
    }
    if (value < 0 && (whole || part)) *text++ = '-';
    text = write_digits(text, whole, digit_count(whole));
    if (!decimals) return text;
    *text++ = '.';
    return write_digits(text, part, decimals);
}
