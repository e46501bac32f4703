/* The table that describes every setting of a camera, for files, command lines and tuning panels.
 * Values here are as people write them: angles in degrees, unlike those in jib_camera_def. */
#ifndef JIB_SETTINGS_H
#define JIB_SETTINGS_H

#include <jib/def.h>

JIB_BEGIN_C

typedef enum jib_setting_type {
    JIB_SETTING_NUMBER, /* A float. */
    JIB_SETTING_ANGLE,  /* A float: radians in the def, degrees here. */
    JIB_SETTING_SWITCH, /* A bool: 0 or 1 here. */
    JIB_SETTING_BITS,   /* A uint32_t. */
    JIB_SETTING_CHOICE  /* An enum: an index into `choices` here. */
} jib_setting_type;

typedef struct jib_setting {
    const char *name;  /* As in files: "follow_lag". */
    const char *field; /* As in C: "follow.lag". */
    size_t offset;     /* Of that field in jib_camera_def. */
    jib_setting_type type;
    const char *unit; /* Such as "m" or "degrees"; may be empty. */
    double min, max;  /* Both are allowed. */
    const char *help;
    const char *const *choices; /* The names of 0 to max, for a choice; otherwise NULL. */
} jib_setting;

/* The whole table, which is static, and its length. */
JIB_API const jib_setting *jib_settings(size_t *count);

/* Finds a setting whatever the letter case, with '-' or ' ' for '_'. Where there is none, returns
 * NULL with an error that suggests the nearest name. */
JIB_API const jib_setting *jib_setting_find(const char *name, jib_error *error);

/* A heading to list it under, such as "Lens". The rows of a group are next to one another. */
JIB_API const char *jib_setting_group(const jib_setting *setting);

/* False where a camera with that rig ignores the setting, so that a panel can leave it out. */
JIB_API bool jib_setting_applies(const jib_setting *setting, jib_rig_kind rig);

JIB_API double jib_setting_get(const jib_setting *setting, const jib_camera_def *def);

/* Refuses a value out of range, and then leaves `def` as it was. */
JIB_API bool jib_setting_set(const jib_setting *setting, jib_camera_def *def, double value,
                             jib_error *error);

/* Sets one setting from text, such as ("fov", "75") or ("invert_y", "on"). Numbers have a decimal
 * point in every locale. ("preset", "chase") sets every setting from that preset, and keeps the
 * axes. On failure `def` is as it was. */
JIB_API bool jib_def_parse(jib_camera_def *def, const char *name, const char *value,
                           jib_error *error);

/* Checks the axes, every range, and the settings that bound one another. The error names the first
 * field at fault, its value and its range. */
JIB_API bool jib_def_check(const jib_camera_def *def, jib_error *error);

typedef struct jib_preset {
    const char *name;     /* "third-person" */
    const char *function; /* "jib_third_person_def" */
    jib_camera_def (*def)(void);
} jib_preset;

/* Every preset, in a static table, and its length. */
JIB_API const jib_preset *jib_presets(size_t *count);

/* Finds one as jib_setting_find does. Where there is none, the error lists them all. */
JIB_API const jib_preset *jib_preset_find(const char *name, jib_error *error);

JIB_END_C
#endif
