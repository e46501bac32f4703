#include <jib/def.h>
#include <jib/world.h>

#include "camera/marker.h"

jib_camera_def jib_third_person_def(void) {
    return (jib_camera_def){
        .axes = jib_axes_opengl,
        .rig = JIB_RIG_ORBIT,
        .lens = {.fov = 60 * JIB_DEGREE, .near_plane = 0.1f, .far_plane = 2000},
        .look = {.mouse_sensitivity = 0.15f * JIB_DEGREE,
                 .stick_speed = 180 * JIB_DEGREE,
                 .pitch_min = -80 * JIB_DEGREE,
                 .pitch_max = 70 * JIB_DEGREE,
                 .start_pitch = -15 * JIB_DEGREE},
        .follow = {.height = 1.55f, .lag = 0.05f, .step_smoothing = 2.5f, .jump_height = 1.3f},
        .orbit = {.distance = 4,
                  .distance_min = 0.1f,
                  .distance_max = 10,
                  .zoom_step = 1.15f,
                  .zoom_speed = 8,
                  .zoom_lag = 0.07f},
        .collision = {.enabled = true,
                      .probe_limit = 0.16f,
                      .return_lag = 0.23f,
                      .fade_distance = 1.1f,
                      .eye_layers = JIB_LAYER_SOLID | JIB_LAYER_SEE_THROUGH,
                      .sight_layers = JIB_LAYER_SOLID},
        .change_lag = 0.12f,
        .marker = JIB_DEF_MARKER,
    };
}
