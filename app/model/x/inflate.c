/* MSZIP. After the header comes the inflated file's size, then blocks. Each has its inflated size,
 * its stored size, "CK", and a deflate stream that may copy from the blocks before it. */
#include "model/bytes.h"
#include "model/x/outline.h"
#include "support/memory.h"

#include <stdlib.h>
#include <zlib.h>

enum {
    FIRST_BLOCK = X_HEADER_SIZE + 4,
    SIZES = 4,
    SIGNATURE = 2,
    WINDOW = 1 << MAX_WBITS,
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

static bool inflate_blocks(const model_source *source, z_stream *stream, Bytef *out, problem *why) {
    size_t at = FIRST_BLOCK, done = 0;
    for (block next; block_at(source, at, &next); at = next.end, done += next.inflated) {
        size_t history = done < WINDOW ? done : WINDOW;
        inflateReset(stream);
        if (next.inflated) inflateSetDictionary(stream, out + done - history, (uInt)history);
        stream->next_in = (Bytef *)source->bytes + at + SIZES + SIGNATURE;
        stream->avail_in = (uInt)(next.stored - SIGNATURE);
        stream->next_out = out + done;
        stream->avail_out = (uInt)next.inflated;
        int result = inflate(stream, Z_FINISH);

        /* Some writers flush each block instead of ending its stream. */
        bool whole = result == Z_STREAM_END || (result == Z_BUF_ERROR && stream->avail_in == 0);
        if (!whole || stream->avail_out)
            return problem_set(why, "byte %zu: a compressed block is corrupt: %s", at,
                               stream->msg ? stream->msg : "it is not the size that it states");
    }
    return true;
}

bool x_inflate(model_source *source, problem *why) {
    size_t size;
    z_stream stream = {0};
    if (!measure(source, &size, why)) return false;
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) return problem_set(why, "out of memory");
    char *bytes = memcpy(allocate(size + 1, 1), source->bytes, X_HEADER_SIZE);
    bool ok = inflate_blocks(source, &stream, (Bytef *)bytes + X_HEADER_SIZE, why);
    inflateEnd(&stream);
    free(source->bytes);
    source->bytes = bytes;
    source->size = size;
    return ok;
}
