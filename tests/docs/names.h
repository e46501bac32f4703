/* What the docs' fragments may use without declaring it. A fragment's own names hide these. */
#pragma once
#include <jib/jib.h>

#include <stdio.h>

extern jib_camera camera;
extern jib_camera_def def;
extern jib_error error;
void die(const char *message);
extern jib_frame frame;
extern jib_view shot;
extern jib_mat4 world, view, projection;
extern jib_vec3 scale, angles, position, eye, target, up, lift_velocity;
extern float angle, width, height, dt, wheel;
extern jib_vec2 mouse;
extern jib_mesh *level, *door;
extern jib_pos hinge, hero;
extern jib_quat swing;
extern jib_box box;
extern jib_frustum frustum;
extern size_t count;
extern bool on_lift, *seen;
extern struct thing { jib_box box; } * things;

#ifdef VULKAN_H_
extern VkCommandBuffer commands;
extern VkPipelineLayout layout;
#endif
