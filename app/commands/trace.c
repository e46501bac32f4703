#include "commands/commands.h"

exit_status command_trace(const options *chosen, problem *why) {
    problem_set(why, "%s: tracks cannot be read yet", chosen->operand);
    return EXIT_BAD_INPUT;
}
