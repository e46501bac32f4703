#include "program/run.h"

#include "program/scratch.h"
#include "support/check.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *fresh_file(void) {
    static int count;
    char name[32];
    snprintf(name, sizeof name, "output/%d", count++);
    return scratch_text(name, "");
}

process process_start(const char *const *arguments, const char *out_path) {
    process started = {.out_path = out_path ? out_path : fresh_file(), .err_path = fresh_file()};
    started.id = fork();
    assert_true(started.id >= 0);
    if (started.id) return started;

    prctl(PR_SET_PDEATHSIG, SIGTERM);
    /* Under nohup, or behind a script's &, these would be ignored, and tests send them. */
    signal(SIGHUP, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    dup2(open(started.out_path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600), STDOUT_FILENO);
    dup2(open(started.err_path, O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    execvp(arguments[0], (char *const *)arguments);
    perror(arguments[0]);
    _exit(127);
}

outcome process_finish(process started) {
    int status;
    assert_int_equal(waitpid(started.id, &status, 0), started.id);
    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     scratch_read(started.out_path, NULL), scratch_read(started.err_path, NULL)};
}

static void check_status(outcome result, int expected, const char *file, int line) {
    if (result.status != expected) print_error("%s", result.err);
    check_range(result.status, expected, expected, "the exit status", file, line);
}

void check_done(outcome result, const char *file, int line) {
    check_status(result, 0, file, line);
}

void check_refused(outcome result, const char *const *parts, const char *file, int line) {
    check_status(result, 2, file, line);
    for (; *parts; parts++) check_contains(result.err, *parts, file, line);
    int lines = 0;
    for (const char *c = result.err; *c; c++) lines += *c == '\n';
    check_range(lines, 1, 1, "the number of lines on standard error", file, line);
}
