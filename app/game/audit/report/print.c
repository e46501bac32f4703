#include "game/audit/report/replay.h"

#include "game/audit/report/scale.h"
#include "support/json.h"

#include <glib.h>
#include <jansson.h>

static json_t *json_of_figures(const tally *counted) {
    json_t *figures = json_object();
    for (figure which = 0; which < FIGURE_COUNT; which++) {
        double value = tally_figure(counted, which);
        bool whole = figure_rows[which].kind == FIGURE_TOTAL;
        json_object_set_new(figures, figure_rows[which].key,
                            whole ? json_integer((json_int_t)value) : json_real(value));
    }
    return figures;
}

static json_t *json_of_places(const report *self) {
    json_t *all = json_array();
    const place_list *places = &self->places;
    for (const place *one = places->items; one < places->items + places->count; one++) {
        jib_pos feet = one->worst.feet;
        g_autofree char *command = replay_command(self, one, REPLAY_RENDER);
        json_array_append_new(all, json_pack("{ss s[fff] so so sf so}", "trouble",
                                             trouble_rows[one->worst.worst].key, "feet", feet.x,
                                             feet.y, feet.z, "node", json_of_text(one->node),
                                             "track", json_of_text(one->track_path), "time",
                                             track_elapsed(&one->excerpt, one->row), "render",
                                             json_of_text(command)));
    }
    return all;
}

void report_print_json(const report *self, FILE *to) {
    const audit *result = self->result;
    const survey *floor = &result->floor;
    json_t *all = json_pack(
        "{sb sI sf s{sf sI sf sb sf} so so so}", "passed", tally_keeps_promises(&result->camera),
        "frames", (json_int_t)result->camera.frames, "seconds", result->camera.seconds, "floor",
        "area", (double)floor->count * SURVEY_CELL_AREA, "regions", (json_int_t)floor->region_count,
        "covered", 100 * result->coverage, "partial", floor->partial, "roofs_left_out",
        (double)floor->roof_cell_count * SURVEY_CELL_AREA, "camera",
        json_of_figures(&result->camera), "spring_arm", json_of_figures(&result->spring), "places",
        json_of_places(self));
    json_dumpf(all, to, JSON_INDENT(2) | JSON_REAL_PRECISION(9));
    fputc('\n', to);
    json_decref(all);
}

void report_print_summary(const report *self, FILE *to) {
    const audit *result = self->result;
    const tally *camera = &result->camera;
    fprintf(to, "%s: %.0f clips, %.0f tunnels and %.0f views not finite in %g minutes.\n",
            tally_keeps_promises(camera) ? "Passed" : "FAILED", camera->amounts[FIGURE_CLIPS],
            camera->amounts[FIGURE_TUNNELS], camera->amounts[FIGURE_NOT_FINITE],
            to_tenths(camera->seconds / 60));
    fprintf(to, "%.2f jumps a minute, where a plain spring arm has %.2f.\n",
            tally_figure(camera, FIGURE_JUMPS), tally_figure(&result->spring, FIGURE_JUMPS));
    fprintf(to, "Covered %.0f%% of %.0f square metres%s.\n", floor(100 * result->coverage),
            (double)result->floor.count * SURVEY_CELL_AREA,
            result->floor.partial ? ", sampled from a larger floor" : " of floor");
    if (result->floor.roof_cell_count)
        fprintf(to, "Left out %.0f square metres of roofs that the hero cannot get to.\n",
                (double)result->floor.roof_cell_count * SURVEY_CELL_AREA);
}
