#include <jib/easing.h>
#include <jib/override.h>

#include "maths/vector.h"

bool jib_def_override(jib_camera_def *def, const jib_override *overrides, size_t count,
                      jib_pos position, jib_error *error) {
    jib_camera_def result = *def;
    for (size_t i = 0; i < count; i++) {
        const jib_override *o = &overrides[i];
        const jib_setting *setting = jib_setting_find(o->setting, error);
        if (!setting) return false;
        double usual = jib_setting_get(setting, &result);
        jib_camera_def overridden = result;
        if (!jib_setting_set(setting, &overridden, o->value, error)) return false;

        float outside = v3_length(pos_sub(jib_volume_nearest(&o->volume, position), position));
        bool fades = setting->type == JIB_SETTING_NUMBER || setting->type == JIB_SETTING_ANGLE;
        if (outside == 0)
            result = overridden;
        else if (fades && outside < o->fade)
            jib_setting_set(
                setting, &result,
                o->value + (usual - o->value) * jib_ease(JIB_EASE_BOTH, outside / o->fade), NULL);
    }
    if (!jib_def_check(&result, error)) return false;
    *def = result;
    return true;
}
