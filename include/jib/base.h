/* The plain types that every other header uses. */
#ifndef JIB_BASE_H
#define JIB_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(JIB_EXPORTS)
#define JIB_API __declspec(dllexport)
#elif defined(_WIN32) && defined(JIB_SHARED)
#define JIB_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define JIB_API __attribute__((visibility("default")))
#else
#define JIB_API
#endif

#ifdef __cplusplus
#define JIB_BEGIN_C extern "C" {
#define JIB_END_C }
#else
#define JIB_BEGIN_C
#define JIB_END_C
#endif

JIB_BEGIN_C

#define JIB_PI 3.14159265358979323846f
#define JIB_DEGREE (JIB_PI / 180) /* Radians in a degree: write 60 * JIB_DEGREE. */

typedef struct jib_vec2 {
    float x, y;
} jib_vec2;

/* A direction, an offset or a velocity. */
typedef struct jib_vec3 {
    float x, y, z;
} jib_vec3;

/* A place in the world. Doubles keep a millimetre a million kilometres from the origin. */
typedef struct jib_pos {
    double x, y, z;
} jib_pos;

/* A rotation, as a unit quaternion. None is {0, 0, 0, 1}. */
typedef struct jib_quat {
    float x, y, z, w;
} jib_quat;

/* Translation is in m[12], m[13] and m[14]. That is the layout of both OpenGL's column vectors and
 * Direct3D's row vectors, so `m` goes unchanged to glUniformMatrix4fv and to SetTransform. */
typedef struct jib_mat4 {
    float m[16];
} jib_mat4;

/* Why a call failed, as one line for a person. A function that takes one accepts NULL, and writes
 * to it only when it fails. */
typedef struct jib_error {
    char message[256];
} jib_error;

/* Where the library gets memory. All zeros means malloc and free. */
typedef struct jib_allocator {
    /* Returns `size` bytes, aligned as malloc would, or NULL. */
    void *(*allocate)(void *context, size_t size);
    /* Takes back a block, with the size that it was asked for. Never gets NULL. */
    void (*release)(void *context, void *block, size_t size);
    void *context;
} jib_allocator;

/* The library's version, such as "1.2.3". The string is static. */
JIB_API const char *jib_version(void);

JIB_END_C
#endif
