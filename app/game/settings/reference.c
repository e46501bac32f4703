/* The settings table, written out. */
#include "game/settings/print.h"
#include "game/settings/values.h"

static bool starts_group(const jib_setting *setting) {
    return setting == settings_begin() ||
           strcmp(jib_setting_group(setting), jib_setting_group(setting - 1)) != 0;
}

void print_reference(GString *out) {
    jib_camera_def defaults = jib_third_person_def();
    g_string_append_printf(out, "%-20s %-8s %-28s %s\n", "SETTING", "DEFAULT", "RANGE", "MEANING");
    FOR_EACH_SETTING(setting) {
        if (starts_group(setting))
            g_string_append_printf(out, "\n%s\n", jib_setting_group(setting));
        g_autofree char *range =
            g_strdup_printf("%s %s", setting_range(setting).text, setting->unit);
        g_string_append_printf(out, "  %-18s %-8s %-28s %s\n", setting->name,
                               setting_text(setting, &defaults).text, range, setting->help);
    }
}

static void print_rigs(GString *out, const jib_setting *setting) {
    const char *const *names = jib_setting_find("rig", NULL)->choices;
    int users = 0;
    for (jib_rig_kind rig = 0; rig < JIB_RIG_COUNT; rig++)
        users += jib_setting_applies(setting, rig);
    bool most = users > JIB_RIG_COUNT / 2 + 1;
    const char *before = most ? " but " : "";
    if (most) g_string_append(out, "all");
    for (jib_rig_kind rig = 0; rig < JIB_RIG_COUNT; rig++) {
        if (jib_setting_applies(setting, rig) == most) continue;
        g_string_append_printf(out, "%s%s", before, names[rig]);
        before = ", ";
    }
}

static void print_presets(GString *out) {
    g_string_append(
        out,
        "\n## Presets\n\n| `preset` | In C | What differs from the defaults |\n|---|---|---|\n");
    size_t count;
    const jib_preset *presets = jib_presets(&count);
    jib_camera_def defaults = jib_third_person_def();
    for (size_t i = 0; i < count; i++) {
        jib_camera_def def = presets[i].def();
        g_string_append_printf(out, "| `%s` | `%s()` |", presets[i].name, presets[i].function);
        const char *comma = "";
        FOR_EACH_SETTING(setting) {
            if (!setting_differs(setting, &def, &defaults)) continue;
            g_string_append_printf(out, "%s `%s` %s", comma, setting->name,
                                   setting_text(setting, &def).text);
            comma = ",";
        }
        g_string_append(out, *comma ? " |\n" : " Nothing |\n");
    }
}

void print_reference_page(GString *out) {
    g_string_append(
        out, "# Settings\n\n"
             "<!-- Written by `jib settings --markdown > docs/settings.md`. -->\n\n"
             "These names work in a [settings file](file-formats.md#settings-files), with `--set`, "
             "in the\n"
             "[tuning panel](tuning.md) and with `jib_def_parse`. There angles are in degrees; the "
             "fields of\n"
             "`jib_camera_def` hold radians. Lengths are in metres whatever the game's units. A "
             "lag is a\n"
             "half-life, and 0 is rigid. The defaults are those of the `third-person` preset.\n");
    jib_camera_def defaults = jib_third_person_def();
    FOR_EACH_SETTING(setting) {
        if (starts_group(setting))
            g_string_append_printf(out,
                                   "\n## %s\n\n| Name | Meaning | Default | Range | Rigs | In C "
                                   "|\n|---|---|---|---|---|---|\n",
                                   jib_setting_group(setting));
        g_string_append_printf(out, "| `%s` | %s | %s%s%s | %s | ", setting->name, setting->help,
                               setting_text(setting, &defaults).text, *setting->unit ? " " : "",
                               setting->unit, setting_range(setting).text);
        print_rigs(out, setting);
        g_string_append_printf(out, " | `%s` |\n", setting->field);
    }
    print_presets(out);
}
