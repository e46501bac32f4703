#include "game/audit/places.h"

#include "support/memory.h"

#include <glib.h>

static const double apart = 4, storey = 2;       /* Metres between distinct places. */
static const double lead_in = 3, lead_out = 1.5; /* Seconds round the trouble in an excerpt. */

static bool is_same_place(jib_pos a, jib_pos b) {
    return hypot(a.x - b.x, a.z - b.z) < apart && fabs(a.y - b.y) < storey;
}

static bool is_listed(const place_list *list, jib_pos feet) {
    for (size_t i = 0; i < list->count; i++)
        if (is_same_place(list->items[i].worst.feet, feet)) return true;
    return false;
}

static const spell *worst_unlisted(const audit *result, const place_list *list) {
    const spell *worst = NULL;
    for (const walk *one = result->walks; one < result->walks + result->walk_count; one++)
        for (const spell *s = one->spells; s < one->spells + one->spell_count; s++)
            if (s->severity > (worst ? worst->severity : 0) && !is_listed(list, s->feet)) worst = s;
    return worst;
}

static size_t count_alike(const audit *result, const spell *worst) {
    size_t count = 0;
    for (const walk *one = result->walks; one < result->walks + result->walk_count; one++)
        for (const spell *s = one->spells; s < one->spells + one->spell_count; s++)
            count += s->worst == worst->worst && is_same_place(s->feet, worst->feet);
    return count;
}

/* Plays `excerpt` to a new camera as far as `row`, and notes what happened there. */
static void replay(place *self, const trial_rules *rules, const track *excerpt, size_t row) {
    trial test = trial_start(rules);
    for (size_t i = 0; i <= row; i++) self->frame = trial_play(&test, excerpt, i).camera;
    self->eye = test.judged.camera.view.eye;
    self->row = row;
}

/* It borrows from `whole`. */
static track rows_between(const track *whole, size_t first, size_t end) {
    return (track){.rows = whole->rows + first,
                   .count = end - first,
                   .inputs = whole->inputs ? whole->inputs + first : NULL};
}

/* A camera remembers, so the excerpt starts earlier and earlier until the same trouble comes back.
 * From the start of the walk it must. */
static void cut_excerpt(place *self, const audit *result) {
    track scratch;
    const track *whole = audit_track(result, self->worst.walk, &scratch);
    size_t row = self->worst.row, first = row, end = row + 1;
    double time = track_elapsed(whole, row), lead = lead_in;
    while (end < whole->count && track_elapsed(whole, end) <= time + lead_out &&
           whole->rows[end].value[TRACK_TELEPORT] != 1)
        end++;
    track part;
    do {
        while (first > 0 && track_elapsed(whole, first) > time - lead) first--;
        part = rows_between(whole, first, end);
        replay(self, &result->rules, &part, row - first);
        lead *= 2;
    } while (first > 0 && worst_trouble(&self->frame) != self->worst.worst);

    self->excerpt = part;
    self->excerpt.rows = g_memdup2(part.rows, part.count * sizeof *part.rows);
    self->excerpt.inputs = g_memdup2(part.inputs, part.count * sizeof *part.inputs);
    for (size_t i = 0; i < part.count && result->rules.aspect > 0; i++)
        self->excerpt.rows[i].value[TRACK_ASPECT] = result->rules.aspect;
    track_free(&scratch);
}

static bool could_be_within(const facet *triangle, point to, double distance) {
    point a = minus(triangle->corners[0], to), b = minus(triangle->corners[1], to);
    point c = minus(triangle->corners[2], to);
    return MIN(a.x, MIN(b.x, c.x)) < distance && MAX(a.x, MAX(b.x, c.x)) > -distance &&
           MIN(a.z, MIN(b.z, c.z)) < distance && MAX(a.z, MAX(b.z, c.z)) > -distance;
}

/* In the model's own space: placing a level changes no distance's rank. */
static void name_node(place *self, const level *site, const model_geometry *geometry) {
    vec3s eye =
        glms_mat4_mulv3(glms_mat4_inv(site->placement), offset_between((jib_pos){0}, self->eye), 1);
    point to = {eye.x, eye.y, eye.z};
    const model *source = &site->model;
    double least = INFINITY;
    size_t index = 0;
    for (const model_part *part = source->parts; part < source->parts + source->part_count;
         part++) {
        for (size_t end = index + source->meshes[part->mesh].triangle_count; index < end; index++) {
            facet triangle = facet_of(geometry, index);
            if (!could_be_within(&triangle, to, least)) continue;
            double distance = length_of(minus(facet_nearest(&triangle, to), to));
            if (distance >= least) continue;
            least = distance;
            self->node = source->nodes[part->node].name;
        }
    }
}

place_list places_find(const audit *result) {
    place_list list = {0};
    model_geometry geometry = model_rest_geometry(&result->plan.place->model);
    for (const spell *worst; list.count < MAX_PLACES && (worst = worst_unlisted(result, &list));) {
        place *found = &list.items[list.count++];
        *found = (place){.worst = *worst, .spell_count = count_alike(result, worst), .node = ""};
        cut_excerpt(found, result);
        name_node(found, result->plan.place, &geometry);
    }
    model_geometry_free(&geometry);
    return list;
}

void places_free(place_list *self) {
    for (place *one = self->items; one < self->items + self->count; one++) {
        track_free(&one->excerpt);
        free(one->track_path);
        for (size_t i = 0; i < COUNT_OF(one->pictures); i++) free(one->pictures[i]);
    }
}
