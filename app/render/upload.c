#include "render/upload.h"

#include "model/geometry.h"
#include "support/memory.h"

#include <string.h>

static const float SMALLEST_LEVEL = 8; /* Across, in the model's units. */

static GLuint upload_texture(const device *target, const model_texture *image) {
    static const GLenum block_formats[] = {[MODEL_DXT1] = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT,
                                           [MODEL_DXT3] = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT,
                                           [MODEL_DXT5] = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT};
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    if (image->format == MODEL_RGBA8)
        glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image->width, image->height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, image->data);
    else
        glCompressedTexImage2D(GL_TEXTURE_2D, 0, block_formats[image->format], image->width,
                               image->height, 0, (GLsizei)image->size, image->data);

    /* One that the driver refuses, as too large say, leaves its material plain and not black. */
    GLint width = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    if (!width) {
        glDeleteTextures(1, &texture);
        return 0;
    }
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    target->fine ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    if (!target->software && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic"))
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    return texture;
}

static void describe_vertices(void) {
    const GLsizei stride = sizeof(model_vertex);
#define FIELD(name) BUFFER_OFFSET(offsetof(model_vertex, name))
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, FIELD(position));
    glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, stride, FIELD(normal));
    glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, stride, FIELD(uv));
    glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, FIELD(color));
    glVertexAttribIPointer(4, MODEL_WEIGHTS, GL_UNSIGNED_SHORT, stride, FIELD(bones));
    glVertexAttribPointer(5, MODEL_WEIGHTS, GL_FLOAT, GL_FALSE, stride, FIELD(weights));
#undef FIELD
    for (GLuint i = 0; i <= 5; i++) glEnableVertexAttribArray(i);
}

static uploaded_bone *bound_bones(const model_mesh *mesh) {
    uploaded_bone *bones = allocate(mesh->bone_count, sizeof *bones);
    for (size_t i = 0; i < mesh->bone_count; i++)
        bones[i] = (uploaded_bone){mesh->bones[i], bounds_empty()};
    for (size_t i = 0; mesh->bone_count && i < mesh->vertex_count; i++) {
        const model_vertex *vertex = &mesh->vertices[i];
        for (int k = 0; k < MODEL_WEIGHTS; k++) {
            if (vertex->weights[k] <= 0) continue;
            bounds *box = &bones[vertex->bones[k]].box;
            *box = bounds_with(*box, vertex->position);
        }
    }
    return bones;
}

static uploaded_mesh upload_mesh(const model_mesh *mesh, const model_material *material,
                                 const GLuint *textures) {
    uint32_t *indices = allocate(mesh->triangle_count, 3 * sizeof *indices);
    uploaded_mesh out = {.material = *material,
                         .texture =
                             material->texture == MODEL_NONE ? 0 : textures[material->texture],
                         .pieces = chunks_of(mesh, indices),
                         .bones = bound_bones(mesh),
                         .bone_count = mesh->bone_count};
    glGenVertexArrays(1, &out.vertex_array);
    glBindVertexArray(out.vertex_array);
    glGenBuffers(2, out.buffers);
    glBindBuffer(GL_ARRAY_BUFFER, out.buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertex_count * sizeof *mesh->vertices),
                 mesh->vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, out.buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->triangle_count * 3 * sizeof *indices),
                 indices, GL_STATIC_DRAW);
    describe_vertices();
    free(indices);
    return out;
}

static bool has_one_color(const model_mesh *mesh) {
    for (size_t i = 1; i < mesh->vertex_count; i++)
        if (memcmp(mesh->vertices[i].color, mesh->vertices[0].color, 3) != 0) return false;
    return true;
}

static bool is_featureless(const model *source, const render_model *uploaded) {
    for (size_t i = 0; i < source->mesh_count; i++)
        if (uploaded->meshes[i].texture || source->meshes[i].bone_count ||
            !has_one_color(&source->meshes[i]))
            return false;
    model_bounds all = model_rest_bounds(source);
    return glms_vec3_max(glms_vec3_sub(all.max, all.min)) >= SMALLEST_LEVEL;
}

render_model *upload_model(const device *target, const model *source, uint64_t serial) {
    render_model *out = allocate(1, sizeof *out);
    *out = (render_model){.serial = serial,
                          .meshes = allocate(source->mesh_count, sizeof *out->meshes),
                          .mesh_count = source->mesh_count,
                          .parts = allocate(source->part_count, sizeof *out->parts),
                          .part_count = source->part_count,
                          .textures = allocate(source->texture_count, sizeof *out->textures),
                          .texture_count = source->texture_count};
    model_pose_init(&out->rest, source);
    for (size_t i = 0; i < source->part_count; i++) out->parts[i] = source->parts[i];
    for (size_t i = 0; i < source->texture_count; i++)
        out->textures[i] = upload_texture(target, &source->textures[i]);
    for (size_t i = 0; i < source->mesh_count; i++) {
        const model_mesh *mesh = &source->meshes[i];
        out->meshes[i] = upload_mesh(mesh, &source->materials[mesh->material], out->textures);
    }
    out->featureless = is_featureless(source, out);
    return out;
}

void render_release(render_model *uploaded) {
    if (!uploaded) return;
    for (size_t i = 0; i < uploaded->mesh_count; i++) {
        uploaded_mesh *mesh = &uploaded->meshes[i];
        glDeleteVertexArrays(1, &mesh->vertex_array);
        glDeleteBuffers(2, mesh->buffers);
        free(mesh->pieces.list);
        free(mesh->bones);
    }
    glDeleteTextures((GLsizei)uploaded->texture_count, uploaded->textures);
    free(uploaded->meshes);
    free(uploaded->parts);
    free(uploaded->textures);
    model_pose_free(&uploaded->rest);
    free(uploaded);
}
