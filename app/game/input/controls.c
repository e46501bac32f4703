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
