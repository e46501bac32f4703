#include "game/audit/report/replay.h"

#include "game/placement.h"
#include "game/settings/file.h"

#include <glib.h>
#include <string.h>

static void add_option(GString *command, const char *name, const char *value) {
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=.,/:";
    g_autofree char *quoted = g_shell_quote(value);
    g_string_append_printf(command, " --%s %s", name, value[strspn(value, plain)] ? quoted : value);
}

static void add_axis(GString *command, const char *name, jib_vec3 axis) {
    if (axis_is_given(axis))
        g_string_append_printf(command, " --%s %s%c", name, axis.x + axis.y + axis.z < 0 ? "-" : "",
                               'x' + (axis.y != 0) + 2 * (axis.z != 0));
}

static void add_scene(GString *command, const scene_options *chosen) {
    add_option(command, "level", chosen->level);
    if (chosen->level_scale > 0)
        g_string_append_printf(command, " --level-scale %.15g", chosen->level_scale);
    if (chosen->encoding) add_option(command, "encoding", chosen->encoding);
    add_axis(command, "level-up", chosen->level_up);
    if (chosen->hero) add_option(command, "hero", chosen->hero);
    add_axis(command, "hero-up", chosen->hero_up);
    add_axis(command, "hero-front", chosen->hero_front);
    if (chosen->camera_file) add_option(command, "camera", chosen->camera_file->name);
    if (chosen->section) add_option(command, "section", chosen->section);
    for (size_t i = 0; i < chosen->settings.count; i++)
        add_option(command, "set", chosen->settings.items[i]);
}

double replay_aspect(const place *one) {
    double aspect = one->excerpt.rows[one->row].value[TRACK_ASPECT];
    return isnan(aspect) ? 16.0 / 9 : aspect;
}

char *replay_command(const report *self, const place *one, replay_way way) {
    GString *command = g_string_new(way == REPLAY_PLAY ? "jib play" : "jib render");
    add_scene(command, self->chosen);
    add_option(command, "track", one->track_path);
    long width = CLAMP(lround(720 * replay_aspect(one)), 16, 8192);
    if (width != 1280) g_string_append_printf(command, " --size %ldx720", width);
    if (way == REPLAY_RENDER)
        g_string_append_printf(command, " --time %.6f --out place-%td.png",
                               track_elapsed(&one->excerpt, one->row),
                               one - self->places.items + 1);
    return g_string_free(command, FALSE);
}
