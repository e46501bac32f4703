/* The subcommands: one file each, and one row each in the table in main.c. */
#pragma once
#include "commands/options.h"

typedef enum exit_status {
    EXIT_DONE = 0,
    EXIT_CHECK_FAILED = 1,
    EXIT_BAD_INPUT = 2
} exit_status;

/* A command fills in `why` where it returns EXIT_BAD_INPUT. Its caller prints that, and checks that
 * standard output was written. */
exit_status command_audit(const options *chosen, problem *why);
exit_status command_info(const options *chosen, problem *why);
exit_status command_play(const options *chosen, problem *why);
exit_status command_render(const options *chosen, problem *why);
exit_status command_settings(const options *chosen, problem *why);
exit_status command_trace(const options *chosen, problem *why);
