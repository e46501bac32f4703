#include "game/audit/report/page.h"

#include "game/audit/report/replay.h"
#include "game/audit/report/scale.h"

static void put_coordinates(GString *page, const char *lead, jib_pos at) {
    html_put(page, "%s %.1f, %.1f, %.1f", lead, to_tenths(at.x), to_tenths(at.y), to_tenths(at.z));
}

static void put_pictures(GString *page, const place *one) {
    static const char *const captions[] = {"A moment before", "At the trouble"};
    if (!one->pictures[0] || !one->pictures[1]) return;
    html_put(page, "<div class=shots>");
    for (size_t i = 0; i < G_N_ELEMENTS(captions); i++)
        html_put(page, "<figure><img alt='%s' src='%s'><figcaption>%s</figcaption></figure>",
                 captions[i], one->pictures[i], captions[i]);
    html_put(page, "</div>\n");
}

static void put_commands(GString *page, const report *self, const place *one) {
    g_autofree char *name = g_path_get_basename(one->track_path);
    html_put(page, "<small>It comes %.1f s into <a href='%s'>this track</a>:</small>\n",
             track_elapsed(&one->excerpt, one->row), name);
    for (replay_way way = REPLAY_PLAY; way <= REPLAY_RENDER; way++) {
        g_autofree char *command = replay_command(self, one, way);
        html_put(page, "<pre><code>");
        html_put_text(page, command);
        html_put(page, "</code></pre>\n");
    }
}

/* Where one node is the whole level, its name says nothing of where a place is. */
static bool has_several_nodes(const model *site) {
    for (size_t i = 1; i < site->part_count; i++)
        if (site->parts[i].node != site->parts[0].node) return true;
    return false;
}

static void put_place(GString *page, const report *self, size_t number) {
    const place *one = &self->places.items[number - 1];
    const trouble_row *kind = &trouble_rows[one->worst.worst];
    html_put(page,
             "<article class=card id=place-%zu><h3><span class=pin style='background:#%06x'>%zu"
             "</span> %s",
             number, kind->rgb, number, kind->name);
    if (kind->counted_in == FIGURE_JUMPS || kind->counted_in == FIGURE_BIG_JUMPS)
        html_put(page, " of %.1f m", one->frame.amounts[FIGURE_TRAVEL]);
    if (*one->node && has_several_nodes(&self->result->plan.place->model)) {
        html_put(page, " near <code>");
        html_put_text(page, one->node);
        html_put(page, "</code>");
    }
    put_coordinates(page, "</h3>\n<p class=note>Hero at", one->worst.feet);
    put_coordinates(page, "; eye at", one->eye);
    if (one->spell_count > 1) html_put(page, ". Met %zu times", one->spell_count);
    html_put(page, ".</p>\n");
    put_pictures(page, one);
    html_put(page, "<p>%s</p>\n", kind->advice);
    put_commands(page, self, one);
    html_put(page, "</article>\n");
}

void page_put_places(GString *page, const report *self) {
    if (!self->places.count) return;
    html_put(page, "<h2 id=places>The worst places</h2><p class=note>Worst first. Coordinates are "
                   "x, y, z in metres with Y up, and the name is of the node nearest the eye. Run "
                   "the commands from the folder where the audit ran.");
    if (*self->no_pictures.message) {
        html_put(page, " There are no pictures: ");
        html_put_text(page, self->no_pictures.message);
        html_put(page, ".");
    }
    html_put(page, "</p>\n<div class=places>");
    for (size_t number = 1; number <= self->places.count; number++) put_place(page, self, number);
    html_put(page, "</div>\n");
}
