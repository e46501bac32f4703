#include "support/crash.h"

#include "support/memory.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
static struct sigaction usual[COUNT_OF(crashes)];
static stack_t usual_stack;
static char last_line[sizeof(problem) + sizeof "jib: \n"];
static size_t last_line_length;

static void report(int signal_number) {
    (void)signal_number;
    __attribute__((unused)) ssize_t written = write(STDERR_FILENO, last_line, last_line_length);
    _exit(2);
}

void crash_guard_begin(const problem *message) {
    static char stack[1 << 16]; /* The crash may be that the usual one has overflowed. */
    last_line_length = (size_t)snprintf(last_line, sizeof last_line, "jib: %s\n", message->message);
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, &usual_stack);
    struct sigaction action = {.sa_handler = report, .sa_flags = SA_ONSTACK};
    for (size_t i = 0; i < COUNT_OF(crashes); i++) sigaction(crashes[i], &action, &usual[i]);
}

void crash_guard_end(void) {
    for (size_t i = 0; i < COUNT_OF(crashes); i++) sigaction(crashes[i], &usual[i], NULL);
    sigaltstack(&usual_stack, NULL);
}
