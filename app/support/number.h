/* Numbers to and from text. */
#pragma once
#include <stdbool.h>

/* Reads all of `text` as a finite decimal number, such as "-1.5" or "2e3". */
bool number_parse(const char *text, double *value);

enum {
    NUMBER_MAX_DECIMALS = 9,
    NUMBER_MAX_LENGTH = 32
};

/* Writes `value` with a fixed number of decimals, several times faster than printf, and returns the
 * end. It takes at most NUMBER_MAX_LENGTH bytes, and is not terminated. */
char *number_write(char *text, double value, int decimals);
