#include <jib/ticker.h>

#include "maths/rotation.h"

void jib_ticker_push(jib_ticker *ticker, const jib_subject *subject) {
    bool unrelated = !ticker->started || ticker->latest.absent || subject->teleported;
    ticker->before = unrelated ? *subject : ticker->latest;
    ticker->latest = *subject;
    ticker->leapt |= subject->teleported;
    ticker->started = true;
}

jib_subject jib_ticker_sample(jib_ticker *ticker, float alpha) {
    const jib_subject *a = &ticker->before, *b = &ticker->latest;
    float t = clampf(alpha, 0, 1);
    jib_subject subject = *b;
    subject.position = pos_lerp(a->position, b->position, t);
    subject.velocity = v3_lerp(a->velocity, b->velocity, t);
    subject.altitude = lerpf(a->altitude, b->altitude, t);
    /* Zero means "not given", which is nothing to interpolate from. */
    if (quat_dot(a->orientation, a->orientation) > 0 &&
        quat_dot(b->orientation, b->orientation) > 0)
        subject.orientation =
            quat_mul(quat_of_turn(v3_scale(
                         quat_as_turn(quat_mul(b->orientation, quat_inverse(a->orientation))), t)),
                     a->orientation);
    if (!v3_is_zero(a->up) && !v3_is_zero(b->up))
        subject.up = v3_unit_or(v3_lerp(a->up, b->up, t), b->up);
    /* Until it lands on the latest tick, it is still on its way down. */
    if (a->footing == JIB_FOOTING_AIR && t < 1) subject.footing = JIB_FOOTING_AIR;

    subject.absent |= !ticker->started;
    subject.teleported = ticker->leapt;
    ticker->leapt = false;
    return subject;
}

void jib_ticker_shift(jib_ticker *ticker, jib_pos offset) {
    ticker->before.position = pos_shift(ticker->before.position, offset);
    ticker->latest.position = pos_shift(ticker->latest.position, offset);
}
