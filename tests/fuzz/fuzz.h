/* A fuzz target is a file tests/fuzz/fuzz_NAME.c that defines the first two functions below.
 * `./dev fuzz` finds it. A NAME.dict beside it, if any, is given to libFuzzer as a dictionary. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

/* Calls fuzz_seed for each valid file that the fuzzer should start from. */
void fuzz_make_seeds(void);

/* Reads one input, which ends with an extra 0 and may be changed. */
void fuzz_one(char *bytes, size_t size);

void fuzz_seed(const void *bytes, size_t size);

/* Ends the run as a crash would, where a promise of the code under test is broken. */
#define fuzz_expect(condition) fuzz_check(condition, #condition)
void fuzz_check(bool holds, const char *condition);
