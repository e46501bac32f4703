#pragma once
#include <jib/camera.h>

/* Moves the shot as little as puts its eye, or a panning shot's pivot, in the camera's bounds. With
 * aim_when_confined, an eye on an arm turns to keep its pivot in the picture. */
void jib_confine(jib_camera *camera, float dt, jib_shot *shot);
