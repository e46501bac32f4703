#include "game/character/seat.h"

#include "game/level/objects.h"
#include "game/space.h"

#include <string.h>
#include <strings.h>

static vec3s vertex_at(const model_geometry *shape, size_t index) {
    const float *at = shape->positions + 3 * index;
    return (vec3s){{at[0], at[1], at[2]}};
}

static model_bounds paws_of(const model_geometry *shape) {
    float ankle = glm_lerp(shape->bounds.min.y, shape->bounds.max.y, 0.1f);
    model_bounds paws = {shape->bounds.max, shape->bounds.min};
    for (size_t i = 0; i < 3 * shape->triangle_count; i++) {
        vec3s at = vertex_at(shape, shape->indices[i]);
        if (at.y > ankle) continue;
        paws = (model_bounds){glms_vec3_minv(paws.min, at), glms_vec3_maxv(paws.max, at)};
    }
    return paws;
}

/* Lowers a ball onto the body. Where that meets nothing, the seat is level with the top. */
static vec3s top_above(const model_geometry *shape, vec3s place) {
    const float radius = 0.1f;
    jib_mesh *mesh = jib_mesh_create(&(jib_mesh_def){.positions = shape->positions,
                                                     .vertex_count = shape->vertex_count,
                                                     .indices = shape->indices,
                                                     .triangle_count = shape->triangle_count},
                                     NULL);
    place.y = shape->bounds.max.y;
    jib_hit hit;
    if (sweep_sphere(jib_mesh_world(mesh), (jib_pos){place.x, place.y + 2 * radius, place.z},
                     (vec3s){{0, -place.y - radius, 0}}, radius, &hit))
        place.y -= hit.distance - radius;
    jib_mesh_destroy(mesh);
    return place;
}

static int node_moving(const model_mesh *mesh, const model_vertex *vertex) {
    int heaviest = 0;
    for (int i = 1; i < MODEL_WEIGHTS; i++)
        if (vertex->weights[i] > vertex->weights[heaviest]) heaviest = i;
    return mesh->bones[vertex->bones[heaviest]].node;
}

/* `shape` has the vertices of each part in turn. */
static int node_nearest(const model *body, const model_geometry *shape, vec3s place) {
    int node = 0;
    float least = INFINITY;
    size_t index = 0;
    for (const model_part *part = body->parts; part < body->parts + body->part_count; part++) {
        const model_mesh *mesh = &body->meshes[part->mesh];
        for (size_t i = 0; i < mesh->vertex_count; i++) {
            float distance = glms_vec3_distance2(vertex_at(shape, index++), place);
            if (distance >= least) continue;
            least = distance;
            node = mesh->bone_count ? node_moving(mesh, &mesh->vertices[i]) : part->node;
        }
    }
    return node;
}

static int node_named(const model *body, const char *name, problem *why) {
    int found = MODEL_NONE;
    for (int i = 0; i < (int)body->node_count; i++) {
        if (!strcmp(body->nodes[i].name, name)) return i;
        if (found == MODEL_NONE && !strcasecmp(body->nodes[i].name, name)) found = i;
    }
    if (found != MODEL_NONE) return found;

    size_t listed = 0;
    problem_set(why, "--seat: the mount has no node or bone '%.80s'; it has", name);
    for (size_t i = 0; i < body->node_count && strlen(why->message) + 1 < sizeof why->message; i++)
        if (*body->nodes[i].name)
            problem_set(why, "%s%s %s", why->message, listed++ ? "," : "", body->nodes[i].name);
    if (!listed) problem_set(why, "%s none with a name", why->message);
    return MODEL_NONE;
}

static mat4s from_node(const hero *mount, int node) {
    return glms_mat4_mul(mount->placement, mount->pose.world[node]);
}

bool seat_find(seat *self, const hero *mount, const char *name, problem *why) {
    const model *body = &mount->model;
    if (name && (self->node = node_named(body, name, why)) == MODEL_NONE) return false;

    model_geometry shape =
        objects_geometry(body, &mount->pose, 0, body->part_count, mount->placement);
    self->bounds = shape.bounds;
    self->paws = paws_of(&shape);
    self->place = top_above(&shape, name ? glms_vec3(from_node(mount, self->node).col[3])
                                         : glms_vec3_center(self->paws.min, self->paws.max));
    if (!name) self->node = node_nearest(body, &shape, self->place);
    model_geometry_free(&shape);

    self->to_node = glms_mat4_inv(from_node(mount, self->node));
    return isfinite(glms_mat4_trace(self->to_node)) ||
           problem_set(why, "the mount's node '%s' is scaled to nothing; name another with --seat",
                       body->nodes[self->node].name);
}

mat4s seat_motion(const seat *self, const hero *mount) {
    return glms_mat4_mul(from_node(mount, self->node), self->to_node);
}
