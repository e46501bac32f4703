#include "game/settings/print.h"

#include "game/settings/values.h"

void print_setting_line(GString *out, const jib_setting *setting, const jib_camera_def *def) {
    g_autofree char *pair =
        g_strdup_printf("%s = %s", setting->name, setting_text(setting, def).text);
    g_string_append_printf(out, "%-25s ; %s", pair, setting->help);
    if (*setting->unit) g_string_append_printf(out, " (%s)", setting->unit);
}

static void print_settings(GString *out, const jib_camera_def *def, const jib_camera_def *base) {
    const char *group = "";
    FOR_EACH_SETTING(setting) {
        if (!jib_setting_applies(setting, def->rig) && !setting_differs(setting, def, base))
            continue;
        if (strcmp(group, jib_setting_group(setting)) != 0)
            g_string_append_printf(out, "\n; %s\n", jib_setting_group(setting));
        group = jib_setting_group(setting);
        print_setting_line(out, setting, def);
        g_string_append_c(out, '\n');
    }
}

void print_cameras_as_file(GString *out, const camera_set *cameras) {
    for (size_t i = 0; i < cameras->count; i++) {
        const camera_settings *one = &cameras->items[i];
        const jib_preset *preset = nearest_preset(&one->def);
        jib_camera_def base = preset->def();
        g_string_append(out, i ? "\n[camera" : "[camera");
        if (cameras->count > 1) g_string_append_printf(out, " %s", one->name);
        g_string_append_printf(out, "]\npreset = %s\n", preset->name);
        print_settings(out, &one->def, &base);
    }
}

static void print_float(GString *out, const char *digits) {
    g_string_append_printf(out, "%s%sf", digits, strpbrk(digits, ".e") ? "" : ".0");
}

static void print_c_value(GString *out, const jib_setting *setting, const jib_camera_def *def) {
    spelling value = setting_text(setting, def);
    if (setting->type == JIB_SETTING_SWITCH) {
        g_string_append(out, jib_setting_get(setting, def) != 0 ? "true" : "false");
    } else if (setting->type == JIB_SETTING_BITS) {
        g_string_append_printf(out, "%su", value.text);
    } else if (setting->type == JIB_SETTING_CHOICE) {
        g_autofree char *capitals = g_ascii_strup(value.text, -1);
        bool is_rig = setting->offset == offsetof(jib_camera_def, rig);
        g_string_append_printf(out, "JIB_%s_%s", is_rig ? "RIG" : "EASE", capitals);
    } else if (value.exact) {
        print_float(out, value.text);
        if (setting->type == JIB_SETTING_ANGLE) g_string_append(out, " * JIB_DEGREE");
    } else {
        jib_setting in_radians = *setting;
        in_radians.type = JIB_SETTING_NUMBER;
        g_snprintf(value.text, sizeof value.text, "%.9g", jib_setting_get(&in_radians, def));
        print_float(out, value.text);
    }
}

void print_cameras_as_c(GString *out, const camera_set *cameras) {
    for (size_t i = 0; i < cameras->count; i++) {
        const camera_settings *one = &cameras->items[i];
        const jib_preset *preset = nearest_preset(&one->def);
        jib_camera_def base = preset->def();
        g_autofree char *name =
            g_strcanon(g_strdup(one->name), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
        g_string_append_printf(
            out, "%sstatic jib_camera_def tuned_%s_def(void) {\n    jib_camera_def def = %s();\n",
            i ? "\n" : "", name, preset->function);
        FOR_EACH_SETTING(setting) {
            if (!setting_differs(setting, &one->def, &base)) continue;
            g_string_append_printf(out, "    def.%s = ", setting->field);
            print_c_value(out, setting, &one->def);
            g_string_append(out, ";\n");
        }
        g_string_append(out, "    return def;\n}\n");
    }
}
