/* MSZIP. After the header comes the inflated file's size, then blocks. Each has its inflated size,
 * its stored size, "CK", and a deflate stream that may copy from the blocks before it. */
#include "model/bytes.h"
#include "model/x/outline.h"
#include "support/memory.h"

#include <libdeflate.h>
#include <stdlib.h>

enum {
    FIRST_BLOCK = X_HEADER_SIZE + 4,
    SIZES = 4,
    SIGNATURE = 2,
    WINDOW = 32768,
    RAW_HEADER = 5,
    MAX_INFLATED_MIB = 256
};

typedef struct block {
    size_t inflated, stored, end;
} block;

static bool block_at(const model_source *source, size_t at, block *found) {
    if (at + SIZES + SIGNATURE > source->size) return false;
    const char *start = source->bytes + at;
    *found = (block){.inflated = little_16(start), .stored = little_16(start + 2)};
    found->end = at + SIZES + found->stored;
    return found->stored >= SIGNATURE && found->end <= source->size &&
           memcmp(start + SIZES, "CK", SIGNATURE) == 0;
}

/* The sizes alone show a bomb or a cut, before any memory is asked for. */
static bool measure(const model_source *source, size_t *total, problem *why) {
    size_t at = FIRST_BLOCK;
    *total = X_HEADER_SIZE;
    for (block next; block_at(source, at, &next); at = next.end) {
        *total += next.inflated;
        if (*total > (size_t)MAX_INFLATED_MIB << 20)
            return problem_set(why, "byte %zu: it inflates to more than the limit of %d MiB", at,
                               MAX_INFLATED_MIB);
    }
    if (at == FIRST_BLOCK || *total < little_32(source->bytes + X_HEADER_SIZE))
        return problem_set(why, "byte %zu: a compressed block is missing or cut short", at);
    return true;
}

/* Starts a deflate block of `size` bytes that are not compressed. */
static char *put_raw_header(char *to, bool last, size_t size) {
    const uint8_t header[RAW_HEADER] = {last, (uint8_t)size, (uint8_t)(size >> 8), (uint8_t)~size,
                                        (uint8_t) ~(size >> 8)};
    return mempcpy(to, header, sizeof header);
}

/* libdeflate is much faster than zlib, but takes no dictionary. So each block gets the history put
 * before it as raw data, and an end put after it, for writers that leave their stream open. */
static bool inflate_blocks(const model_source *source, struct libdeflate_decompressor *inflater,
                           char *joined, char *out, problem *why) {
    size_t at = FIRST_BLOCK, done = 0;
    for (block next; block_at(source, at, &next); at = next.end, done += next.inflated) {
        if (next.inflated == 0) continue;
        size_t history = done < WINDOW ? done : WINDOW;
        char *end = mempcpy(put_raw_header(joined, false, history), out + done - history, history);
        end = mempcpy(end, source->bytes + at + SIZES + SIGNATURE, next.stored - SIGNATURE);
        end = put_raw_header(end, true, 0);
        if (libdeflate_deflate_decompress(inflater, joined, (size_t)(end - joined),
                                          out + done - history, history + next.inflated,
                                          NULL) != LIBDEFLATE_SUCCESS)
            return problem_set(why, "byte %zu: a compressed block is corrupt", at);
    }
    return true;
}

bool x_inflate(model_source *source, problem *why) {
    size_t size;
    if (!measure(source, &size, why)) return false;
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    if (!inflater) return problem_set(why, "out of memory");
    char *joined = reallocate(NULL, 2 * RAW_HEADER + WINDOW + UINT16_MAX, 1);
    char *bytes = memcpy(reallocate(NULL, size + 1, 1), source->bytes, X_HEADER_SIZE);
    bytes[size] = 0;
    bool ok = inflate_blocks(source, inflater, joined, bytes + X_HEADER_SIZE, why);
    libdeflate_free_decompressor(inflater);
    free(joined);
    free(source->bytes);
    source->bytes = bytes;
    source->size = size;
    return ok;
}
