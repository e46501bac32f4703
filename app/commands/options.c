#include "commands/options.h"

#include "commands/option_values.h"
#include "game/level/level.h"
#include "game/placement.h"
#include "game/scenes/scenes.h"
#include "game/settings/shipped.h"
#include "support/memory.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct option_row {
    const char *name;
    const char *label; /* For its value in the help; NULL where it takes none. */
    const option_value *value;
    size_t offset;
    const char *commands; /* The names of those that take it; NULL for all. */
    const char *help;
} option_row;

#define FIELD(name) offsetof(options, name)

static const option_row rows[] = {
    {"out", "FILE", &value_text, FIELD(out), "render",
     "the .png picture, or the .gif or .mp4 video, to write (required)"},
    {"track", "TRACK.csv", &value_text, FIELD(track), "play render", "replay this track"},
    {"record", "TRACK.csv", &value_text, FIELD(record), "play", "write what is played as a track"},
    {"time", "SECONDS", &value_seconds, FIELD(time), "render",
     "a picture's moment, or a video's length (default: 3, or the track's end)"},
    {"size", "WxH", &value_size, FIELD(size), "play render", "in pixels (default: 1280x720)"},
    {"out", "DIR", &value_text, FIELD(out), "audit",
     "the folder for the page (default: jib-audit)"},
    {"track", "TRACK.csv", &value_text, FIELD(track), "audit", "judge this track in place of bots"},
    {"minutes", "M", &value_minutes, FIELD(minutes), "audit",
     "of play in all (default: 30, or up to 240 for a large floor)"},
    {"from", "X,Y,Z", &value_place, FIELD(from), "audit",
     "only the floor that can be walked to from there"},
    {"seed", "N", &value_seed, FIELD(seed), "audit", "for the bots (default: 1)"},
    {"no-pictures", NULL, &value_switch, FIELD(no_pictures), "audit",
     "leave out the pictures, which need OpenGL"},
    {"aspect", "RATIO", &value_aspect, FIELD(aspect), "trace audit",
     "width over height (default: the track's, or 16:9)"},
    {"json", NULL, &value_switch, FIELD(json), "info audit", "print JSON"},
    {"scene", "NAME", &value_text, FIELD(scene.name), "play render trace settings",
     "the scene and its camera (default: third-person)"},
    {"scene", "NAME", &value_text, FIELD(scene.name), "audit",
     "only third-person; --camera NAME gives it another scene's camera"},
    {"level", "FILE", &value_text, FIELD(scene.level), "play render trace audit",
     "the level's model, or " LEVEL_BUILT_IN " for the castle"},
    {"level-scale", "METRES", &value_scale, FIELD(scene.level_scale), "play render trace audit",
     "the length of one of the level's units (default: the file's, or 1)"},
    {"level-up", "AXIS", &value_axis, FIELD(scene.level_up), "play render trace audit",
     "the level's up: x, y, z, -x, -y or -z (default: the file's, or y)"},
    {"hero", "FILE", &value_text, FIELD(scene.hero), "play render trace audit",
     "the character's model"},
    {"hero-up", "AXIS", &value_axis, FIELD(scene.hero_up), "play render trace audit",
     "the character's up (default: the file's, or y)"},
    {"hero-front", "AXIS", &value_axis, FIELD(scene.hero_front), "play render trace audit",
     "the way that the character faces (default: the way it walks, or z)"},
    {"hero-height", "METRES", &value_scale, FIELD(scene.hero_height), "play render trace",
     "how tall the character is drawn (default: 1.8)"},
    {"hero-faces", "WHAT", &value_facing, FIELD(scene.hero_faces_camera), "play render trace",
     "movement, or camera to face where that looks (default: movement)"},
    {"hero-idle", "CLIP", &value_text, FIELD(scene.hero_idle), "play render trace",
     "the clip for standing (default: found by name)"},
    {"hero-walk", "CLIP", &value_text, FIELD(scene.hero_walk), "play render trace",
     "the clip for walking (default: found by name)"},
    {"hero-run", "CLIP", &value_text, FIELD(scene.hero_run), "play render trace",
     "the clip for running (default: found by name)"},
    {"hero-jump", "CLIP", &value_text, FIELD(scene.hero_jump), "play render trace",
     "the clip for jumping (default: found by name)"},
    {"encoding", "NAME", &value_encoding, FIELD(scene.encoding), "play render trace audit info",
     "the code page of names in old model files, such as CP932"},
    {"seat", "NODE", &value_text, FIELD(scene.seat), "play render trace",
     "the node or bone that the ride scene mounts (default: its back)"},
    {"camera", "FILE.ini", &value_text, FIELD(camera), "play render trace audit settings",
     "camera settings: a file, or the name of a preset"},
    {"section", "NAME", &value_text, FIELD(scene.section), "play render trace audit settings",
     "give the file's [camera NAME] to the scene's first camera"},
    {"set", "KEY=VALUE", &value_setting, FIELD(scene.settings), "play render trace audit settings",
     "change a setting after the file, or one camera's with NAME.KEY; repeatable"},
    {"c", NULL, &value_switch, FIELD(as_c), "settings", "print the cameras as C"},
    {"markdown", NULL, &value_switch, FIELD(markdown), "settings",
     "print the reference as Markdown"},
    {"outside", NULL, &value_switch, FIELD(outside), "play render",
     "look at the camera from outside"},
    {"wireframe", "on|off", &value_on_off, FIELD(scene.wireframe), "play render",
     "draw only edges (default: the scene's)"},
    {"lighting", "on|off", &value_on_off, FIELD(scene.lighting), "play render",
     "light and shadows (default: the scene's)"},
    {"culling", "on|off", &value_on_off, FIELD(scene.culling), "play render",
     "leave out back faces (default: the scene's)"},
    {"fog", "on|off", &value_on_off, FIELD(scene.fog), "play render",
     "fog that ends at the far plane (default: the scene's)"},
    {"help", NULL, &value_switch, FIELD(help), NULL, "show this help"},
};

/* What getopt_long returns. */
enum {
    OPERAND = 1,
    FIRST_ROW = 256
};

static bool applies(const option_row *row, const char *command_name) {
    return !row->commands || strstr(row->commands, command_name);
}

static bool take_option(options *chosen, const option_row *row, const char *command_name,
                        problem *why) {
    for (const option_row *other = rows; other < rows + COUNT_OF(rows); other++)
        if (!strcmp(other->name, row->name) && applies(other, command_name)) row = other;
    if (!applies(row, command_name))
        return problem_set(why, "--%s does not apply to `jib %s`", row->name, command_name);
    return row->value->parse(optarg, (char *)chosen + row->offset) ||
           problem_set(why, "--%s must be %s, not '%s'", row->name, row->value->expected, optarg);
}

static bool take_operand(options *chosen, const char *text, problem *why) {
    if (chosen->operand) return problem_set(why, "unexpected argument '%s'", text);
    chosen->operand = text;
    return true;
}

static bool refuse(const char *argument, const char *command_name, problem *why) {
    if (optopt < FIRST_ROW)
        return problem_set(why, "unknown option '%s'; see `jib %s --help`", argument, command_name);
    const option_row *row = &rows[optopt - FIRST_ROW];
    if (!row->label) return problem_set(why, "--%s takes no value", row->name);
    return problem_set(why, "--%s needs a value: %s", row->name, row->label);
}

static bool check_level(const scene_options *wanted, problem *why) {
    bool adjusted = wanted->level_scale > 0 || axis_is_given(wanted->level_up);
    return !adjusted || (wanted->level && strcmp(wanted->level, LEVEL_BUILT_IN) != 0) ||
           problem_set(why, "--level-scale and --level-up need --level FILE");
}

/* A mistyped name is reported even by a command or scene that would not load it. */
static bool check_hero(const char *path, problem *why) {
    return !path || !access(path, R_OK) || problem_set(why, "%s: %s", path, strerror(errno));
}

static bool load_camera_file(options *chosen, problem *why) {
    if (!chosen->camera)
        return !chosen->scene.section || problem_set(why, "--section needs --camera FILE.ini");
    chosen->scene.camera_file = &chosen->camera_file;
    return settings_file_find(&chosen->camera_file, chosen->camera, why);
}

/* A model after `play` or `render` is the level, and is inspected unless a scene is named. */
static bool take_model(scene_options *wanted, const char *path, problem *why) {
    if (wanted->level)
        return problem_set(why, "unexpected argument '%s': --level gives the model", path);
    if (access(path, F_OK) && scene_kind_named(path, why))
        return problem_set(why, "%s: there is no such file; for the scene, give --scene %s", path,
                           path);
    wanted->level = path;
    if (!wanted->name) wanted->name = "inspect";
    return true;
}

static void print_advice(const char *message) {
    fprintf(stderr, "jib: %s\n", message);
}

bool options_parse(options *chosen, int count, char **arguments, problem *why) {
    *chosen = (options){
        .time = -1, .seed = -1, .from.x = NAN, .size = {1280, 720}, .scene.advise = print_advice};
    struct option known[COUNT_OF(rows) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        known[i] = (struct option){rows[i].name, rows[i].label ? required_argument : no_argument,
                                   NULL, FIRST_ROW + (int)i};

    optind = 0; /* Makes getopt_long start afresh. */
    for (int at = 1, found; (found = getopt_long(count, arguments, "-:h", known, NULL)) != -1;
         at = optind) {
        bool taken;
        if (found >= FIRST_ROW)
            taken = take_option(chosen, &rows[found - FIRST_ROW], arguments[0], why);
        else if (found == OPERAND)
            taken = take_operand(chosen, optarg, why);
        else if (found == 'h')
            taken = chosen->help = true;
        else
            taken = refuse(arguments[at], arguments[0], why);
        if (!taken) return false;
    }
    for (int i = optind; i < count; i++) /* Those after "--". */
        if (!take_operand(chosen, arguments[i], why)) return false;
    if (!strcmp(arguments[0], "audit")) {
        if (chosen->scene.level && !take_operand(chosen, chosen->scene.level, why)) return false;
        chosen->scene.level = chosen->operand;
    }
    bool shows = !strcmp(arguments[0], "play") || !strcmp(arguments[0], "render");
    if (shows && chosen->operand && !take_model(&chosen->scene, chosen->operand, why)) return false;
    return check_level(&chosen->scene, why) && check_hero(chosen->scene.hero, why) &&
           load_camera_file(chosen, why);
}

void options_free(options *chosen) {
    free(chosen->scene.settings.items);
    settings_file_free(&chosen->camera_file);
}

void options_describe(const char *command_name, FILE *to) {
    for (const option_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (!applies(row, command_name)) continue;
        fprintf(to, "  --%s %-*s %s\n", row->name, 20 - (int)strlen(row->name),
                row->label ? row->label : "", row->help);
    }
}
