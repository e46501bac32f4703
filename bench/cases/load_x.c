/* Loading a .x file, without its textures, and freeing it. assimp does no more than triangulate,
 * while Jib's time includes its checks and the making of missing normals. */
#include "bench.h"
#include "model/assimp/reader.h"
#include "model/finish/finish.h"
#include "model/geometry.h"
#include "support/file.h"
#include "support/memory.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const model_options bare = {.skip_textures = true};

static void load_with_jib(void *path) {
    model loaded;
    problem why;
    model_load(path, bare, &loaded, &why);
    model_free(&loaded);
}

static void load_with_assimp(void *path) {
    aiReleaseImport(aiImportFile(path, aiProcess_Triangulate));
}

static bool model_by_assimp(const char *path, model *loaded, problem *why) {
    model_draft draft = {0};
    model_source source = {.path = path};
    source.bytes = file_read(path, SIZE_MAX - 1, &source.size, why);
    bool ok = source.bytes && read_with_assimp(&source, bare, &draft, why) &&
              model_finish(&draft.model, why);
    free(source.bytes);
    draft_free_images(&draft);
    *loaded = draft.model;
    return ok;
}

/* Part of the way through, as the two may not agree on a file's ticks to the second. */
static model_bounds bounds_in_clip(const model *subject, int clip) {
    model_pose pose;
    model_pose_init(&pose, subject);
    if (clip != MODEL_NONE)
        model_pose_sample(&pose, subject, clip, 0.37f * subject->clips[clip].seconds);
    model_geometry geometry = model_posed_geometry(subject, &pose);
    model_bounds bounds = geometry.bounds;
    model_geometry_free(&geometry);
    model_pose_free(&pose);
    return bounds;
}

static bool same_answers(const model *ours, const model *theirs) {
    bool same = model_triangle_count(ours) == model_triangle_count(theirs) &&
                ours->clip_count == theirs->clip_count;
    for (int clip = MODEL_NONE; same && clip < (int)ours->clip_count; clip++) {
        model_bounds a = bounds_in_clip(ours, clip), b = bounds_in_clip(theirs, clip);
        float error = glms_vec3_distance(a.min, b.min) + glms_vec3_distance(a.max, b.max);
        same = error < 1e-3f * glms_vec3_distance(b.min, b.max);
    }
    return same;
}

static bench_row race_loads(bench *b, char *path, const char *name) {
    model ours, theirs = {0};
    problem why;
    if (!model_load(path, bare, &ours, &why) || !model_by_assimp(path, &theirs, &why))
        bench_fail(b, "%s: %s", name, why.message);
    else if (!same_answers(&ours, &theirs))
        bench_fail(b, "%s: Jib and assimp disagree", name);
    double triangles = (double)model_triangle_count(&ours);
    model_free(&ours);
    model_free(&theirs);

    runner runners[] = {{load_with_jib, path, 0}, {load_with_assimp, path, 0}};
    bench_race(b, runners, COUNT_OF(runners));
    return (bench_row){.name = "load-x",
                       .input = name,
                       .peer = "assimp",
                       .item = "triangle",
                       .seconds = runners[0].seconds / triangles,
                       .peer_seconds = runners[1].seconds / triangles};
}

static void write_squares(FILE *to, int side) {
    fprintf(to, "%d;\n", side * side);
    for (int i = 0; i < side * side; i++) {
        int corner = i + i / side;
        fprintf(to, "4;%d,%d,%d,%d;%c\n", corner, corner + side + 1, corner + side + 2, corner + 1,
                i + 1 < side * side ? ',' : ';');
    }
}

static void write_points(FILE *to, int side, bool normals) {
    int count = (side + 1) * (side + 1);
    fprintf(to, "%d;\n", count);
    for (int i = 0; i < count; i++) {
        int row = i / (side + 1), column = i % (side + 1);
        fprintf(to, "%f;%f;%f;%c\n", normals ? -cos(column) : column, normals ? 1 : sin(column),
                normals ? 0.0 : row, i + 1 < count ? ',' : ';');
    }
    write_squares(to, side);
}

/* Rolling ground, of `side` squares a side. */
static bench_row race_ground(bench *b, int side, const char *name) {
    char path[] = P_tmpdir "/jib-bench-XXXXXX.x";
    FILE *to = fdopen(mkstemps(path, 2), "w");
    if (to) {
        fputs("xof 0303txt 0032\nMesh {\n", to);
        write_points(to, side, false);
        fputs("MeshNormals {\n", to);
        write_points(to, side, true);
        fputs("}\n}\n", to);
        fclose(to);
    }
    bench_row row = race_loads(b, path, name);
    unlink(path);
    return row;
}

void bench_load_x(bench *b) {
    glob_t found = {0};
    glob(JIB_SHARED_MODELS "/x/*/*.[xX]", 0, NULL, &found);
    bench_row *rows = allocate(found.gl_pathc + 2, sizeof *rows);
    size_t count = 0;
    for (; count < found.gl_pathc; count++)
        rows[count] = race_loads(b, found.gl_pathv[count], strrchr(found.gl_pathv[count], '/') + 1);
    rows[count++] = race_ground(b, 162, "ground-52k");
    rows[count++] = race_ground(b, 512, "ground-524k");
    bench_report_inputs(b, rows, count);
    free(rows);
    globfree(&found);
}
