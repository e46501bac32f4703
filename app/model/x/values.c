#include "model/x/values.h"

#include "model/x/token.h"
#include "support/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

static bool is_separator(char c) {
    return (unsigned char)c <= ' ' || c == ',' || c == ';';
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static const char *skip_separators(const char *at, const char *end) {
    while (at < end && is_separator(*at)) at++;
    return at;
}

x_values x_values_of(x_document *file, const x_object *object) {
    x_values values = {file, object->kind, object->values, object->values_end, object->values, 0};
    if (!x_spend(file, values.at, (size_t)(values.end - values.at))) values.end = values.at;
    if (file->binary) return values;
    values.at = skip_separators(values.at, values.end);
    if (*values.at == '<') { /* The object's GUID. */
        const char *close = memchr(values.at, '>', (size_t)(values.end - values.at));
        if (close) values.at = close + 1;
    }
    return values;
}

/* Ends the object, so that the loops of callers run out quickly. */
static uint32_t give_up(x_values *values) {
    values->at = values->list_end = values->end;
    return 0;
}

/* The next token that holds values, which the outline has already found to be whole. */
static bool peek_token(x_values *values, x_token *token) {
    for (; values->at < values->end; values->at = values->list_end = token->end) {
        if (x_token_at(values->file, values->at, token)) return false;
        bool list = token->type == X_TOKEN_INTEGER || token->type == X_TOKEN_INTEGERS ||
                    token->type == X_TOKEN_FLOATS;
        if (token->type == X_TOKEN_STRING || (list && token->end > token->data)) return true;
    }
    return false;
}

static bool enter_list(x_values *values) {
    x_token token;
    if (!peek_token(values, &token) || token.type == X_TOKEN_STRING) return false;
    values->at = token.data;
    values->list_end = token.end;
    values->list = token.type != X_TOKEN_FLOATS                ? X_INTEGERS
                   : values->file->float_size == sizeof(float) ? X_FLOATS
                                                               : X_DOUBLES;
    return true;
}

static inline bool has_number(x_values *values) {
    if (values->file->binary) return values->at < values->list_end || enter_list(values);
    values->at = skip_separators(values->at, values->end);
    return values->at < values->end && *values->at != '"';
}

bool x_has_number(x_values *values) {
    return has_number(values);
}

static inline double binary_number(x_values *values) {
    const char *at = values->at;
    values->at += values->list == X_DOUBLES ? sizeof(double) : sizeof(uint32_t);
    if (values->list == X_INTEGERS) return little_32(at);
    if (values->list == X_FLOATS) return float_from_bits(little_32(at));
    double value;
    uint64_t bits = little_64(at);
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Exponents, long digits, a C suffix, and the many spellings of "not a number". */
static double unusual_text_number(x_values *values) {
    const char *start = values->at;
    char *end;
    double value = strtod(start, &end);
    bool special = *end == '#' || isalpha((unsigned char)start[*start == '-' || *start == '+']);
    if (end > start && (*end == 'f' || *end == 'F')) end++;
    const char *word_end = start;
    while (word_end < values->end && !is_separator(*word_end)) word_end++;
    if (end == start || (!special && end != word_end)) {
        int shown = word_end - start < 24 ? (int)(word_end - start) : 24;
        x_fail(values->file, start, "%s has \"%.*s\" where a number belongs",
               x_kind_name(values->kind), shown, start);
        return give_up(values);
    }
    values->at = word_end;
    return special ? 0 : value;
}

/* Up to 15 digits and a power of ten are both exact as doubles, so their quotient is rounded
 * rightly (Clinger's fast path). strtod would take most of the time that a load takes. */
static inline double text_number(x_values *values) {
    static const double powers[] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    bool negative = *values->at == '-';
    const char *first = values->at + negative, *at = first;
    uint64_t digits = 0;
    for (; is_digit(*at); at++) digits = 10 * digits + (uint64_t)(*at - '0');
    const char *point = at;
    if (*at == '.')
        for (at++; is_digit(*at); at++) digits = 10 * digits + (uint64_t)(*at - '0');
    if (point == first || (size_t)(at - first) >= COUNT_OF(powers) || !is_separator(*at))
        return unusual_text_number(values);
    values->at = at;
    double value = (double)(int64_t)digits;
    if (at > point) value /= powers[at - point - 1];
    return negative ? -value : value;
}

static inline double number(x_values *values) {
    if (has_number(values))
        return values->file->binary ? binary_number(values) : text_number(values);
    x_fail(values->file, values->at, "%s has fewer numbers than it needs",
           x_kind_name(values->kind));
    return give_up(values);
}

float x_any_float(x_values *values) {
    double value = number(values);
    return isnan(value) ? 0 : (float)value;
}

uint32_t x_any_integer(x_values *values) {
    double value = number(values);
    if (value >= INT32_MIN && value <= UINT32_MAX) return (uint32_t)(int64_t)value;
    x_fail(values->file, values->at, "%s has %g where a 32-bit integer belongs",
           x_kind_name(values->kind), value);
    return give_up(values);
}

uint32_t x_refuse_count(x_values *values, size_t count, const char *things) {
    x_fail(values->file, values->at, "%s counts %zu %s, but is too short to hold them",
           x_kind_name(values->kind), count, things);
    return give_up(values);
}

uint32_t x_refuse_index(x_values *values, uint32_t index, size_t count, const char *thing) {
    x_fail(values->file, values->at, "%s uses %s %u, but there are only %zu",
           x_kind_name(values->kind), thing, index, count);
    return give_up(values);
}

static x_text binary_string(x_values *values) {
    x_token token;
    values->at = values->list_end;
    if (!peek_token(values, &token) || token.type != X_TOKEN_STRING) return (x_text){"", 0};
    values->at = values->list_end = token.end;
    return (x_text){token.data, strnlen(token.data, (size_t)(token.end - token.data))};
}

x_text x_string(x_values *values) {
    if (values->file->binary) return binary_string(values);
    const char *start = skip_separators(values->at, values->end);
    bool quoted = start < values->end && *start == '"';
    const char *end = start += quoted;
    while (end < values->end && *end != (quoted ? '"' : ';') && *end != '\r' && *end != '\n') end++;
    values->at = end < values->end ? end + 1 : end;
    while (end > start && end[-1] == ' ') end--;
    return (x_text){start, (size_t)(end - start)};
}

/* Direct3D's rows for row vectors lie in memory as columns for column vectors do. */
mat4s x_matrix(x_values *values) {
    mat4s matrix;
    for (int i = 0; i < 4; i++) x_floats(values, matrix.raw[i], 4);
    for (int i = 0; i < 4; i++) {
        matrix.raw[i][2] = -matrix.raw[i][2];
        matrix.raw[2][i] = -matrix.raw[2][i];
    }
    for (int i = 0; i < 4; i++) matrix.raw[i][3] = i == 3 ? 1 : 0; /* Some files have rubbish. */
    return matrix;
}
