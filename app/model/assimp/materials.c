#include "model/assimp/materials.h"

#include "model/assimp/surface.h"
#include "model/srgb.h"
#include "support/memory.h"

#include <assimp/GltfMaterial.h>
#include <stdlib.h>
#include <string.h>

static const char *file_name_of(const char *path) {
    for (const char *c = path; *c; c++)
        if (*c == '/' || *c == '\\') path = c + 1;
    return path;
}

/* glTF's are named "*0" and so on. FBX's keep the path that they had when they were packed. */
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name) {
    if (name[0] == '*') {
        unsigned long index = strtoul(name + 1, NULL, 10);
        return index < scene->mNumTextures ? scene->mTextures[index] : NULL;
    }
    const struct aiTexture *namesake = NULL;
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const char *packed = scene->mTextures[i]->mFilename.data;
        if (strcmp(packed, name) == 0) return scene->mTextures[i];
        if (strcmp(file_name_of(packed), file_name_of(name)) == 0) namesake = scene->mTextures[i];
    }
    return namesake;
}

static void copy_embedded(const struct aiTexture *texture, draft_image *image) {
    size_t pixels = (size_t)texture->mWidth * texture->mHeight;
    image->size = pixels ? 4 * pixels : texture->mWidth; /* With no height, it is a file. */
    image->embedded = allocate(image->size, 1);
    if (pixels == 0) {
        memcpy(image->embedded, texture->pcData, image->size);
        return;
    }
    image->width = (int)texture->mWidth;
    image->height = (int)texture->mHeight;
    for (size_t i = 0; i < pixels; i++) {
        struct aiTexel texel = texture->pcData[i];
        memcpy(image->embedded + 4 * i, (uint8_t[]){texel.r, texel.g, texel.b, texel.a}, 4);
    }
}

static int add_image(const struct aiScene *scene, const char *name, model_draft *draft) {
    int index = draft_image_named(draft, name);
    const struct aiTexture *embedded = find_embedded(scene, name);
    if (embedded && embedded->pcData && !draft->images[index].embedded)
        copy_embedded(embedded, &draft->images[index]);
    return index;
}

static float read_number(const struct aiMaterial *material, const char *key, unsigned type,
                         unsigned index, float otherwise) {
    aiGetMaterialFloatArray(material, key, type, index, &otherwise, NULL);
    return otherwise;
}

static surface_map read_map(const struct aiMaterial *from, enum aiTextureType slot) {
    struct aiString name = {0};
    int set = 0;
    surface_map map = {.tiling = {.mScaling = {1, 1}}};
    aiGetMaterialString(from, AI_MATKEY_TEXTURE(slot, 0), &name);
    aiGetMaterialIntegerArray(from, AI_MATKEY_UVWSRC(slot, 0), &set, NULL);
    aiGetMaterialUVTransform(from, AI_MATKEY_UVTRANSFORM(slot, 0), &map.tiling);
    if (name.length) map.name = format_text("%s", name.data);
    if (set > 0 && set < AI_MAX_NUMBER_OF_TEXTURECOORDS) map.set = (unsigned)set;
    return map;
}

/* Free its maps' names. */
static surface read_surface(const struct aiMaterial *from, import_format format) {
    struct aiColor4D color = {0.8f, 0.8f, 0.8f, 1}, glow = {0};
    aiGetMaterialColor(from, AI_MATKEY_COLOR_DIFFUSE, &color);
    aiGetMaterialColor(from, AI_MATKEY_COLOR_EMISSIVE, &glow);
    bool diffuse = aiGetMaterialTextureCount(from, aiTextureType_DIFFUSE);
    return (surface){
        .color = {{color.r, color.g, color.b}},
        .glow = {{glow.r, glow.g, glow.b}},
        .opacity = format == IMPORT_GLTF ? color.a : read_number(from, AI_MATKEY_OPACITY, 1),
        .color_map = read_map(from, diffuse ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR),
        .glow_map = read_map(from, aiTextureType_EMISSIVE)};
}

/* NULL where no library has it. An OBJ that names no material means its library's only one. */
static const surface *find_in_libraries(const import *file, const struct aiMaterial *material) {
    if (!file->obj_surfaces) return NULL;
    struct aiString name = {0};
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    void *found = g_hash_table_lookup(file->obj_surfaces, g_strstrip(name.data));
    if (!found && file->scene->mNumMaterials == 1 && g_hash_table_size(file->obj_surfaces) == 1) {
        GHashTableIter only;
        g_hash_table_iter_init(&only, file->obj_surfaces);
        g_hash_table_iter_next(&only, NULL, &found);
    }
    return found;
}

/* glTF and FBX store linear colours, and so does Blender in any format. Older programs store what
 * was on the artist's screen. */
static vec3s linear_color(vec3s color, const import *file) {
    if (file->format == IMPORT_GLTF || file->format == IMPORT_FBX || file->by_blender) return color;
    return (vec3s){{srgb_to_linear(color.r), srgb_to_linear(color.g), srgb_to_linear(color.b)}};
}

static void read_gltf_alpha(const struct aiMaterial *from, model_material *to) {
    struct aiString mode = {0};
    aiGetMaterialString(from, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    to->cutoff = read_number(from, AI_MATKEY_GLTF_ALPHACUTOFF, to->cutoff);
    if (strcmp(mode.data, "MASK") == 0)
        to->alpha = MODEL_CUTOUT;
    else if (strcmp(mode.data, "BLEND") == 0)
        to->alpha = MODEL_TRANSLUCENT;
    else
        to->color.w = 1;
    to->alpha_stated = to->alpha != MODEL_OPAQUE;
}

/* assimp restates KHR_texture_transform about the image's centre with V upward. This undoes that,
 * and gives the extension's own matrix. */
static mat3s gltf_texture_transform(struct aiUVTransform given) {
    float sine = sinf(-given.mRotation), cosine = cosf(-given.mRotation);
    float x = given.mScaling.x, y = given.mScaling.y;
    float left = given.mTranslation.x - x * (1 + sine - cosine) / 2;
    float top = y * (sine + cosine - 1) / 2 + 1 - y - given.mTranslation.y;
    return (mat3s){.raw = {{x * cosine, -x * sine, 0}, {y * sine, y * cosine, 0}, {left, top, 1}}};
}

static uv_mapping mapping_of(surface_map map, const import *file) {
    const mat3s flip = {.raw = {{1, 0, 0}, {0, -1, 0}, {0, 1, 1}}}; /* assimp's V runs upward. */
    if (file->format == IMPORT_GLTF)
        return (uv_mapping){map.set, glms_mat3_mul(gltf_texture_transform(map.tiling), flip)};
    struct aiVector2D repeats = map.tiling.mScaling, offset = map.tiling.mTranslation;
    if (!isnormal(repeats.x) || !isnormal(repeats.y)) repeats = (struct aiVector2D){1, 1};
    if (file->format == IMPORT_FBX && file->by_blender) /* It writes a tile's size instead. */
        repeats = (struct aiVector2D){1 / repeats.x, 1 / repeats.y};
    mat3s tiling = {.raw = {{repeats.x, 0, 0}, {0, repeats.y, 0}, {offset.x, offset.y, 1}}};
    return (uv_mapping){map.set, glms_mat3_mul(flip, tiling)};
}

static uv_mapping read_material(const import *file, size_t index, model_draft *draft) {
    const struct aiMaterial *from = file->scene->mMaterials[index];
    surface own = read_surface(from, file->format);
    const surface *listed = find_in_libraries(file, from);
    surface given = listed ? *listed : own;
    /* A scene with its light baked in is often black, with all of its picture in its glow. */
    if (given.glow_map.name && glms_vec3_max(given.color) == 0 && !given.color_map.name)
        given.color_map = given.glow_map, given.color = glms_vec3_one();

    model_material *to = &draft->model.materials[index];
    to->color = glms_vec4(linear_color(given.color, file), given.opacity);
    if (given.color_map.name) to->texture = add_image(file->scene, given.color_map.name, draft);
    /* Without the map that says where it glows, the whole surface would. */
    if (!given.glow_map.name) to->emissive = linear_color(given.glow, file);
    if (file->format == IMPORT_GLTF)
        read_gltf_alpha(from, to);
    else
        draft_classic_surface(to, given.opacity);
    uv_mapping mapping = mapping_of(given.color_map, file);
    free(own.color_map.name);
    free(own.glow_map.name);
    return mapping;
}

uv_mapping *read_materials(const import *file, model_draft *draft) {
    const struct aiScene *scene = file->scene;
    size_t count = draft->model.material_count = scene->mNumMaterials;
    draft->model.materials = allocate(count, sizeof(model_material));
    uv_mapping *mappings = allocate(count, sizeof *mappings);
    bool *used = allocate(count, sizeof *used);
    for (unsigned i = 0; i < scene->mNumMeshes; i++)
        if (scene->mMeshes[i]->mMaterialIndex < count)
            used[scene->mMeshes[i]->mMaterialIndex] = true;
    for (size_t i = 0; i < count; i++) {
        draft->model.materials[i] = draft_plain_material();
        if (used[i]) mappings[i] = read_material(file, i, draft);
    }
    free(used);
    return mappings;
}
