#include "game/level/open.h"

#include "game/level/plausible.h"

bool level_open(level *self, start_point *start, const scene_options *chosen, level_use use,
                problem *why) {
    if (!level_load(self, chosen, use, why)) return false;
    bool playable = !start || level_find_start(self, start, why);
    if (level_seems_misplaced(self, why) && playable && chosen->advise)
        chosen->advise(why->message);
    return playable;
}
