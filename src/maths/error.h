#pragma once
#include <jib/base.h>

#include <stdio.h>

#if defined(__MINGW_PRINTF_FORMAT) /* There, plain `printf` means a dialect with no %zu. */
#define JIB_PRINTF(pattern, first) __attribute__((format(__MINGW_PRINTF_FORMAT, pattern, first)))
#elif defined(__GNUC__)
#define JIB_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define JIB_PRINTF(pattern, first)
#endif

/* Fills in `error`, which may be NULL, and returns false. */
bool jib_fail(jib_error *error, const char *format, ...) JIB_PRINTF(2, 3);
