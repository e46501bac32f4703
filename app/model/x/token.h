/* The tokens of a binary .x file: a 16-bit type, then for some a count and data. */
#pragma once
#include "model/x/document.h"

enum {
    X_TOKEN_NAME = 1,
    X_TOKEN_STRING = 2,
    X_TOKEN_INTEGER = 3,
    X_TOKEN_GUID = 5,
    X_TOKEN_INTEGERS = 6,
    X_TOKEN_FLOATS = 7,
    X_TOKEN_OPEN = 10,
    X_TOKEN_CLOSE = 11,
    X_TOKEN_LAST_MARK = 20, /* Brackets, commas and the like. */
    X_TOKEN_TEMPLATE = 31,
    X_TOKEN_FIRST_TYPE = 40, /* WORD, FLOAT and the like, in a template. */
    X_TOKEN_LAST_TYPE = 53
};

typedef struct x_token {
    unsigned type;
    const char *data, *end;
} x_token;

/* Reads the token at `at`. Returns NULL, or what is wrong with it. */
const char *x_token_at(const x_document *file, const char *at, x_token *token);
