/* Writes DirectX .x and DDS files in memory, for the tests and as seeds for the fuzzers. */
#pragma once
#include <stddef.h>
#include <stdint.h>

/* Free `bytes`. */
typedef struct made_file {
    char *bytes;
    size_t size;
} made_file;

/* The forms of a .x file, as flags. With none it is text. */
enum {
    X_AS_BINARY = 1,
    X_AS_COMPRESSED = 2,
    X_AS_DOUBLES = 4,
    X_FORMS = 8
};

/* `body` is tidy text with no header. For binary, a number with a point in it is a float. */
made_file make_x(const char *body, int form);

/* A mesh's values for the triangle (0 0 0) (1 0 0) (0 1 2), and a whole mesh of it. */
#define X_CORNERS "3; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 0.0;1.0;2.0;; 1; 3;0,1,2;;\n"
#define X_TRIANGLE "Mesh {" X_CORNERS "}\n"

/* A Material's values, from its colour and opacity. */
#define X_SURFACE(rgba) rgba ";; 8.0; 0.0;0.0;0.0;; 0.0;0.0;0.0;;\n"

/* A FrameTransformMatrix's values, from its translation. */
#define X_SHIFT(xyz) "1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0, 0.0,0.0,1.0,0.0, " xyz ",1.0;;\n"

/* A mesh of that triangle whose material has an opacity and a texture. */
#define X_TEXTURED(opacity, path)                                                                  \
    "Mesh {" X_CORNERS "MeshMaterialList { 1; 1; 0;; Material {" X_SURFACE(                        \
        "1.0;1.0;1.0;" opacity) "TextureFilename { \"" path "\"; } } } }\n"

/* A body with every template that Jib reads. */
extern const char x_with_everything[];

typedef struct dds_def {
    uint32_t width, height;
    const char *code;     /* Four letters, or NULL for pixels that the next three describe. */
    uint32_t flags, bits; /* DDPF_ flags. */
    uint32_t masks[4];
    uint32_t dxgi_format; /* With the code DX10. */
    uint32_t mip_count, cube_faces;
} dds_def;

made_file make_dds(dds_def def, const void *pixels, size_t size);
