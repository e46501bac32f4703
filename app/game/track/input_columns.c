#include "game/track/input_columns.h"

#include "game/space.h"
#include "support/memory.h"

#include <math.h>

typedef enum cell_kind {
    AMOUNT,
    ANGLE,
    SWITCH,
    COMMON_ACTIONS, /* A double cannot hold 64 bits, so the actions take two cells. */
    SCENE_ACTIONS
} cell_kind;

#define FIELD(name) offsetof(controls, name)

static const struct {
    const char *name;
    size_t offset;
    cell_kind kind;
    double limit;
} columns[] = {
    {"input_right", FIELD(move.x), AMOUNT, 1},
    {"input_up", FIELD(rise), AMOUNT, 1},
    {"input_forward", FIELD(move.y), AMOUNT, 1},
    {"input_look_x", FIELD(look.x), AMOUNT, 1e9},
    {"input_look_y", FIELD(look.y), AMOUNT, 1e9},
    {"input_look_rate_x", FIELD(look_rate.x), AMOUNT, 1},
    {"input_look_rate_y", FIELD(look_rate.y), AMOUNT, 1},
    {"input_yaw", FIELD(turn.x), ANGLE, 1e9},
    {"input_pitch", FIELD(turn.y), ANGLE, 1e9},
    {"input_roll", FIELD(roll), ANGLE, 1e9},
    {"input_roll_rate", FIELD(roll_rate), AMOUNT, 1},
    {"input_step_right", FIELD(step.x), AMOUNT, 1e9},
    {"input_step_up", FIELD(step.y), AMOUNT, 1e9},
    {"input_step_forward", FIELD(step.z), AMOUNT, 1e9},
    {"input_cursor_x", FIELD(cursor.x), AMOUNT, 1},
    {"input_cursor_y", FIELD(cursor.y), AMOUNT, 1},
    {"input_drag_x", FIELD(drag.x), AMOUNT, 1e9},
    {"input_drag_y", FIELD(drag.y), AMOUNT, 1e9},
    {"input_grabbing", FIELD(grabbing), SWITCH, 1},
    {"input_aim", FIELD(aim), AMOUNT, 1},
    {"input_lean", FIELD(lean), AMOUNT, 1},
    {"input_held", FIELD(held), COMMON_ACTIONS, UINT32_MAX},
    {"input_pressed", FIELD(pressed), COMMON_ACTIONS, UINT32_MAX},
    {"input_scene_held", FIELD(held), SCENE_ACTIONS, UINT32_MAX},
    {"input_scene_pressed", FIELD(pressed), SCENE_ACTIONS, UINT32_MAX},
};
_Static_assert(COUNT_OF(columns) == INPUT_COLUMN_COUNT, "a column is missing");

static double unit_of(cell_kind kind) {
    return kind == ANGLE ? DEGREE : 1;
}

static int first_bit_of(cell_kind kind) {
    return kind == SCENE_ACTIONS ? ACTION_OF_SCENE : 0;
}

table_column input_column(size_t index) {
    return (table_column){.name = columns[index].name,
                          .units = columns[index].kind == ANGLE ? TABLE_DEGREES : NULL,
                          .is_switch = columns[index].kind == SWITCH,
                          .limit = columns[index].limit};
}

void input_to_cells(const controls *input, double cells[INPUT_COLUMN_COUNT]) {
    for (size_t i = 0; i < INPUT_COLUMN_COUNT; i++) {
        const void *field = (const char *)input + columns[i].offset;
        cell_kind kind = columns[i].kind;
        if (kind == AMOUNT || kind == ANGLE)
            cells[i] = *(const float *)field / unit_of(kind);
        else if (kind == SWITCH)
            cells[i] = *(const bool *)field;
        else
            cells[i] = (uint32_t)(*(const uint64_t *)field >> first_bit_of(kind));
        /* A tour may push a stick past its end, which is the same as to it. */
        cells[i] = fmin(fmax(cells[i], -columns[i].limit), columns[i].limit);
    }
}

bool input_from_cells(controls *input, const double cells[INPUT_COLUMN_COUNT], problem *why) {
    *input = (controls){0};
    for (size_t i = 0; i < INPUT_COLUMN_COUNT; i++) {
        void *field = (char *)input + columns[i].offset;
        cell_kind kind = columns[i].kind;
        double value = isnan(cells[i]) ? 0 : cells[i];
        if (kind == AMOUNT || kind == ANGLE)
            *(float *)field = (float)(value * unit_of(kind));
        else if (kind == SWITCH)
            *(bool *)field = value == 1;
        else if (value >= 0 && value == floor(value))
            *(uint64_t *)field |= (uint64_t)value << first_bit_of(kind);
        else
            return problem_set(why, "%s must be a whole number, 0 or more", columns[i].name);
    }
    return true;
}
