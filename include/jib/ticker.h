/* For a game whose physics ticks at a fixed rate: the subject between its last two ticks. Update
 * the camera once for each drawn frame, with that frame's look input, and draw the subject here
 * too. */
#ifndef JIB_TICKER_H
#define JIB_TICKER_H

#include <jib/frame.h>

JIB_BEGIN_C

/* Plain data. Start it as all zeros. */
typedef struct jib_ticker {
    jib_subject before, latest;
    bool started;
    bool leapt; /* Since the last sample. */
} jib_ticker;

/* Call it after each tick. A subject that has `teleported`, or was absent, is never interpolated
 * to. */
JIB_API void jib_ticker_push(jib_ticker *ticker, const jib_subject *subject);

/* `alpha`, from 0 to 1, is the time since the last tick over a tick's length. Only the first sample
 * after a teleport has `teleported` set. Before any tick, the subject is absent. */
JIB_API jib_subject jib_ticker_sample(jib_ticker *ticker, float alpha);

/* Moves it with its world. */
JIB_API void jib_ticker_shift(jib_ticker *ticker, jib_pos offset);

JIB_END_C
#endif
