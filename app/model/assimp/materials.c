#include "model/assimp/materials.h"

#include "model/srgb.h"
#include "support/memory.h"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>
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

static enum aiTextureType color_slot(const struct aiMaterial *material) {
    return aiGetMaterialTextureCount(material, aiTextureType_DIFFUSE) ? aiTextureType_DIFFUSE
                                                                      : aiTextureType_BASE_COLOR;
}

static int read_image(const struct aiScene *scene, const struct aiMaterial *material,
                      model_draft *draft) {
    struct aiString name = {0};
    aiGetMaterialString(material, AI_MATKEY_TEXTURE(color_slot(material), 0), &name);
    if (name.length == 0) return MODEL_NONE;
    int index = draft_image_named(draft, name.data);
    const struct aiTexture *embedded = find_embedded(scene, name.data);
    if (embedded && embedded->pcData && !draft->images[index].embedded)
        copy_embedded(embedded, &draft->images[index]);
    return index;
}

static float read_number(const struct aiMaterial *material, const char *key, unsigned type,
                         unsigned index, float otherwise) {
    aiGetMaterialFloatArray(material, key, type, index, &otherwise, NULL);
    return otherwise;
}

/* glTF and FBX store linear colours. The older formats store what was on the artist's screen. */
static vec3s linear_color(struct aiColor4D color, import_format format) {
    if (format == IMPORT_GLTF || format == IMPORT_FBX) return (vec3s){{color.r, color.g, color.b}};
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

static model_material read_material(const struct aiScene *scene, const struct aiMaterial *from,
                                    import_format format, model_draft *draft) {
    model_material to = draft_plain_material();
    to.texture = read_image(scene, from, draft);
    struct aiColor4D color;
    if (aiGetMaterialColor(from, AI_MATKEY_COLOR_DIFFUSE, &color) == aiReturn_SUCCESS)
        to.color = glms_vec4(linear_color(color, format), color.a);
    /* Without the map that says where it glows, the whole surface would. */
    if (!aiGetMaterialTextureCount(from, aiTextureType_EMISSIVE) &&
        aiGetMaterialColor(from, AI_MATKEY_COLOR_EMISSIVE, &color) == aiReturn_SUCCESS)
        to.emissive = linear_color(color, format);
    if (format == IMPORT_GLTF)
        read_gltf_alpha(from, &to);
    else
        draft_classic_surface(&to, read_number(from, AI_MATKEY_OPACITY, 1));
    return to;
}

void read_materials(const struct aiScene *scene, import_format format, model_draft *draft) {
    draft->model.materials = allocate(scene->mNumMaterials, sizeof(model_material));
    draft->model.material_count = scene->mNumMaterials;
    for (unsigned i = 0; i < scene->mNumMaterials; i++)
        draft->model.materials[i] = read_material(scene, scene->mMaterials[i], format, draft);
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

uv_mapping read_uv_mapping(const struct aiMaterial *material, import_format format) {
    enum aiTextureType slot = color_slot(material);
    int set = 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_UVWSRC(slot, 0), &set, NULL);
    uv_mapping mapping = {
        .set = set > 0 && set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? (unsigned)set : 0,
        .transform = {.raw = {{1, 0, 0}, {0, -1, 0}, {0, 1, 1}}}, /* assimp's V runs upward. */
    };
    struct aiUVTransform given;
    if (format == IMPORT_GLTF && aiGetMaterialUVTransform(material, AI_MATKEY_UVTRANSFORM(slot, 0),
                                                          &given) == aiReturn_SUCCESS)
        mapping.transform = glms_mat3_mul(gltf_texture_transform(given), mapping.transform);
    return mapping;
}
