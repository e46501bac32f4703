/* What the parts of avoidance share. */
#pragma once
#include <jib/avoid.h>

#include "camera/avoid/room.h"

/* Metres a second, in the camera's own frame. Any faster reads as a jump. */
#define TOP_SPEED 14.8f

/* One update's working. Offsets are from the anchor. */
typedef struct step {
    jib_sensor *sensor;
    jib_probe probe;
    uint32_t sight_layers;
    float dt;
    jib_arm arm;
    jib_room room;
    jib_forecast ahead;
    jib_pos head;     /* What is kept in sight. On stairs, the arm starts a little off it. */
    jib_vec3 lifted;  /* How far the arm's start has moved from the anchor in this step. */
    jib_vec3 carried; /* Where the eye would be if it only went along with the player. */
    float stride;     /* How far from there it may go. */
} step;

/* The share of a gap that closes in `dt`: a rational stand-in for 1 - exp(-x), within 1.1%. */
static inline float closing(float dt, float time_constant) {
    float x = minf(dt / maxf(time_constant, 1e-6f), 1e6f);
    return 1 - 1 / (1 + x * (1 + x * (0.48f + 0.235f * x)));
}

static inline jib_vec3 on_arm(const step *s, float length) {
    return v3_scale(s->arm.direction, length);
}

/* Whether the eye is in the clear, and sees the head, at `length` along the arm. */
static inline bool is_free_at(const jib_avoid *avoid, const step *s, float length) {
    return length <= s->room.free && fabsf(avoid->lift) <= s->room.clearance;
}

/* Two empty balls that overlap have a free line between their centres. `to` is on the free arm. */
static inline bool balls_overlap(const jib_avoid *avoid, const step *s, jib_pos to) {
    jib_vec3 move = pos_sub(to, avoid->eye);
    float reach = (avoid->clearance + s->room.clearance) * 0.95f;
    return v3_dot(move, move) < reach * reach;
}

/* Narrows the shoulder offset where the eye has a wall on that side, so that a corridor costs no
 * distance. Returns the wanted arm. */
jib_vec3 jib_narrowed_arm(jib_avoid *avoid, const step *s, const jib_shot *shot);

/* Moves an eye that has something in its way toward `length` along the arm, or makes the shot a
 * cut. Returns how far along the arm it has ended. */
float jib_struggle(jib_avoid *avoid, step *s, jib_shot *shot, float length);
