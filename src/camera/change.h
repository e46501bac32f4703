/* Eases in whatever jump a change of settings would make, so that no setting needs code for it. */
#pragma once
#include <jib/camera.h>

/* Before the rig's update: notes how far the settings changed since the last one move the shot. */
void jib_change_absorb(jib_camera *camera, const jib_frame *staged);

/* After it: holds `shot` back by what is left of that. */
void jib_change_update(jib_change_state *change, float half_life, float dt, jib_shot *shot);
