#include "model/x/writer.h"

#include "model/srgb.h"

#include <glib.h>

/* The lists of a mesh, each without its count. Every item ends with a comma. */
enum {
    POSITIONS,
    NORMALS,
    UVS,
    COLORS,
    FACES,
    SUBSETS,
    LIST_COUNT
};

typedef struct lists {
    GString *text[LIST_COUNT];
    size_t vertices, faces;
} lists;

static void add_vertex(lists *to, const model_vertex *v, float scale) {
    vec3s at = glms_vec3_scale(v->position, scale), out = v->normal;
    const uint8_t *c = v->color;
    g_string_append_printf(to->text[POSITIONS], "\n%g;%g;%g;,", at.x, at.y, -at.z);
    g_string_append_printf(to->text[NORMALS], "\n%.3f;%.3f;%.3f;,", out.x, out.y, -out.z);
    g_string_append_printf(to->text[UVS], "\n%g;%g;,", v->uv.x, v->uv.y);
    g_string_append_printf(to->text[COLORS], "\n%zu;%.3f;%.3f;%.3f;%.3f;;,", to->vertices++,
                           c[0] / 255.0, c[1] / 255.0, c[2] / 255.0, c[3] / 255.0);
}

/* Direct3D's front faces run clockwise. */
static void add_mesh(lists *to, const model_mesh *mesh, float scale) {
    size_t first = to->vertices;
    for (size_t i = 0; i < mesh->vertex_count; i++) add_vertex(to, &mesh->vertices[i], scale);
    for (size_t i = 0; i < mesh->triangle_count; i++, to->faces++) {
        const uint32_t *corner = mesh->indices + 3 * i;
        g_string_append_printf(to->text[FACES], "\n3;%zu,%zu,%zu;,", first + corner[0],
                               first + corner[2], first + corner[1]);
        g_string_append_printf(to->text[SUBSETS], "\n%d,", mesh->material);
    }
}

static void put_list(GString *file, const char *before, const lists *from, int which) {
    const GString *items = from->text[which];
    size_t count = which == FACES || which == SUBSETS ? from->faces : from->vertices;
    g_string_append_printf(file, "%s%zu;%.*s;\n", before, count, (int)items->len - 1, items->str);
}

static void put_color(GString *file, vec3s linear) {
    for (int i = 0; i < 3; i++)
        g_string_append_printf(file, "%.3f;", srgb_from_linear(linear.raw[i]));
}

static void put_material(GString *file, const model *subject, const model_material *material) {
    g_string_append(file, "Material {\n");
    put_color(file, glms_vec3(material->color));
    g_string_append_printf(file, "%.3f;;\n0.0;\n0.0;0.0;0.0;;\n", material->color.w);
    put_color(file, material->emissive);
    g_string_append(file, ";\n");
    if (material->texture != MODEL_NONE)
        g_string_append_printf(file, "TextureFilename { \"%s\"; }\n",
                               subject->textures[material->texture].name);
    g_string_append(file, "}\n");
}

char *write_x(const model *subject, float scale) {
    lists mesh = {0};
    for (int i = 0; i < LIST_COUNT; i++) mesh.text[i] = g_string_new(NULL);
    for (size_t i = 0; i < subject->mesh_count; i++) add_mesh(&mesh, &subject->meshes[i], scale);

    GString *file = g_string_new("xof 0303txt 0032\n");
    put_list(file, "Mesh {\n", &mesh, POSITIONS);
    put_list(file, "", &mesh, FACES);
    put_list(file, "MeshNormals {\n", &mesh, NORMALS);
    put_list(file, "", &mesh, FACES);
    put_list(file, "}\nMeshTextureCoords {\n", &mesh, UVS);
    put_list(file, "}\nMeshVertexColors {\n", &mesh, COLORS);
    g_string_append_printf(file, "}\nMeshMaterialList {\n%zu;\n", subject->material_count);
    put_list(file, "", &mesh, SUBSETS);
    for (size_t i = 0; i < subject->material_count; i++)
        put_material(file, subject, &subject->materials[i]);
    g_string_append(file, "}\n}\n");

    for (int i = 0; i < LIST_COUNT; i++) g_string_free(mesh.text[i], TRUE);
    return g_string_free(file, FALSE);
}
