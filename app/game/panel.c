#include "game/panel.h"

#include <string.h>

void panel_wrap(renderer *drawn_by, char *text, float width) {
    char *line = text, *last_space = NULL;
    for (char *end = text; *end;) {
        end += 1 + strcspn(end + 1, " ");
        char after = *end;
        *end = 0;
        if (last_space && render_measure(drawn_by, panel_text, line).width > width) {
            *last_space = '\n';
            line = last_space + 1;
        }
        *end = after;
        last_space = end;
    }
}
