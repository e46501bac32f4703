/* How long an arm can be: now, and in the next moments. */
#pragma once
#include "camera/sensor.h"

/* Seconds that a forecast covers. Further ahead, the player has usually changed course. */
#define JIB_FORESIGHT 0.15f

/* The fewest sweeps with which the eye can be moved, and its sight checked. */
enum {
    JIB_LEAST_TRAVEL = 3
};

/* An arm, and how it is moving. */
typedef struct jib_arm {
    jib_pos anchor;
    jib_vec3 direction;
    float length; /* As wanted. */
    float in_use; /* How far out the eye is. */
    jib_vec3 velocity, spin;
} jib_arm;

typedef struct jib_room {
    float length;    /* To the first thing that the subject must be kept in front of. */
    float free;      /* To the first thing of any kind: so far, the eye is safe on the arm. */
    float clearance; /* The radius that it is safe with. */
    bool passing;    /* Something thin is crossing the arm, and will soon be gone. */
} jib_room;

/* Takes from 1 to 3 sweeps, and more only while the sensor has over `keep`. */
jib_room jib_room_now(jib_sensor *sensor, jib_probe probe, uint32_t sight_layers,
                      const jib_arm *arm, int keep);

typedef struct jib_forecast {
    float length; /* The least room that the arm will have. */
    float speed;  /* At which the eye must come in, to be there in time. */
} jib_forecast;

/* `room` is what the arm has now. Sweeps only while the sensor has over `keep`. */
jib_forecast jib_room_ahead(jib_sensor *sensor, jib_probe probe, const jib_arm *arm, float room,
                            int keep);
