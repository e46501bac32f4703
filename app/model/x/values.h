/* Reads an object's values in order, from text or binary. Separators carry no meaning, since few
 * exporters agree on them. A value that is missing or malformed fails the document, and is 0. */
#pragma once
#include "model/bytes.h"
#include "model/x/document.h"

typedef enum x_list {
    X_INTEGERS,
    X_FLOATS,
    X_DOUBLES
} x_list;

typedef struct x_values {
    x_document *file;
    x_kind kind;
    const char *at, *end;
    const char *list_end; /* In a binary file: of the list that `at` is in. */
    x_list list;
} x_values;

x_values x_values_of(x_document *file, const x_object *object);

/* Whether a number is next. */
bool x_has_number(x_values *values);

/* The readers below are inline for the next number of a binary list, which is most of such a file.
 * These do the rest for them. */
float x_any_float(x_values *values);
uint32_t x_any_integer(x_values *values);
uint32_t x_refuse_count(x_values *values, size_t count, const char *things);
uint32_t x_refuse_index(x_values *values, uint32_t index, size_t count, const char *thing);

/* Steps over the next `count` words, if they are all in a binary list of that kind. */
static inline bool x_take_words(x_values *values, x_list list, size_t count) {
    bool there = values->list == list && values->list_end - values->at >= (ptrdiff_t)(4 * count);
    if (there) values->at += 4 * count;
    return there;
}

static inline float x_float_at(const char *word) {
    float value = float_from_bits(little_32(word));
    return isnan(value) ? 0 : value;
}

/* What C libraries print for numbers that are not finite, such as 1.#QNAN, is read as 0. */
static inline void x_floats(x_values *values, float *to, size_t count) {
    const char *words = values->at;
    bool listed = x_take_words(values, X_FLOATS, count);
    for (size_t i = 0; i < count; i++)
        to[i] = listed ? x_float_at(words + 4 * i) : x_any_float(values);
}

static inline float x_float(x_values *values) {
    float value;
    x_floats(values, &value, 1);
    return value;
}

/* A negative one wraps, as it does in a DWORD. */
static inline uint32_t x_integer(x_values *values) {
    const char *word = values->at;
    return x_take_words(values, X_INTEGERS, 1) ? little_32(word) : x_any_integer(values);
}

/* A count of `things` of `numbers_each` numbers, which fails if the object has no room for them. */
static inline size_t x_count(x_values *values, size_t numbers_each, const char *things) {
    uint64_t count = x_integer(values), smallest_number = values->file->binary ? 4 : 2;
    bool fits = count * numbers_each * smallest_number <= (uint64_t)(values->end - values->at);
    return fits ? count : x_refuse_count(values, count, things);
}

/* An index of a `thing`, which fails unless it is below `count`. */
static inline uint32_t x_index_below(x_values *values, size_t count, const char *thing) {
    uint32_t index = x_integer(values);
    return index < count ? index : x_refuse_index(values, index, count, thing);
}

/* Empty where there is none. */
x_text x_string(x_values *values);

/* These two mirror Z, which takes Direct3D's left-handed space to the model's. */
static inline vec3s x_vector(x_values *values) {
    const char *words = values->at;
    if (x_take_words(values, X_FLOATS, 3))
        return (vec3s){{x_float_at(words), x_float_at(words + 4), -x_float_at(words + 8)}};
    float x = x_float(values), y = x_float(values), z = x_float(values);
    return (vec3s){{x, y, -z}};
}

mat4s x_matrix(x_values *values);
