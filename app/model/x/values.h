/* Reads an object's values in order, from text or binary. Separators carry no meaning, since few
 * exporters agree on them. A value that is missing or malformed fails the document, and is 0. */
#pragma once
#include "model/x/document.h"

typedef struct x_values {
    x_document *file;
    x_kind kind;
    const char *at, *end;
    const char *list_end; /* In a binary file: of the list that `at` is in. */
    bool list_is_floats;
} x_values;

x_values x_values_of(x_document *file, const x_object *object);

/* Whether a number is next. */
bool x_has_number(x_values *values);

/* What C libraries print for numbers that are not finite, such as 1.#QNAN, is read as 0. */
void x_floats(x_values *values, float *to, size_t count);

/* A negative one wraps, as it does in a DWORD. */
uint32_t x_integer(x_values *values);

/* A count of `things` of `numbers_each` numbers, which fails if the object has no room for them. */
size_t x_count(x_values *values, size_t numbers_each, const char *things);

/* An index of a `thing`, which fails unless it is below `count`. */
uint32_t x_index_below(x_values *values, size_t count, const char *thing);

/* Empty where there is none. */
x_text x_string(x_values *values);

/* These two mirror Z, which takes Direct3D's left-handed space to the model's. */
vec3s x_vector(x_values *values);
mat4s x_matrix(x_values *values);
