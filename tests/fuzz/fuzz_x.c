/* The .x reader and the finishing after it. A model that loads must be safe to pose and draw. */
#include "fuzz/fuzz.h"
#include "model/finish/finish.h"
#include "model/geometry.h"
#include "model/x/reader.h"
#include "program/x_files.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

void fuzz_make_seeds(void) {
    const char *const bodies[] = {x_with_everything, X_TRIANGLE};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        for (int form = 0; form < X_FORMS; form++) {
            made_file file = make_x(bodies[i], form);
            fuzz_seed(file.bytes, file.size);
            free(file.bytes);
        }
    }
}

static void check_mesh(const model *loaded, const model_mesh *mesh) {
    fuzz_expect(mesh->material >= 0 && (size_t)mesh->material < loaded->material_count);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const model_vertex *vertex = &mesh->vertices[i];
        fuzz_expect(fabsf(glms_vec3_norm(vertex->normal) - 1) < 0.01f);
        for (int j = 0; j < MODEL_WEIGHTS && mesh->bone_count; j++)
            fuzz_expect(vertex->bones[j] < mesh->bone_count);
    }
}

static void check_model(const model *loaded) {
    for (size_t i = 0; i < loaded->node_count; i++) fuzz_expect(loaded->nodes[i].parent < (int)i);
    for (size_t i = 0; i < loaded->mesh_count; i++) check_mesh(loaded, &loaded->meshes[i]);
    model_pose pose;
    model_pose_init(&pose, loaded);
    for (size_t i = 0; i < loaded->clip_count; i++)
        model_pose_sample(&pose, loaded, (int)i, loaded->clips[i].seconds / 3);
    model_geometry posed = model_posed_geometry(loaded, &pose);
    fuzz_expect(posed.triangle_count > 0);
    model_geometry_free(&posed);
    model_pose_free(&pose);
}

void fuzz_one(char *bytes, size_t size) {
    model_source source = {"fuzz.x", memcpy(allocate(size + 1, 1), bytes, size), size};
    model_draft draft = {0};
    problem why;
    why.message[0] = 0;
    if (read_x(&source, (model_options){0}, &draft, &why) && model_finish(&draft.model, &why))
        check_model(&draft.model);
    else
        fuzz_expect(why.message[0] && !strchr(why.message, '\n'));
    draft_free_images(&draft);
    model_free(&draft.model);
    free(source.bytes);
}
