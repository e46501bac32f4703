/* Trades resolution for frame rate, where OpenGL runs on the CPU. */
#pragma once

typedef struct pacer {
    float resolution; /* The share of the screen's width and height to draw the world at. */
    int streak;       /* Frames in a row that were quick or, where negative, slow. */
} pacer;

pacer pacer_start(void);

/* Takes how long a frame took to draw. One slow frame changes nothing. */
void pacer_note(pacer *self, float seconds);
