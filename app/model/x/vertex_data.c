/* DeclData and FVFData: a vertex buffer's words, with a Direct3D 9 description of their layout. */
#include "model/bytes.h"
#include "model/x/polygons.h"
#include "support/memory.h"

/* D3DDECLTYPE and D3DDECLUSAGE. */
enum {
    FLOAT1 = 0,
    FLOAT2 = 1,
    FLOAT3 = 2,
    FLOAT4 = 3,
    D3DCOLOR = 4,
    UBYTE4N = 8
};
enum {
    USAGE_OTHER = 0,
    USAGE_NORMAL = 3,
    USAGE_TEXCOORD = 5,
    USAGE_COLOR = 10
};

typedef enum number_form {
    FLOAT,
    UNSIGNED,
    SIGNED
} number_form;

static const struct {
    unsigned words, count, bits;
    number_form form;
    float unit;
} types[] = {
    {1, 1, 32, FLOAT, 1},        {2, 2, 32, FLOAT, 1},      {3, 3, 32, FLOAT, 1},
    {4, 4, 32, FLOAT, 1},        {1, 4, 8, UNSIGNED, 255},  {1, 4, 8, UNSIGNED, 1},
    {1, 2, 16, SIGNED, 1},       {2, 4, 16, SIGNED, 1},     {1, 4, 8, UNSIGNED, 255},
    {1, 2, 16, SIGNED, 32767},   {2, 4, 16, SIGNED, 32767}, {1, 2, 16, UNSIGNED, 65535},
    {2, 4, 16, UNSIGNED, 65535}, {1, 3, 10, UNSIGNED, 1},   {1, 3, 10, SIGNED, 511},
    {1, 2, 16, FLOAT, 1},        {2, 4, 16, FLOAT, 1},      {0, 0, 0, FLOAT, 1},
};

enum {
    MAX_ELEMENTS = 64 /* Direct3D's own limit. */
};

typedef struct layout {
    struct {
        uint32_t type, usage;
    } elements[MAX_ELEMENTS];
    size_t count, words;
} layout;

static void add_element(layout *to, uint32_t type, uint32_t usage) {
    to->elements[to->count].type = type;
    to->elements[to->count++].usage = usage;
    to->words += types[type].words;
}

static layout read_declaration(x_values *values) {
    layout found = {0};
    size_t count = x_count(values, 4, "elements");
    if (count > MAX_ELEMENTS)
        x_fail(values->file, values->at, "DeclData has more than %d elements", MAX_ELEMENTS);
    for (size_t i = 0; i < count && !values->file->failed; i++) {
        uint32_t type = x_index_below(values, COUNT_OF(types), "type");
        x_integer(values); /* How to tessellate. */
        uint32_t usage = x_integer(values), layer = x_integer(values);
        add_element(&found, type, layer == 0 ? usage : USAGE_OTHER);
    }
    return found;
}

/* The D3DFVF flags. Positions are in the mesh, and are usually not repeated here. */
static layout layout_of_flags(uint32_t flags, bool with_position) {
    static const uint32_t coordinate_types[] = {FLOAT2, FLOAT3, FLOAT4, FLOAT1};
    layout found = {0};
    if (with_position) add_element(&found, FLOAT3, USAGE_OTHER);
    if (flags & 0x10) add_element(&found, FLOAT3, USAGE_NORMAL);
    if (flags & 0x20) add_element(&found, FLOAT1, USAGE_OTHER);
    if (flags & 0x40) add_element(&found, D3DCOLOR, USAGE_COLOR);
    if (flags & 0x80) add_element(&found, D3DCOLOR, USAGE_OTHER);
    for (uint32_t i = 0; i < (flags >> 8 & 15) && i < 8; i++)
        add_element(&found, coordinate_types[flags >> (16 + 2 * i) & 3],
                    i == 0 ? USAGE_TEXCOORD : USAGE_OTHER);
    return found;
}

static float float_from_half(uint32_t bits) {
    int exponent = (int)(bits >> 10 & 31);
    float size =
        ldexpf((float)((bits & 1023) | (exponent ? 1024 : 0)), (exponent | !exponent) - 25);
    return bits >> 15 ? -size : size;
}

static vec4s read_element(x_values *values, uint32_t type) {
    uint32_t words[4] = {0}, bits = types[type].bits;
    for (unsigned i = 0; i < types[type].words; i++) words[i] = x_integer(values);
    vec4s value = {{0, 0, 0, 1}};
    for (unsigned i = 0; i < types[type].count; i++) {
        uint32_t field = words[i * bits / 32] >> (i * bits % 32) & (UINT32_MAX >> (32 - bits));
        if (types[type].form == FLOAT) {
            value.raw[i] = bits == 32 ? float_from_bits(field) : float_from_half(field);
        } else {
            bool negative = types[type].form == SIGNED && field >> (bits - 1);
            value.raw[i] = ((float)field - (negative ? (float)(1u << bits) : 0)) / types[type].unit;
        }
    }
    return type == D3DCOLOR ? (vec4s){{value.z, value.y, value.x, value.w}} : value;
}

static void read_vertex(x_values *values, const layout *format, model_vertex *vertex) {
    for (size_t i = 0; i < format->count; i++) {
        uint32_t type = format->elements[i].type, usage = format->elements[i].usage;
        vec4s value = read_element(values, type);
        if (usage == USAGE_TEXCOORD) vertex->uv = (vec2s){{value.x, value.y}};
        if (usage == USAGE_COLOR)
            for (int j = 0; j < 4; j++) vertex->color[j] = draft_color_byte(value.raw[j]);
        if (usage != USAGE_NORMAL) continue;
        if (type == D3DCOLOR || type == UBYTE4N) value = glms_vec4_subs(value, 0.5f);
        vertex->normal = (vec3s){{value.x, value.y, -value.z}};
    }
}

void x_read_vertex_data(x_values *values, x_polygons *mesh) {
    uint32_t flags = values->kind == X_FVF_DATA ? x_integer(values) : 0;
    layout format =
        values->kind == X_FVF_DATA ? layout_of_flags(flags, false) : read_declaration(values);
    size_t words = x_count(values, 1, "words");
    if (flags && words != format.words * mesh->vertex_count) format = layout_of_flags(flags, true);
    if (words == 0 || words != format.words * mesh->vertex_count) return; /* For another mesh. */
    for (size_t i = 0; i < mesh->vertex_count; i++)
        read_vertex(values, &format, &mesh->vertices[i]);
}
