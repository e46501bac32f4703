#include "game/settings/values.h"

#include <float.h>
#include <glib.h>
#include <math.h>
#include <stdio.h>

const jib_setting *settings_begin(void) {
    size_t count;
    return jib_settings(&count);
}

const jib_setting *settings_end(void) {
    size_t count;
    const jib_setting *table = jib_settings(&count);
    return table + count;
}

bool setting_is_real(const jib_setting *setting) {
    return setting->type == JIB_SETTING_NUMBER || setting->type == JIB_SETTING_ANGLE;
}

static size_t size_of(const jib_setting *setting) {
    return setting->type == JIB_SETTING_SWITCH ? sizeof(bool) : sizeof(uint32_t);
}

bool setting_differs(const jib_setting *setting, const jib_camera_def *a, const jib_camera_def *b) {
    return memcmp((const char *)a + setting->offset, (const char *)b + setting->offset,
                  size_of(setting)) != 0;
}

size_t settings_differing(const jib_camera_def *a, const jib_camera_def *b) {
    size_t count = 0;
    FOR_EACH_SETTING(setting) count += setting_differs(setting, a, b);
    return count;
}

void setting_copy(const jib_setting *setting, const jib_camera_def *from, jib_camera_def *to) {
    memcpy((char *)to + setting->offset, (const char *)from + setting->offset, size_of(setting));
}

void settings_carry_over(const jib_camera_def *before, const jib_camera_def *after,
                         jib_camera_def *def) {
    FOR_EACH_SETTING(setting)
    if (setting_differs(setting, before, after)) setting_copy(setting, after, def);
}

static spelling spell(const jib_setting *setting, const jib_camera_def *def, double value,
                      int digits) {
    spelling found;
    snprintf(found.text, sizeof found.text, "%.*g", digits, value);
    snprintf(found.text, sizeof found.text, "%.10g", strtod(found.text, NULL)); /* 60, not 6e+01. */
    jib_camera_def trial = *def;
    found.exact = jib_def_parse(&trial, setting->name, found.text, NULL) &&
                  !setting_differs(setting, &trial, def);
    return found;
}

/* The way from radians to degrees rounds, so the degrees that were set may be a float away. */
static spelling real_text(const jib_setting *setting, const jib_camera_def *def) {
    float value = (float)jib_setting_get(setting, def);
    const float near[] = {value, nextafterf(value, INFINITY), nextafterf(value, -INFINITY)};
    for (int digits = 1; digits <= FLT_DECIMAL_DIG; digits++) {
        for (size_t i = 0; i < G_N_ELEMENTS(near); i++) {
            spelling found = spell(setting, def, near[i], digits);
            if (found.exact) return found;
        }
    }
    return spell(setting, def, value, FLT_DECIMAL_DIG);
}

static const char *name_of(const jib_setting *setting, int value) {
    return setting->choices ? setting->choices[value] : value ? "on" : "off";
}

spelling setting_text(const jib_setting *setting, const jib_camera_def *def) {
    if (setting_is_real(setting)) return real_text(setting, def);
    spelling found = {.exact = true};
    double value = jib_setting_get(setting, def);
    if (setting->type == JIB_SETTING_BITS)
        snprintf(found.text, sizeof found.text, "%.0f", value);
    else
        g_strlcpy(found.text, name_of(setting, (int)value), sizeof found.text);
    return found;
}

spelling setting_range(const jib_setting *setting) {
    spelling range = {.exact = true};
    if (setting_is_real(setting) || setting->type == JIB_SETTING_BITS) {
        snprintf(range.text, sizeof range.text, "%.10g to %.10g", setting->min, setting->max);
        return range;
    }
    for (int i = 0; i <= (int)setting->max; i++) {
        g_strlcat(range.text, i ? ", " : "", sizeof range.text);
        g_strlcat(range.text, name_of(setting, i), sizeof range.text);
    }
    return range;
}

const jib_preset *nearest_preset(const jib_camera_def *def) {
    size_t count, fewest = SIZE_MAX;
    const jib_preset *presets = jib_presets(&count), *nearest = presets;
    for (size_t i = 0; i < count; i++) {
        jib_camera_def candidate = presets[i].def();
        size_t differing = settings_differing(def, &candidate);
        if (candidate.rig != def->rig || differing >= fewest) continue;
        fewest = differing;
        nearest = &presets[i];
    }
    return nearest;
}
