/* The camera's distance over time, as SVG. */
#include "game/audit/report/page.h"

#include "game/audit/report/scale.h"

enum {
    COLUMNS = 180,
    LEFT = 44,
    TOP = 30,
    WIDTH = 1030,
    HEIGHT = 190
};

typedef enum series {
    SERIES_LEAST,
    SERIES_SPRING,
    SERIES_CAMERA,
    SERIES_COUNT
} series;

static const struct {
    const char *name, *colour;
    double width;
} pens[SERIES_COUNT] = {{"This camera at its nearest", "#a9c9ee", 1},
                        {"Spring arm, mean", "#e09a3c", 2},
                        {"This camera, mean", "#1d5fae", 1.6}};

typedef struct chart {
    double seconds, metres; /* At the ends of the axes. */
    double values[COLUMNS][SERIES_COUNT];
    int counts[COLUMNS];
} chart;

static void gather(chart *self, const spell *one) {
    int column = MIN((int)(one->time / self->seconds * COLUMNS), COLUMNS - 1);
    double *values = self->values[column], count = ++self->counts[column];
    if (count == 1 || one->least_distance < values[SERIES_LEAST])
        values[SERIES_LEAST] = one->least_distance;
    values[SERIES_SPRING] += (one->spring_distance - values[SERIES_SPRING]) / count;
    values[SERIES_CAMERA] += (one->distance - values[SERIES_CAMERA]) / count;
    self->metres = fmax(self->metres, 1.1 * one->wanted_distance);
}

static double y_of(const chart *self, double metres) {
    return TOP + HEIGHT * (1 - fmin(metres / self->metres, 1));
}

static void put_axes(GString *page, const chart *self) {
    double step = round_step(self->metres / 3);
    for (int i = 0; i * step <= self->metres; i++)
        html_put(page,
                 "<path d='M%d %.1fh%d' stroke='#e5e3dc'/>"
                 "<text x='%d' y='%.1f' text-anchor='end'>%g m</text>\n",
                 LEFT, y_of(self, i * step), WIDTH, LEFT - 6, y_of(self, i * step) + 4, i * step);
    double unit = self->seconds > 300 ? 60 : 1;
    step = round_step(self->seconds / unit / 6);
    for (int i = 0; i * step * unit <= self->seconds; i++)
        html_put(page, "<text x='%.1f' y='%d' text-anchor='middle'>%g %s</text>\n",
                 LEFT + WIDTH * i * step * unit / self->seconds, TOP + HEIGHT + 18, i * step,
                 unit > 1 ? "min" : "s");
}

static void put_series(GString *page, const chart *self, series which) {
    html_put(page, "<polyline fill='none' stroke-linejoin='round' stroke='%s' stroke-width='%g' ",
             pens[which].colour, pens[which].width);
    g_string_append(page, "points='");
    for (int i = 0; i < COLUMNS; i++)
        if (self->counts[i])
            g_string_append_printf(page, "%.1f,%.1f ", LEFT + WIDTH * (i + 0.5) / COLUMNS,
                                   y_of(self, self->values[i][which]));
    g_string_append(page, "'/>\n");
}

static void put_pins(GString *page, const chart *self, const place_list *places) {
    for (size_t number = places->count; number > 0; number--) {
        const spell *worst = &places->items[number - 1].worst;
        html_put(page,
                 "<a href='#place-%zu' transform='translate(%.1f 12)'><circle r='10' "
                 "fill='#%06x'/><text y='4' text-anchor='middle'>%zu</text></a>\n",
                 number, LEFT + WIDTH * worst->time / self->seconds, trouble_rows[worst->worst].rgb,
                 number);
    }
}

void page_put_chart(GString *page, const report *self) {
    const audit *result = self->result;
    chart plot = {.seconds = fmax(result->camera.seconds, AUDIT_SPELL_SECONDS)};
    for (const walk *one = result->walks; one < result->walks + result->walk_count; one++)
        for (size_t i = 0; i < one->spell_count; i++) gather(&plot, &one->spells[i]);

    html_put(page,
             "<h2>Distance over time</h2><p class=note>From the hero's head to the eye.%s</p>",
             self->track_path ? "" : " Each minute is another bot, in another part of the level.");
    html_put(page, "<div class=card><div class=key>");
    for (int which = SERIES_CAMERA; which >= 0; which--)
        html_put(page, "<span><i style='background:%s'></i>%s</span>", pens[which].colour,
                 pens[which].name);
    html_put(page, "</div><svg viewBox='0 0 %d %d' aria-label='Distance over time'>\n",
             LEFT + WIDTH + 24, TOP + HEIGHT + 24);
    put_axes(page, &plot);
    for (series which = 0; which < SERIES_COUNT; which++) put_series(page, &plot, which);
    put_pins(page, &plot, &self->places);
    html_put(page, "</svg></div>\n");
}
