#include "game/input/controls.h"

jib_frame controls_frame(const controls *input) {
    return (jib_frame){.look = input->look,
                       .turn = input->turn,
                       .roll = input->roll,
                       .zoom = input->zoom,
                       .step = input->step,
                       .drag = input->drag,
                       .look_rate = input->look_rate,
                       .roll_rate = input->roll_rate,
                       .zoom_rate = input->zoom_rate,
                       .move = {input->move.x, input->rise, input->move.y},
                       .cursor = input->cursor,
                       .grabbing = input->grabbing,
                       .aim = input->aim,
                       .lean = input->lean};
}

controls controls_in_frame(const jib_frame *frame) {
    return (controls){.move = {frame->move.x, frame->move.z},
                      .rise = frame->move.y,
                      .look = frame->look,
                      .look_rate = frame->look_rate,
                      .turn = frame->turn,
                      .roll = frame->roll,
                      .roll_rate = frame->roll_rate,
                      .zoom = frame->zoom,
                      .zoom_rate = frame->zoom_rate,
                      .step = frame->step,
                      .cursor = frame->cursor,
                      .drag = frame->drag,
                      .grabbing = frame->grabbing,
                      .aim = frame->aim,
                      .lean = frame->lean};
}
