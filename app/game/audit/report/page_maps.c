#include "game/audit/report/page.h"

#include "game/audit/report/map.h"
#include "game/audit/report/scale.h"

static void put_key(GString *page, const tally *camera) {
    html_put(page, "<div class=key><span><i class=wide style='background:linear-gradient(90deg");
    for (int i = 0; i < MAP_SHADES; i++) html_put(page, ",#%06x", map_shades[i]);
    html_put(page,
             ")'></i>Mean arm, from 100%% down to %.0f%%</span>"
             "<span><i style='background:#%06x;border-radius:2px'></i>Not visited</span>",
             100 * MAP_TIGHT, (unsigned)MAP_UNVISITED);
    for (const trouble_row *kind = &trouble_rows[TROUBLE_HIDDEN];
         kind < trouble_rows + TROUBLE_COUNT; kind++)
        if (camera->amounts[kind->counted_in] > 0)
            html_put(page, "<span><i style='background:#%06x'></i>%s</span>", kind->rgb,
                     kind->name);
    html_put(page, "</div>\n");
}

static void put_storey(GString *page, const report *self, const storey_list *all, size_t index) {
    const storey *shown = &all->items[index];
    map_picture map = map_draw(self->result, all, shown);
    html_put(page,
             "<figure class=card><h3>Floor %zu <small>y from %.1f to %.1f; %.0f m²</small></h3>"
             "<div class=map><img alt='Floor %zu from above' src='%s'>\n",
             index + 1, to_tenths(shown->low.y), to_tenths(shown->high.y),
             (double)shown->count * SURVEY_CELL_AREA, index + 1, map.uri);
    for (size_t number = self->places.count; number > 0; number--) {
        const spell *worst = &self->places.items[number - 1].worst;
        double x = (worst->feet.x - map.left) / map.width;
        double y = (worst->feet.z - map.top) / map.height;
        if (x < 0 || x > 1 || y < 0 || y > 1 ||
            storey_at(all, &self->result->floor, worst->feet) != shown)
            continue;
        html_put(page,
                 "<a class=pin href='#place-%zu' title='%s' "
                 "style='left:%.2f%%;top:%.2f%%;background:#%06x'>%zu</a>\n",
                 number, trouble_rows[worst->worst].name, 100 * x, 100 * y,
                 trouble_rows[worst->worst].rgb, number);
    }
    html_put(page, "</div></figure>\n");
    free(map.uri);
}

void page_put_maps(GString *page, const report *self) {
    if (!self->result->floor.count) return;
    html_put(page, "<h2>From above</h2><p class=note>Each mark is where the hero stood. The "
                   "numbers lead to the worst places.</p>\n");
    put_key(page, &self->result->camera);
    storey_list all = storeys_find(&self->result->floor);
    html_put(page, "<div class=maps>");
    for (size_t i = 0; i < all.count; i++) put_storey(page, self, &all, i);
    html_put(page, "</div>\n");
    storeys_free(&all);
}
