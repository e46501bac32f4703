#include "model/bytes.h"
#include "model/x/outline.h"
#include "model/x/token.h"

static bool is_bare(unsigned type) {
    /* 0 is the upper half of a string's terminator, which the format's reference makes 32 bits. */
    return type == 0 || (type >= X_TOKEN_OPEN && type <= X_TOKEN_LAST_MARK) ||
           type == X_TOKEN_TEMPLATE || (type >= X_TOKEN_FIRST_TYPE && type <= X_TOKEN_LAST_TYPE);
}

/* The size of each item after a token's count, or 0 where it has no count. */
static size_t item_size(const x_document *file, unsigned type) {
    if (type == X_TOKEN_NAME || type == X_TOKEN_STRING) return 1;
    if (type == X_TOKEN_INTEGERS) return sizeof(uint32_t);
    return type == X_TOKEN_FLOATS ? file->float_size : 0;
}

const char *x_token_at(const x_document *file, const char *at, x_token *token) {
    static const char cut[] = "a name or list runs past the end of the file";
    const char *end = file->bytes + file->size;
    if (end - at < 2) return cut;
    *token = (x_token){.type = little_16(at), .data = at + 2};
    uint64_t size = item_size(file, token->type);
    if (size) {
        if (end - token->data < 4) return cut;
        size *= little_32(token->data);
        token->data += 4;
    } else if (token->type == X_TOKEN_INTEGER || token->type == X_TOKEN_GUID) {
        size = token->type == X_TOKEN_GUID ? 16 : sizeof(uint32_t);
    } else if (!is_bare(token->type)) {
        return "this is not a token of the binary format";
    }
    if (size > (uint64_t)(end - token->data)) return cut;
    token->end = token->data + size;
    return NULL;
}

/* The names just before a brace. */
typedef struct header {
    const char *start;
    x_text words[2];
    int count;
} header;

static void add_word(header *pending, const char *at, x_text word) {
    if (pending->count == 0) pending->start = at;
    if (pending->count < 2) pending->words[pending->count++] = word;
}

static void take_token(x_document *file, header *pending, const char *at, x_token token) {
    if (token.type == X_TOKEN_NAME || token.type == X_TOKEN_TEMPLATE) {
        add_word(pending, at,
                 (x_text){token.data, strnlen(token.data, (size_t)(token.end - token.data))});
        return;
    }
    if (token.type == X_TOKEN_GUID) {
        x_object *object = &file->objects[file->open];
        if (at == object->values || object->kind == X_REFERENCE)
            object->guid = (x_text){token.data, (size_t)(token.end - token.data)};
        return;
    }
    if (token.type == X_TOKEN_OPEN) {
        x_kind kind = pending->count ? x_kind_named(pending->words[0]) : X_REFERENCE;
        x_begin_object(file, kind, pending->words[1], pending->count ? pending->start : at,
                       token.end);
    } else if (token.type == X_TOKEN_CLOSE) {
        x_object *object = &file->objects[file->open];
        if (object->kind == X_REFERENCE) object->name = pending->words[0];
        x_end_object(file, at);
    }
    *pending = (header){0};
}

static bool begins_name(const x_document *file, const char *at) {
    return at[0] == X_TOKEN_NAME && (at + 1 == file->bytes + file->size || at[1] == 0);
}

void x_outline_binary(x_document *file) {
    header pending = {0};
    const char *at = file->bytes + X_HEADER_SIZE;
    for (x_token token; at < file->bytes + file->size && !file->failed; at = token.end) {
        const char *fault = x_token_at(file, at, &token);
        if (fault) {
            bool junk_at_end = file->depth == 0 && pending.count == 0 && file->object_count > 1 &&
                               !begins_name(file, at);
            if (!junk_at_end) x_fail(file, at, "%s", fault);
            return;
        }
        take_token(file, &pending, at, token);
    }
    if (pending.count) x_fail_in_header(file, pending.start);
}
