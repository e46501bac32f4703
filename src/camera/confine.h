#pragma once
#include <jib/shot.h>
#include <jib/volume.h>

/* Moves the shot as little as puts its eye, or a panning shot's pivot, in `bounds`, which is in the
 * game's axes. With `aim`, an eye on an arm turns to keep its pivot in the picture. */
void jib_confine(const jib_volume *bounds, const jib_space *space, bool aim, jib_shot *shot);
