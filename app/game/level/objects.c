#include "game/level/objects.h"

#include "game/level/layers.h"
#include "game/placement.h"
#include "support/memory.h"

#include <jib/world.h>
#include <stdlib.h>

static const float cell_size = 1; /* Triangles with corners in one cell are one object. */
static const float undergrowth_height = 0.75f;

/* A triangle that is not solid. */
typedef struct piece {
    uint32_t layer, part, triangle;
    uint32_t object; /* A piece of the same object; in the end, the same one for all of them. */
    float low, high;
} piece;

typedef struct mark {
    float cell[3];
    uint32_t layer, piece;
} mark;

typedef struct sorter {
    model *subject;
    piece *pieces;
    mark *marks; /* Three for each piece. */
    size_t piece_count, piece_room, mark_room;
    model_part *parts; /* In their new order. */
    size_t part_count, part_room, mesh_room;
} sorter;

static model_geometry placed(model_geometry geometry, mat4s placement) {
    model_move_positions(geometry.positions, geometry.vertex_count, placement);
    geometry.bounds = placed_bounds(geometry.bounds, placement);
    return geometry;
}

model_geometry objects_geometry(const model *subject, const model_pose *rest, size_t first_part,
                                size_t part_count, mat4s placement) {
    model run = *subject;
    run.parts += first_part;
    run.part_count = part_count;
    return placed(model_posed_geometry(&run, rest), placement);
}

static void add_part(sorter *s, model_part part) {
    s->parts = reserve(s->parts, &s->part_room, s->part_count + 1, sizeof part);
    s->parts[s->part_count++] = part;
}

static void add_pieces(sorter *s, const model_geometry *shape, uint32_t layer, uint32_t part) {
    size_t count = s->piece_count + shape->triangle_count;
    s->pieces = reserve(s->pieces, &s->piece_room, count, sizeof *s->pieces);
    s->marks = reserve(s->marks, &s->mark_room, 3 * count, sizeof *s->marks);
    for (uint32_t triangle = 0; triangle < shape->triangle_count; triangle++) {
        uint32_t index = (uint32_t)s->piece_count++;
        piece *added = &s->pieces[index];
        *added = (piece){layer, part, triangle, index, INFINITY, -INFINITY};
        for (size_t i = 0; i < 3; i++) {
            vec3s at = corner_of(shape, triangle, i), cell = glms_vec3_divs(at, cell_size);
            s->marks[3 * (size_t)index + i] =
                (mark){{floorf(cell.x), floorf(cell.y), floorf(cell.z)}, layer, index};
            added->low = fminf(added->low, at.y);
            added->high = fmaxf(added->high, at.y);
        }
    }
}

/* Solid parts keep their order, and the others become pieces. */
static void sort_parts(sorter *s, mat4s placement, bool trusted) {
    const model *subject = s->subject;
    model_pose rest;
    model_pose_init(&rest, subject);
    for (uint32_t i = 0; i < subject->part_count; i++) {
        const model_mesh *mesh = &subject->meshes[subject->parts[i].mesh];
        uint32_t layer = layer_of_material(&subject->materials[mesh->material], trusted);
        if (layer == JIB_LAYER_SOLID || mesh->bone_count) {
            add_part(s, subject->parts[i]);
            continue;
        }
        model_geometry shape = objects_geometry(subject, &rest, i, 1, placement);
        if (layer == JIB_LAYER_FOLIAGE && !trusted && !looks_like_leaves(&shape))
            add_part(s, subject->parts[i]);
        else
            add_pieces(s, &shape, layer, i);
        model_geometry_free(&shape);
    }
    model_pose_free(&rest);
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int by_cell(const void *left, const void *right) {
    const mark *a = left, *b = right;
    for (int i = 0; i < 3; i++)
        if (a->cell[i] != b->cell[i]) return COMPARE(a->cell[i], b->cell[i]);
    return COMPARE(a->layer, b->layer);
}

/* Undergrowth's layer of 0 wraps round, to come last. */
static int by_object(const void *left, const void *right) {
    const piece *a = left, *b = right;
    if (a->layer != b->layer) return COMPARE(a->layer - 1, b->layer - 1);
    if (a->object != b->object) return COMPARE(a->object, b->object);
    return a->part != b->part ? COMPARE(a->part, b->part) : COMPARE(a->triangle, b->triangle);
}

static piece *leader_of(piece *pieces, uint32_t index) {
    while (pieces[index].object != index)
        index = pieces[index].object = pieces[pieces[index].object].object;
    return &pieces[index];
}

/* Union-find. A leader's `low` and `high` cover its whole object. */
static void join_pieces(sorter *s) {
    qsort(s->marks, 3 * s->piece_count, sizeof *s->marks, by_cell);
    for (size_t i = 1; i < 3 * s->piece_count; i++) {
        if (by_cell(&s->marks[i - 1], &s->marks[i])) continue;
        piece *kept = leader_of(s->pieces, s->marks[i - 1].piece);
        piece *joined = leader_of(s->pieces, s->marks[i].piece);
        joined->object = kept->object;
        kept->low = fminf(kept->low, joined->low);
        kept->high = fmaxf(kept->high, joined->high);
    }
    for (uint32_t i = 0; i < s->piece_count; i++) {
        const piece *leader = leader_of(s->pieces, i);
        piece *own = &s->pieces[i];
        own->object = leader->object;
        if (own->layer == JIB_LAYER_FOLIAGE && leader->high - leader->low < undergrowth_height)
            own->layer = 0;
    }
    for (size_t i = 0; i < s->piece_count; i++)
        if (!s->pieces[i].layer) s->pieces[i].object = 0;
    qsort(s->pieces, s->piece_count, sizeof *s->pieces, by_object);
}

/* The pieces are all of one part. Where they are the whole of it, its mesh is not copied. */
static model_part part_of_pieces(sorter *s, const piece *pieces, size_t count) {
    model *subject = s->subject;
    model_part part = subject->parts[pieces->part];
    model_mesh whole = subject->meshes[part.mesh];
    if (count == whole.triangle_count) return part;
    model_mesh cut = {.vertices = allocate(3 * count, sizeof *cut.vertices),
                      .vertex_count = 3 * count,
                      .indices = allocate(3 * count, sizeof *cut.indices),
                      .triangle_count = count,
                      .material = whole.material};
    for (uint32_t i = 0; i < 3 * count; i++) {
        cut.vertices[i] = whole.vertices[whole.indices[3 * pieces[i / 3].triangle + i % 3]];
        cut.indices[i] = i;
    }
    subject->meshes = reserve(subject->meshes, &s->mesh_room, subject->mesh_count + 1, sizeof cut);
    subject->meshes[subject->mesh_count] = cut;
    return (model_part){part.node, (int)subject->mesh_count++};
}

static bool same_object(const piece *a, const piece *b) {
    return a->layer == b->layer && a->object == b->object;
}

level_object *objects_gather(model *subject, mat4s placement, bool trusted, size_t *count) {
    sorter s = {.subject = subject, .mesh_room = subject->mesh_count};
    sort_parts(&s, placement, trusted);
    if (s.piece_count) join_pieces(&s);

    size_t room = 0;
    level_object *objects = reserve(NULL, &room, *count = 1, sizeof *objects);
    objects[0] = (level_object){0, s.part_count, JIB_LAYER_SOLID};
    for (size_t first = 0, end = 0; first < s.piece_count; first = end) {
        const piece *lead = &s.pieces[first];
        while (end < s.piece_count && same_object(lead, &s.pieces[end]) &&
               s.pieces[end].part == lead->part)
            end++;
        if (first == 0 || !same_object(lead - 1, lead)) {
            objects = reserve(objects, &room, ++*count, sizeof *objects);
            objects[*count - 1] = (level_object){s.part_count, 0, lead->layer};
        }
        add_part(&s, part_of_pieces(&s, lead, end - first));
        objects[*count - 1].part_count++;
    }
    if (s.parts) {
        free(subject->parts);
        subject->parts = s.parts;
        subject->part_count = s.part_count;
    }
    free(s.pieces);
    free(s.marks);
    return objects;
}
