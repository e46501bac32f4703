/* Runs programs as a user would, with no shell. */
#pragma once
#include <sys/types.h>

typedef struct process {
    pid_t id;
    const char *out_path, *err_path;
} process;

/* The texts last until the test program exits. */
typedef struct outcome {
    int status; /* The exit status, or 128 plus the signal that ended it. */
    const char *out, *err;
} outcome;

/* `arguments` ends with NULL, and the first is looked up in PATH. Standard output goes to
 * `out_path`, or to a scratch file where that is NULL. The process cannot outlive the test. */
process process_start(const char *const *arguments, const char *out_path);
outcome process_finish(process started);

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define run_program(...) process_finish(process_start(ARGUMENTS(__VA_ARGS__), NULL))
#define run_jib(...) run_program(JIB_PROGRAM, __VA_ARGS__)

void check_done(outcome result, const char *file, int line);
void check_refused(outcome result, const char *const *parts, const char *file, int line);

/* Exit status 0. */
#define assert_done(result) check_done(result, __FILE__, __LINE__)

/* Exit status 2, and one line on standard error that holds each of the given texts. */
#define assert_refused(result, ...)                                                                \
    check_refused(result, ARGUMENTS(__VA_ARGS__), __FILE__, __LINE__)
