#include "game/audit/report/page.h"

#include "game/audit/report/scale.h"
#include "game/settings/file.h"
#include "support/memory.h"

static int decimals_of(figure which) {
    return figure_rows[which].kind == FIGURE_TOTAL ? 0 : 2;
}

static void put_head(GString *page, const char *level_name) {
    g_string_append(page, PAGE_START "<html lang=en><meta charset=utf-8>\n"
                                     "<meta name=viewport content='width=device-width'>\n"
                                     "<title>Camera audit: ");
    html_put_text(page, level_name);
    g_string_append_printf(page,
                           "</title>\n<style>%s</style>\n<main><h1>Camera audit: ", page_style);
    html_put_text(page, level_name);
    html_put(page, "</h1>\n");
}

static void put_method(GString *page, const report *self) {
    const audit *result = self->result;
    html_put(page, "<p class=note>%g minutes of ", to_tenths(result->camera.seconds / 60));
    if (self->track_path)
        html_put_text(page, self->track_path);
    else
        html_put(page, "play by bots with sticks and mice, seed %u", result->plan.seed);
    const settings_file *file = self->chosen->camera_file;
    html_put(page, ". Settings: %s", file || self->chosen->settings.count ? "" : "the defaults");
    if (file) html_put_text(page, file->name);
    for (size_t i = 0; i < self->chosen->settings.count; i++) {
        html_put(page, "%s<code>", i || file ? ", " : "");
        html_put_text(page, self->chosen->settings.items[i]);
        html_put(page, "</code>");
    }
    html_put(page, ". Jib %s.</p>\n", jib_version());
}

static void put_verdict(GString *page, const report *self) {
    const tally *camera = &self->result->camera;
    if (tally_keeps_promises(camera)) {
        html_put(page,
                 "<div class='verdict kept'><b>Passed: the camera never saw through a "
                 "wall, or went through one</b>Every one of %.0f frames was clear.",
                 camera->frames);
    } else {
        html_put(page,
                 "<div class='verdict broken'><b>Failed: the camera broke a promise</b>"
                 "Of %.0f frames, it saw through a wall in %.0f and passed through one in %.0f.",
                 camera->frames, camera->amounts[FIGURE_CLIPS], camera->amounts[FIGURE_TUNNELS]);
        if (camera->amounts[FIGURE_NOT_FINITE] > 0)
            html_put(page, " In %.0f its view was not finite.", camera->amounts[FIGURE_NOT_FINITE]);
    }
    if (self->places.count)
        html_put(page, " <a href='#places'>See where it suffers most</a>.");
    else
        html_put(page, " It met no trouble at all.");
    html_put(page, "</div>\n");
}

static void put_tiles(GString *page, const report *self) {
    static const figure headlines[] = {FIGURE_CLIPS, FIGURE_JUMPS, FIGURE_HIDDEN, FIGURE_ARM};
    const audit *result = self->result;
    html_put(page, "<div class=tiles>");
    for (const figure *which = headlines; which < headlines + COUNT_OF(headlines); which++)
        html_put(page,
                 "<div class=card title=\"%s\">%s<b>%.*f <small>%s</small></b>"
                 "<small>a plain spring arm: %.*f</small></div>\n",
                 figure_rows[*which].meaning, figure_rows[*which].name, decimals_of(*which),
                 tally_figure(&result->camera, *which), figure_rows[*which].unit,
                 decimals_of(*which), tally_figure(&result->spring, *which));
    html_put(page,
             "<div class=card>Floor covered<b>%.0f <small>%%</small></b>"
             "<small>of %.0f m² in %zu %s</small></div></div>\n",
             floor(100 * result->coverage), (double)result->floor.count * SURVEY_CELL_AREA,
             result->floor.region_count, result->floor.region_count == 1 ? "region" : "regions");
    if (result->floor.partial)
        html_put(page, "<p>The level has more floor than one audit maps, so this is a part of it. "
                       "Choose another with <code>--from</code>.</p>\n");
    if (result->floor.roof_cell_count)
        html_put(page,
                 "<p>Left out: %.0f m² of roofs that the hero cannot get to. If players can, "
                 "audit one with <code>--from X,Y,Z</code>.</p>\n",
                 (double)result->floor.roof_cell_count * SURVEY_CELL_AREA);
    if (!self->track_path && result->floor.region_count > 1)
        html_put(page, "<p>No walk joins the regions. <code>--from X,Y,Z</code> keeps to the floor "
                       "round a spawn point.</p>\n");
    if (!self->track_path && result->coverage < 0.9)
        html_put(page, "<p>Some floor had no visit. Raise <code>--minutes</code> to cover it.</p>");
}

static const char *emphasis_of(const audit *result, figure which) {
    double camera = tally_figure(&result->camera, which);
    double gain = tally_figure(&result->spring, which) - camera;
    if (which < FIGURE_PROMISES && camera > 0) return "failed";
    return (figure_rows[which].more_is_better ? -gain : gain) >= 0.01 ? "better" : "";
}

static void put_figures(GString *page, const audit *result) {
    html_put(page, "<h2>All the figures</h2><p class=note>The spring arm is the camera that most "
                   "games ship, on the same play: a 0.2 m ball swept back from the head, in at "
                   "once and out over 1.2 s. The first three figures are promises, and must be 0. "
                   "Green is better than the spring arm.</p>\n<div class='card scroll'><table>"
                   "<thead><tr><th>Figure<th class=number>This camera<th class=number>Spring arm"
                   "<th>Meaning<tbody>\n");
    for (figure which = 0; which < FIGURE_COUNT; which++) {
        const figure_row *row = &figure_rows[which];
        html_put(page,
                 "<tr><th>%s <small>%s</small><td class='number %s'>%.*f<td class=number>%.*f"
                 "<td class=note>%s\n",
                 row->name, row->unit, emphasis_of(result, which), decimals_of(which),
                 tally_figure(&result->camera, which), decimals_of(which),
                 tally_figure(&result->spring, which), row->meaning);
    }
    html_put(page, "</table></div>\n");
}

GString *page_compose(const report *self) {
    GString *page = g_string_new(NULL);
    g_autofree char *name = g_path_get_basename(self->result->plan.place->name);
    put_head(page, name);
    put_method(page, self);
    put_verdict(page, self);
    put_tiles(page, self);
    page_put_maps(page, self);
    page_put_places(page, self);
    page_put_chart(page, self);
    put_figures(page, self->result);
    html_put(page, "</main></html>\n");
    return page;
}
