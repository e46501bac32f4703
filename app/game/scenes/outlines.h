/* Lines for the things in a scene that cannot be seen. */
#pragma once
#include "game/draw_list.h"

#include <jib/jib.h>

/* The edges of a volume that is a plain box, neither turned nor rounded. */
void outline_box(draw_list *list, const jib_volume *box, render_color color);

/* With a tick at every metre. */
void outline_rail(draw_list *list, const jib_rail *rail, render_color color);
