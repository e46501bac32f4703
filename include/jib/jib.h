/* Jib: the camera system for games in C. This is the one header that a game needs; camera.h is the
 * place to start reading. */
#ifndef JIB_H
#define JIB_H

#include <jib/batch.h>
#include <jib/camera.h>
#include <jib/diagnose.h>
#include <jib/director.h>
#include <jib/frustum.h>
#include <jib/mesh.h>
#include <jib/object.h>
#include <jib/override.h>
#include <jib/placed.h>
#include <jib/screen.h>
#include <jib/settings.h>
#include <jib/sight.h>
#include <jib/steering.h>
#include <jib/ticker.h>
#include <jib/transform.h>
#include <jib/transform2d.h>
#include <jib/vector.h>

#endif
