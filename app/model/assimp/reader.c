#include "model/assimp/reader.h"

#include "model/assimp/materials.h"
#include "model/assimp/steps.h"
#include "model/polygon.h"
#include "model/srgb.h"
#include "support/crash.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const double default_ticks_per_second = 25; /* assimp's own convention. */

static vec3s vector_from(struct aiVector3D v) {
    return (vec3s){{v.x, v.y, v.z}};
}

static mat4s matrix_from(const struct aiMatrix4x4 *m) {
    return (mat4s){.raw = {{m->a1, m->b1, m->c1, m->d1},
                           {m->a2, m->b2, m->c2, m->d2},
                           {m->a3, m->b3, m->c3, m->d3},
                           {m->a4, m->b4, m->c4, m->d4}}};
}

typedef struct pending_node {
    const struct aiNode *node;
    int parent;
} pending_node;

/* Depth first, because of two nodes with one name a bone or a channel means the first. */
static void read_nodes(const struct aiScene *scene, model *to) {
    size_t node_capacity = 0, part_capacity = 0, stack_capacity = 0, waiting = 0;
    pending_node *stack = reserve(NULL, &stack_capacity, 1, sizeof *stack);
    if (scene->mRootNode) stack[waiting++] = (pending_node){scene->mRootNode, MODEL_NONE};
    while (waiting) {
        pending_node next = stack[--waiting];
        const struct aiNode *from = next.node;
        int index = (int)to->node_count++;
        to->nodes = reserve(to->nodes, &node_capacity, to->node_count, sizeof *to->nodes);
        to->nodes[index] = (model_node){format_text("%s", from->mName.data), next.parent,
                                        matrix_from(&from->mTransformation)};
        to->parts = reserve(to->parts, &part_capacity, to->part_count + from->mNumMeshes,
                            sizeof *to->parts);
        for (unsigned i = 0; i < from->mNumMeshes; i++)
            if (from->mMeshes[i] < scene->mNumMeshes)
                to->parts[to->part_count++] = (model_part){index, (int)from->mMeshes[i]};
        stack = reserve(stack, &stack_capacity, waiting + from->mNumChildren, sizeof *stack);
        for (unsigned i = from->mNumChildren; i-- > 0;)
            stack[waiting++] = (pending_node){from->mChildren[i], index};
    }
    free(stack);
}

static void read_vertex_color(struct aiColor4D color, import_format format, uint8_t *bytes) {
    float channels[] = {color.r, color.g, color.b, color.a};
    for (int i = 0; i < 4; i++)
        bytes[i] = draft_color_byte(format == IMPORT_GLTF && i < 3 ? srgb_from_linear(channels[i])
                                                                   : channels[i]);
}

static void read_vertices(const struct aiMesh *from, import_format format, uv_mapping mapping,
                          model_mesh *to) {
    /* 3ds Max's Collada files count sets from 1, and assimp renumbers only the mesh's. */
    const struct aiVector3D *uvs =
        from->mTextureCoords[from->mTextureCoords[mapping.set] ? mapping.set : 0];
    to->vertex_count = from->mVertices ? from->mNumVertices : 0;
    to->vertices = allocate(to->vertex_count, sizeof *to->vertices);
    for (size_t i = 0; i < to->vertex_count; i++) {
        model_vertex *vertex = &to->vertices[i];
        vertex->position = vector_from(from->mVertices[i]);
        if (from->mNormals) vertex->normal = vector_from(from->mNormals[i]);
        if (uvs)
            vertex->uv =
                glms_vec2(glms_mat3_mulv(mapping.transform, (vec3s){{uvs[i].x, uvs[i].y, 1}}));
        memset(vertex->color, 255, sizeof vertex->color);
        if (from->mColors[0]) read_vertex_color(from->mColors[0][i], format, vertex->color);
    }
    if (format == IMPORT_FBX) draft_clear_unpainted_colors(to->vertices, to->vertex_count);
}

/* Points and lines give nothing. */
static void read_triangles(const struct aiMesh *from, model_mesh *to) {
    size_t capacity = 0;
    for (unsigned i = 0; i < from->mNumFaces; i++) {
        const unsigned *corners = from->mFaces[i].mIndices;
        size_t first = to->triangle_count;
        for (unsigned last = 2; last < from->mFaces[i].mNumIndices; last++) {
            uint32_t triangle[] = {corners[0], corners[last - 1], corners[last]};
            to->indices = reserve(to->indices, &capacity, to->triangle_count + 1, sizeof triangle);
            memcpy(&to->indices[3 * to->triangle_count++], triangle, sizeof triangle);
        }
        polygon_mend_fan(to, first);
    }
}

static bool read_skin(const struct aiMesh *from, const node_names *names, model_mesh *to,
                      problem *why) {
    if (from->mNumBones >= MODEL_MAX_BONES)
        return problem_set(why, "a mesh has %d bones or more", MODEL_MAX_BONES);
    to->bones = allocate(from->mNumBones, sizeof *to->bones);
    to->bone_count = from->mNumBones;
    for (unsigned i = 0; i < from->mNumBones; i++) {
        const struct aiBone *bone = from->mBones[i];
        to->bones[i] = (model_bone){node_names_find(names, bone->mName.data),
                                    matrix_from(&bone->mOffsetMatrix)};
        for (unsigned j = 0; j < bone->mNumWeights; j++) {
            struct aiVertexWeight hold = bone->mWeights[j];
            if (hold.mVertexId < to->vertex_count)
                draft_add_weight(&to->vertices[hold.mVertexId], (uint16_t)i, hold.mWeight);
        }
    }
    return true;
}

static bool read_meshes(const import *file, const uv_mapping *mappings, const node_names *names,
                        model *to, problem *why) {
    const struct aiScene *scene = file->scene;
    to->meshes = allocate(scene->mNumMeshes, sizeof *to->meshes);
    to->mesh_count = scene->mNumMeshes;
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        const struct aiMesh *from = scene->mMeshes[i];
        model_mesh *mesh = &to->meshes[i];
        uv_mapping mapping = {0};
        mesh->material = MODEL_NONE;
        if (from->mMaterialIndex < scene->mNumMaterials) {
            mesh->material = (int)from->mMaterialIndex;
            mapping = mappings[mesh->material];
        }
        read_vertices(from, file->format, mapping, mesh);
        read_triangles(from, mesh);
        if (!read_skin(from, names, mesh, why)) return false;
    }
    return true;
}

static model_keys read_vector_keys(const struct aiVectorKey *from, unsigned count, double rate) {
    model_key *keys = allocate(count, sizeof *keys);
    for (unsigned i = 0; i < count; i++)
        keys[i] =
            (model_key){(float)(from[i].mTime / rate), glms_vec4(vector_from(from[i].mValue), 0)};
    return (model_keys){keys, count};
}

static model_keys read_rotation_keys(const struct aiQuatKey *from, unsigned count, double rate) {
    model_key *keys = allocate(count, sizeof *keys);
    for (unsigned i = 0; i < count; i++) {
        struct aiQuaternion q = from[i].mValue;
        keys[i] = (model_key){(float)(from[i].mTime / rate), {{q.x, q.y, q.z, q.w}}};
    }
    return (model_keys){keys, count};
}

static model_clip read_clip(const struct aiAnimation *from, const node_names *names) {
    double rate = from->mTicksPerSecond > 0 ? from->mTicksPerSecond : default_ticks_per_second;
    model_clip clip = {.name = format_text("%s", from->mName.data),
                       .seconds = (float)(from->mDuration / rate),
                       .channels = allocate(from->mNumChannels, sizeof(model_channel)),
                       .channel_count = from->mNumChannels};
    for (unsigned i = 0; i < from->mNumChannels; i++) {
        const struct aiNodeAnim *keys = from->mChannels[i];
        clip.channels[i] = (model_channel){
            .node = node_names_find(names, keys->mNodeName.data),
            .position = read_vector_keys(keys->mPositionKeys, keys->mNumPositionKeys, rate),
            .rotation = read_rotation_keys(keys->mRotationKeys, keys->mNumRotationKeys, rate),
            .scale = read_vector_keys(keys->mScalingKeys, keys->mNumScalingKeys, rate),
        };
    }
    return clip;
}

static void read_clips(const struct aiScene *scene, const node_names *names, model *to) {
    to->clips = allocate(scene->mNumAnimations, sizeof *to->clips);
    to->clip_count = scene->mNumAnimations;
    for (unsigned i = 0; i < scene->mNumAnimations; i++)
        to->clips[i] = read_clip(scene->mAnimations[i], names);
}

static double scene_number(const struct aiScene *scene, const char *key, double otherwise) {
    const struct aiMetadata *facts = scene->mMetaData;
    for (unsigned i = 0; facts && i < facts->mNumProperties; i++) {
        if (strcmp(facts->mKeys[i].data, key) != 0) continue;
        const struct aiMetadataEntry *entry = &facts->mValues[i];
        if (entry->mType == AI_INT32) return *(const int32_t *)entry->mData;
        if (entry->mType == AI_FLOAT) return *(const float *)entry->mData;
        if (entry->mType == AI_DOUBLE) return *(const double *)entry->mData;
    }
    return otherwise;
}

static void read_axes(const struct aiScene *scene, import_format format, model *to) {
    /* glTF has no choice, and assimp converts Collada by what its header says. */
    if (format == IMPORT_GLTF || format == IMPORT_COLLADA) {
        to->up.y = 1;
        to->units_per_metre = 1;
    } else if (format == IMPORT_FBX) {
        double axis = scene_number(scene, "UpAxis", 1);
        if (axis >= 0 && axis <= 2)
            to->up.raw[(int)axis] = scene_number(scene, "UpAxisSign", 1) < 0 ? -1 : 1;
        double centimetres_per_unit = scene_number(scene, "UnitScaleFactor", 1);
        if (centimetres_per_unit > 1e-9) to->units_per_metre = (float)(100 / centimetres_per_unit);
    }
}

static bool read_scene(const import *file, model_source *source, model_options options,
                       model_draft *draft, problem *why) {
    draft->states_alpha = draft->states_encoding = file->format == IMPORT_GLTF;
    read_axes(file->scene, file->format, &draft->model);
    uv_mapping *mappings = read_materials(file, draft);
    read_nodes(file->scene, &draft->model);
    node_names names = node_names_of(&draft->model);
    if (!options.skip_clips) read_clips(file->scene, &names, &draft->model);
    if (file->format == IMPORT_GLTF) hold_gltf_steps(source, &names, &draft->model);
    bool ok = read_meshes(file, mappings, &names, &draft->model, why);
    free(names.sorted);
    free(mappings);
    return ok;
}

bool read_with_assimp(model_source *source, model_options options, model_draft *draft,
                      problem *why) {
    problem crashed;
    problem_set(&crashed, "%s: it cannot be read as a model: assimp crashes on it", source->path);
    crash_guard_begin(&crashed);
import file;
    bool read = import_open(&file, source, &draft->model, why) &&
                read_scene(&file, source, options, draft, why);
    import_free(&file);
    crash_guard_end();
    return read;
}
