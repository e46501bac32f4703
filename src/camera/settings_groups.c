/* Where each setting is listed, and which rigs read it. Both follow from its place in the def. */
#include <jib/settings.h>

#include <string.h>

enum {
    ORBIT = 1 << JIB_RIG_ORBIT,
    FLY = 1 << JIB_RIG_FLY,
    WATCH = 1 << JIB_RIG_WATCH,
    MOUNT = 1 << JIB_RIG_MOUNT,
    PAN = 1 << JIB_RIG_PAN,
    GROUP = 1 << JIB_RIG_GROUP,
    RAIL = 1 << JIB_RIG_RAIL,
    ALL = (1 << JIB_RIG_COUNT) - 1
};

/* A setting belongs to the first row that its field starts with. */
static const struct part {
    const char *field, *group;
    unsigned rigs;
} parts[] = {
    {"lens.orthographic", "Lens", ORBIT | PAN | GROUP},
    {"lens.dolly_zoom", "Lens", ORBIT | WATCH | RAIL},
    {"lens.", "Lens", ALL},
    {"look.pitch_", "Look", ALL},
    {"look.start_pitch", "Look", ALL},
    {"look.", "Look", ALL & ~(WATCH | RAIL)},
    {"horizon.", "Horizon", ALL},
    {"follow.height", "Follow", ALL & ~PAN},
    {"follow.shoulder", "Follow", ORBIT | MOUNT},
    {"follow.", "Follow", ALL & ~(FLY | PAN)},
    {"composition.", "Composition", ORBIT | WATCH | RAIL},
    {"zoom.distance_", "Zoom", ORBIT | PAN | GROUP},
    {"zoom.distance", "Zoom", ALL & ~MOUNT},
    {"zoom.", "Zoom", ORBIT | PAN | GROUP},
    {"orbit.", "Orbit", ORBIT},
    {"fly.six_axes", "Fly", FLY},
    {"fly.roll_speed", "Fly", FLY},
    {"fly.", "Fly", FLY | WATCH},
    {"mount.", "Mount", MOUNT},
    {"pan.", "Pan", PAN},
    {"group.fill", "Framing", GROUP | PAN},
    {"group.", "Framing", GROUP},
    {"rail.", "Rail", RAIL},
    {"collision.", "Collision", ALL},
    {"effects.", "Effects", ALL},
    {"", "General", ALL},
};

static const struct part *part_of(const jib_setting *setting) {
    const struct part *part = parts;
    while (strncmp(setting->field, part->field, strlen(part->field)) != 0) part++;
    return part;
}

const char *jib_setting_group(const jib_setting *setting) {
    return part_of(setting)->group;
}

bool jib_setting_applies(const jib_setting *setting, jib_rig_kind rig) {
    return (unsigned)rig < JIB_RIG_COUNT && part_of(setting)->rigs >> rig & 1;
}
