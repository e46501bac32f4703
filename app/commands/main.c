#include "commands/commands.h"
#include "game/scenes/scenes.h"
#include "support/memory.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <string.h>

typedef struct command {
    const char *name;
    const char *operand; /* What follows the name: NULL for nothing, in brackets if optional. */
    const char *summary;
    exit_status (*run)(const options *chosen, problem *why);
} command;

static const command commands[] = {
    {"play", "[MODEL]", "Play a scene in a window, or inspect a model", command_play},
    {"render", "[MODEL]", "Draw a scene to a file, with no display", command_render},
    {"info", "MODEL", "Show what a model holds", command_info},
    {"trace", "TRACK.csv", "Print the camera's pose for each row of a track", command_trace},
    {"audit", "LEVEL", "Find where the camera suffers in a level, and write a page", command_audit},
    {"settings", NULL, "List every camera setting, or print a scene's cameras as a file or as C",
     command_settings},
};

static void list_scenes(void) {
    const size_t on_a_line = 6;
    for (size_t i = 0; scene_kind_at(i); i++)
        printf("%s%s", !i ? "\nScenes: " : i % on_a_line ? ", " : ",\n", scene_kind_at(i)->name);
    puts(".");
}

static exit_status describe_program(void) {
    puts("usage: jib COMMAND [OPTIONS]\n\nTry, tune and check cameras on your own levels.\n");
    for (const command *c = commands; c < commands + COUNT_OF(commands); c++)
        printf("  %-8s %-10s %s\n", c->name, c->operand ? c->operand : "", c->summary);
    list_scenes();
    puts("\nFor example:\n"
         "    jib play --scene chase\n"
         "    jib play --level dungeon.glb --hero knight.fbx --set distance=6\n"
         "    jib audit dungeon.glb --out report");
    puts("\n`jib COMMAND --help` lists a command's options, and `jib --version` prints the "
         "version.");
    return EXIT_DONE;
}

static exit_status describe_command(const command *c) {
    printf("usage: jib %s %s%s[OPTIONS]\n\n%s.\n", c->name, c->operand ? c->operand : "",
           c->operand ? " " : "", c->summary);
    if (c->run != command_info && c->run != command_audit) list_scenes();
    putchar('\n');
    options_describe(c->name, stdout);
    return EXIT_DONE;
}

static bool check_operand(const command *c, const char *operand, problem *why) {
    if (c->operand && c->operand[0] != '[' && !operand)
        return problem_set(why, "`jib %s` needs %s", c->name, c->operand);
    if (!c->operand && operand) return problem_set(why, "unexpected argument '%s'", operand);
    return true;
}

static exit_status run_command(const command *c, int count, char **arguments, problem *why) {
    options chosen;
    exit_status status = EXIT_BAD_INPUT;
    if (options_parse(&chosen, count, arguments, why)) {
        if (chosen.help)
            status = describe_command(c);
        else if (check_operand(c, chosen.operand, why))
            status = c->run(&chosen, why);
    }
    options_free(&chosen);
    return status;
}

static exit_status run(int count, char **arguments, problem *why) {
    if (count < 1) {
        problem_set(why, "no command given; see `jib --help`");
        return EXIT_BAD_INPUT;
    }
    bool help = g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, arguments[0]);
    if (help && count == 1) return describe_program();
    const char *name = arguments[help];
    if (!strcmp(name, "--version")) {
        printf("jib %s\n", jib_version());
        return EXIT_DONE;
    }
    for (const command *c = commands; c < commands + COUNT_OF(commands); c++)
        if (!strcmp(name, c->name))
            return help ? describe_command(c) : run_command(c, count, arguments, why);
    problem_set(why, "unknown command '%s'; see `jib --help`", name);
    return EXIT_BAD_INPUT;
}

int main(int count, char **arguments) {
    signal(SIGXFSZ, SIG_IGN); /* A limit on file size is then reported as a full disk is. */
    problem why;
    exit_status status = run(count - 1, arguments + 1, &why);
    if (status != EXIT_BAD_INPUT && (fflush(stdout) || ferror(stdout))) {
        problem_set(&why, "standard output: %s", strerror(errno));
        status = EXIT_BAD_INPUT;
    }
    if (status == EXIT_BAD_INPUT) fprintf(stderr, "jib: %s\n", why.message);
    return (int)status;
}
