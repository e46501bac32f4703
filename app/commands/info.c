/* jib info: what a model holds, for a person or as JSON. */
#include "commands/commands.h"
#include "model/clips.h"
#include "model/geometry.h"
#include "model/load.h"
#include "support/json.h"
#include "support/memory.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_NAME_COLUMN = 48
};

/* "+y" and the like, or NULL where the file does not say. */
static const char *up_name(vec3s up) {
    static const char *const names[3][2] = {{"+x", "-x"}, {"+y", "-y"}, {"+z", "-z"}};
    for (int axis = 0; axis < 3; axis++)
        if (up.raw[axis] != 0) return names[axis][up.raw[axis] < 0];
    return NULL;
}

static size_t count_bones(const model *subject) {
    bool *counted = allocate(subject->node_count, sizeof *counted);
    size_t count = 0;
    for (size_t i = 0; i < subject->mesh_count; i++) {
        for (size_t j = 0; j < subject->meshes[i].bone_count; j++) {
            int node = subject->meshes[i].bones[j].node;
            count += !counted[node];
            counted[node] = true;
        }
    }
    free(counted);
    return count;
}

/* A name from a file could hold characters that drive the terminal. */
static void print_name(const char *name) {
    for (; *name; name++) putchar((unsigned char)*name < ' ' || *name == 0x7f ? '?' : *name);
}

static void print_vector(const char *label, vec3s v) {
    printf("  %-10s %10.3f %10.3f %10.3f\n", label, v.x, v.y, v.z);
}

static void print_summary(const model *subject) {
    printf("  %-10s %zu\n", "triangles", model_triangle_count(subject));
    printf("  %-10s %zu\n", "meshes", subject->part_count);
    printf("  %-10s %zu\n", "bones", count_bones(subject));
    const char *up = up_name(subject->up);
    printf("  %-10s %s\n", "up", up ? up : "not stated; +y is assumed");
    if (subject->units_per_metre > 0)
        printf("  %-10s %g to the metre\n", "units", subject->units_per_metre);
    else
        printf("  %-10s not stated; metres are assumed\n", "units");
    if (subject->assumed_tick_rate > 0)
        printf("  %-10s not stated; %g a second are assumed\n", "ticks",
               subject->assumed_tick_rate);

    model_bounds bounds = model_rest_bounds(subject);
    printf("\n%-12s %10s %10s %10s\n", "Rest pose", "x", "y", "z");
    print_vector("min", bounds.min);
    print_vector("max", bounds.max);
    print_vector("size", glms_vec3_sub(bounds.max, bounds.min));
}

static void print_list(const char *title, char *const *lines, size_t count) {
    if (count) printf("\n%s (%zu)\n", title, count);
    for (size_t i = 0; i < count; i++) {
        printf("  ");
        print_name(lines[i]);
        putchar('\n');
    }
}

static void print_textures(const model *subject) {
    if (subject->texture_count) printf("\nTextures (%zu)\n", subject->texture_count);
    for (size_t i = 0; i < subject->texture_count; i++) {
        printf("  ");
        print_name(subject->textures[i].name);
        printf("  %d x %d\n", subject->textures[i].width, subject->textures[i].height);
    }
    print_list("Textures missing or unreadable, drawn in a plain colour", subject->missing_textures,
               subject->missing_texture_count);
}

static void print_clips(const model *subject) {
    if (subject->clip_count == 0) return;
    int column = 0, cast[MODEL_ROLE_COUNT];
    for (size_t i = 0; i < subject->clip_count; i++) {
        int length = (int)strnlen(subject->clips[i].name, MAX_NAME_COLUMN);
        if (length > column) column = length;
    }
    for (model_role role = 0; role < MODEL_ROLE_COUNT; role++)
        cast[role] = model_clip_for_role(subject, role);

    printf("\nClips (%zu)\n", subject->clip_count);
    for (size_t i = 0; i < subject->clip_count; i++) {
        const model_clip *clip = &subject->clips[i];
        printf("  ");
        print_name(clip->name);
        printf("%*s %7.3f s", column - (int)strnlen(clip->name, MAX_NAME_COLUMN), "",
               clip->seconds);
        for (model_role role = 0; role < MODEL_ROLE_COUNT; role++)
            if (cast[role] == (int)i) printf("  <- %s", model_role_name(role));
        putchar('\n');
    }
}

static json_t *list_to_json(char *const *names, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) json_array_append_new(list, json_of_text(names[i]));
    return list;
}

static json_t *positive_or_null(float value) {
    return value > 0 ? json_real(value) : json_null();
}

static json_t *vector_to_json(vec3s v) {
    return json_pack("[fff]", v.x, v.y, v.z);
}

static json_t *roles_to_json(const model *subject) {
    json_t *roles = json_object();
    for (model_role role = 0; role < MODEL_ROLE_COUNT; role++) {
        int clip = model_clip_for_role(subject, role);
        json_object_set_new(roles, model_role_name(role),
                            clip == MODEL_NONE ? json_null()
                                               : json_of_text(subject->clips[clip].name));
    }
    return roles;
}

static void print_json(const model *subject) {
    json_t *clips = json_array(), *textures = json_array();
    for (size_t i = 0; i < subject->clip_count; i++)
        json_array_append_new(clips,
                              json_pack("{so sf}", "name", json_of_text(subject->clips[i].name),
                                        "seconds", subject->clips[i].seconds));
    for (size_t i = 0; i < subject->texture_count; i++)
        json_array_append_new(textures, json_of_text(subject->textures[i].name));

    model_bounds bounds = model_rest_bounds(subject);
    const char *up = up_name(subject->up);
    json_t *all = json_object();
    json_object_set_new(all, "triangles", json_integer((json_int_t)model_triangle_count(subject)));
    json_object_set_new(all, "bones", json_integer((json_int_t)count_bones(subject)));
    json_object_set_new(all, "min", vector_to_json(bounds.min));
    json_object_set_new(all, "max", vector_to_json(bounds.max));
    json_object_set_new(all, "up", up ? json_string(up) : json_null());
    json_object_set_new(all, "units_per_metre", positive_or_null(subject->units_per_metre));
    json_object_set_new(all, "assumed_tick_rate", positive_or_null(subject->assumed_tick_rate));
    json_object_set_new(all, "clips", clips);
    json_object_set_new(all, "roles", roles_to_json(subject));
    json_object_set_new(all, "textures", textures);
    json_object_set_new(all, "missing_textures",
                        list_to_json(subject->missing_textures, subject->missing_texture_count));
    json_object_set_new(all, "warnings", list_to_json(subject->warnings, subject->warning_count));
    json_dumpf(all, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(FLT_DECIMAL_DIG));
    putchar('\n');
    json_decref(all);
}

exit_status command_info(const options *chosen, problem *why) {
    model subject;
    model_options loading = {.encoding = chosen->scene.encoding};
    if (!model_load(chosen->operand, loading, &subject, why)) return EXIT_BAD_INPUT;
    if (chosen->json) {
        print_json(&subject);
    } else {
        print_name(chosen->operand);
        putchar('\n');
        print_summary(&subject);
        print_textures(&subject);
        print_clips(&subject);
        print_list("Warnings", subject.warnings, subject.warning_count);
    }
    model_free(&subject);
    return EXIT_DONE;
}
