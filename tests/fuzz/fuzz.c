/* Joins a target to libFuzzer. Its seeds go into the folder that JIB_FUZZ_CORPUS names. */
#include "fuzz/fuzz.h"

#include "support/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_check(bool holds, const char *condition) {
    if (holds) return;
    fprintf(stderr, "fuzz: expected %s\n", condition);
    abort();
}

void fuzz_seed(const void *bytes, size_t size) {
    static int count;
    char *path = format_text("%s/seed-%d", getenv("JIB_FUZZ_CORPUS"), count++);
    FILE *file = fopen(path, "wb");
    fuzz_expect(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    free(path);
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    if (getenv("JIB_FUZZ_CORPUS")) fuzz_make_seeds();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *copy = memcpy(allocate(size + 1, 1), data, size);
    fuzz_one(copy, size);
    free(copy);
    return 0;
}
