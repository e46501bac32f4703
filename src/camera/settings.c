/* Reading, writing and checking a def through the settings table. */
#include <jib/settings.h>

#include "camera/marker.h"
#include "maths/error.h"

#include <math.h>
#include <string.h>

_Static_assert(sizeof(jib_rig_kind) == sizeof(uint32_t) && sizeof(jib_easing) == sizeof(uint32_t),
               "choices are read as 32 bits");

double jib_setting_get(const jib_setting *setting, const jib_camera_def *def) {
    const char *field = (const char *)def + setting->offset;
    if (setting->type == JIB_SETTING_SWITCH) return *field != 0;
    if (setting->type == JIB_SETTING_BITS || setting->type == JIB_SETTING_CHOICE) {
        uint32_t whole;
        memcpy(&whole, field, sizeof whole);
        return whole;
    }
    float number;
    memcpy(&number, field, sizeof number);
    return setting->type == JIB_SETTING_ANGLE ? number / JIB_DEGREE : number;
}

static bool is_real(const jib_setting *setting) {
    return setting->type == JIB_SETTING_NUMBER || setting->type == JIB_SETTING_ANGLE;
}

static bool check_value(const jib_setting *setting, double value, jib_error *error) {
    /* A limit itself must still pass once it has been through a float and through radians. */
    double slack = is_real(setting) ? 1e-6 : 0;
    const char *space = *setting->unit ? " " : "";
    if (!(value >= setting->min - fabs(setting->min) * slack &&
          value <= setting->max + fabs(setting->max) * slack))
        return jib_fail(error, "%s is %.7g%s%s, but must be from %.10g to %.10g", setting->name,
                        value, space, setting->unit, setting->min, setting->max);
    if (!is_real(setting) && value != floor(value))
        return jib_fail(error, "%s is %g, but must be a whole number", setting->name, value);
    return true;
}

bool jib_setting_set(const jib_setting *setting, jib_camera_def *def, double value,
                     jib_error *error) {
    if (!check_value(setting, value, error)) return false;
    char *field = (char *)def + setting->offset;
    if (is_real(setting)) {
        float number = (float)fmin(fmax(value, setting->min), setting->max);
        if (setting->type == JIB_SETTING_ANGLE) number *= JIB_DEGREE;
        memcpy(field, &number, sizeof number);
    } else if (setting->type == JIB_SETTING_SWITCH) {
        bool on = value != 0;
        memcpy(field, &on, sizeof on);
    } else {
        uint32_t whole = (uint32_t)value;
        memcpy(field, &whole, sizeof whole);
    }
    return true;
}

/* Settings that bound one another. */
static const struct {
    const char *low, *high;
    bool may_be_equal;
} pairs[] = {
    {"near", "far", false},
    {"pitch_min", "pitch_max", true},
    {"distance_min", "distance_max", true},
};

bool jib_def_check(const jib_camera_def *def, jib_error *error) {
    if (def->marker != JIB_DEF_MARKER)
        return jib_fail(error, "the def must start from a preset, such as jib_third_person_def()");
    if (!jib_axes_check(&def->axes, error)) return false;

    size_t count;
    const jib_setting *table = jib_settings(&count);
    for (size_t i = 0; i < count; i++)
        if (!check_value(&table[i], jib_setting_get(&table[i], def), error)) return false;

    for (size_t i = 0; i < sizeof pairs / sizeof pairs[0]; i++) {
        double low = jib_setting_get(jib_setting_find(pairs[i].low, NULL), def);
        double high = jib_setting_get(jib_setting_find(pairs[i].high, NULL), def);
        if (low > high || (low == high && !pairs[i].may_be_equal))
            return jib_fail(error, "%s is %g, but must be %s %s, which is %g", pairs[i].low, low,
                            pairs[i].may_be_equal ? "at most" : "less than", pairs[i].high, high);
    }
    return true;
}
