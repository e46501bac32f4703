/* Settings' values: comparing, copying and spelling them, all without rounding. */
#pragma once
#include <jib/settings.h>

/* Runs the statement that follows with `each` pointing to every row of the table in turn. */
#define FOR_EACH_SETTING(each)                                                                     \
    for (const jib_setting *(each) = settings_begin(); (each) < settings_end(); (each)++)

const jib_setting *settings_begin(void);
const jib_setting *settings_end(void);

bool setting_is_real(const jib_setting *setting);
bool setting_differs(const jib_setting *setting, const jib_camera_def *a, const jib_camera_def *b);
size_t settings_differing(const jib_camera_def *a, const jib_camera_def *b);

/* The one from which the fewest settings differ. */
const jib_preset *nearest_preset(const jib_camera_def *def);

void setting_copy(const jib_setting *setting, const jib_camera_def *from, jib_camera_def *to);
/* Makes in `def` the changes that lead from `before` to `after`, and leaves the rest. */
void settings_carry_over(const jib_camera_def *before, const jib_camera_def *after,
                         jib_camera_def *def);

typedef struct spelling {
    char text[96];
    bool exact; /* It reads back as the same bits. Only an angle that was set in radians may not. */
} spelling;

/* The shortest spelling for a file. */
spelling setting_text(const jib_setting *setting, const jib_camera_def *def);
/* Such as "1 to 170", or "off, on". */
spelling setting_range(const jib_setting *setting);
