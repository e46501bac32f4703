#include "program/x_files.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* clang-format off */
const char x_with_everything[] =
    "template Extra { <01234567-89ab-cdef-0123-456789abcdef> DWORD count; }\n"
    "Extra { 1; Inner { \"}\"; 2.5; } }\n"
    "AnimTicksPerSecond { 10; }\n"
    "Material Red {" X_SURFACE("1.0;0.0;0.0;0.5") "}\n"
    "Mesh Pattern {" X_CORNERS
    " FVFData { 322; 9; 4294901760,0,0, 4278255360,1065353216,0, 4278190335,0,1065353216; }\n"
    " MeshMaterialList { 1; 1; 0;; { Shaded } } }\n"
    "Mesh Packed {" X_CORNERS
    " DeclData { 2; 2;0;3;0;, 15;0;5;0;; 12; 0,0,1065353216,0, 0,0,1065353216,15360,\n"
    "  0,0,1065353216,1006632960; } }\n"
    "Frame Pair { { Pattern } { Packed } }\n"
    "Frame Body {\n"
    " FrameTransformMatrix {" X_SHIFT("1.0,2.0,3.0") "}\n"
    " Frame Arm { FrameTransformMatrix {" X_SHIFT("0.0,1.0,0.0") "} { Pair } }\n"
    " Mesh Skin {\n"
    "  5; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 1.0;1.0;0.0;, 0.0;1.0;0.0;, 0.5;2.0;-0.25;;\n"
    "  2; 4;0,3,2,1;, 3;3,4,2;;\n"
    "  MeshNormals { 2; 0.0;0.0;-1.0;, 0.0;0.6;-0.8;; 2; 4;0,0,0,0;, 3;1,1,1;; }\n"
    "  MeshTextureCoords { 5; 0.0;1.0;, 1.0;1.0;, 1.0;0.5;, 0.0;0.5;, 0.5;0.0;; }\n"
    "  MeshVertexColors { 1; 4; 1.0;0.5;0.25;1.0;;; }\n"
    "  MeshMaterialList { 2; 2; 0,1;; { Red }\n"
    "   Material {" X_SURFACE("1.0;1.0;1.0;1.0") " TextureFilename { \"art\\\\skin.dds\"; } } }\n"
    "  XSkinMeshHeader { 2; 2; 2; }\n"
    "  SkinWeights { \"Body\"; 4; 0,1,2,3; 1.0,1.0,0.5,0.5;" X_SHIFT("0.0,0.0,0.0") "}\n"
    "  SkinWeights { \"Arm\"; 3; 2,3,4; 0.5,0.5,1.0;" X_SHIFT("0.0,-1.0,0.0") "} } }\n"
    "Material Shaded {" X_SURFACE("0.5;0.5;0.5;1.0")
    " EffectInstance { \"a.fx\"; EffectParamString { \"DiffuseMap\"; \"wall.png\"; } } }\n"
    "AnimationSet Wave { Animation { { Arm }\n"
    " AnimationKey { 0; 2; 0;4;1.0,0.0,0.0,0.0;;, 20;4;0.6,0.0,0.0,0.8;;; }\n"
    " AnimationKey { 1; 1; 0;3;1.0,2.0,1.0;;; }\n"
    " AnimationKey { 2; 2; 0;3;0.0,1.0,0.0;;, 10;3;0.0,1.0,1.0;;; } } }\n"
    "Animation Slide { AnimationKey { 4; 2; 0;16;" X_SHIFT("0.0,0.0,0.0")
    " 5;16;" X_SHIFT("0.0,0.0,4.0") "} { Body } }\n"
    "AnimationSet Walk { { Slide } }\n";
/* clang-format on */

static void put(FILE *to, uint64_t number, int bytes) {
    for (int i = 0; i < bytes; i++) fputc((int)(number >> 8 * i & 255), to);
}

static void put_counted(FILE *to, unsigned token, const char *text, size_t length) {
    put(to, token, 2);
    put(to, length, 4);
    fwrite(text, 1, length, to);
}

static const char separators[] = " \n,;";

static bool is_float(const char *number) {
    return number[strspn(number, "-0123456789")] == '.';
}

/* A run of numbers of one kind becomes one list, as in Direct3D's own files. */
static const char *put_list(FILE *to, const char *at, bool doubles) {
    bool floats = is_float(at);
    size_t count = 0;
    for (const char *c = at; (isdigit(*c) || *c == '-') && is_float(c) == floats; count++) {
        c += strspn(c, "-0123456789.");
        c += strspn(c, separators);
    }
    put(to, floats ? 7 : 6, 2);
    put(to, count, 4);
    for (char *end; count--; at = end + strspn(end, separators)) {
        union {
            double value;
            uint64_t bits;
        } wide = {strtod(at, &end)};
        union {
            float value;
            uint32_t bits;
        } narrow = {(float)wide.value};
        uint64_t bits = doubles ? wide.bits : narrow.bits;
        put(to, floats ? bits : (uint64_t)(int64_t)wide.value, floats && doubles ? 8 : 4);
    }
    return at;
}

static const char *put_token(FILE *to, const char *at, bool doubles) {
    if (isdigit(*at) || *at == '-') return put_list(to, at, doubles);
    size_t length = 1;
    if (*at == '{' || *at == '}') {
        put(to, *at == '{' ? 10 : 11, 2);
    } else if (*at == '"') {
        length = strcspn(at + 1, "\"") + 2;
        put_counted(to, 2, at + 1, length - 2);
        put(to, 20, 2);
    } else if (*at == '<') {
        length = strcspn(at, ">") + 1;
        put(to, 5, 2);
        fwrite(at, 1, 16, to);
    } else if (strncmp(at, "template ", 9) == 0 || strncmp(at, "DWORD ", 6) == 0) {
        length = strcspn(at, " ");
        put(to, *at == 't' ? 31 : 41, 2);
    } else {
        length = strcspn(at, " \n;{}");
        put_counted(to, 1, at, length);
    }
    return at + length;
}

/* The blocks are far smaller than Direct3D's, so that short files have several. */
static void put_blocks(FILE *to, made_file plain) {
    enum {
        BLOCK = 700
    };
    put(to, plain.size + 16, 4);
    z_stream stream = {0};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, 1, Z_DEFAULT_STRATEGY);
    for (size_t at = 0; at < plain.size; at += BLOCK) {
        Bytef packed[2 * BLOCK];
        size_t size = plain.size - at < BLOCK ? plain.size - at : BLOCK;
        deflateReset(&stream);
        if (at) deflateSetDictionary(&stream, (Bytef *)plain.bytes + at - BLOCK, BLOCK);
        stream.next_in = (Bytef *)plain.bytes + at;
        stream.avail_in = (uInt)size;
        stream.next_out = packed;
        stream.avail_out = sizeof packed;
        deflate(&stream, Z_FINISH);
        put(to, size, 2);
        put(to, sizeof packed - stream.avail_out + 2, 2);
        fputs("CK", to);
        fwrite(packed, 1, sizeof packed - stream.avail_out, to);
    }
    deflateEnd(&stream);
}

made_file make_x(const char *body, int form) {
    static const char *const encodings[] = {"txt ", "bin ", "tzip", "bzip"};
    made_file plain, whole;
    FILE *to = open_memstream(&plain.bytes, &plain.size);
    if (form & X_AS_BINARY)
        while (*(body += strspn(body, separators))) body = put_token(to, body, form & X_AS_DOUBLES);
    else
        fprintf(to, "\n%s", body);
    fclose(to);

    to = open_memstream(&whole.bytes, &whole.size);
    fprintf(to, "xof 0303%s00%d", encodings[form & 3], form & X_AS_DOUBLES ? 64 : 32);
    if (form & X_AS_COMPRESSED)
        put_blocks(to, plain);
    else
        fwrite(plain.bytes, 1, plain.size, to);
    fclose(to);
    free(plain.bytes);
    return whole;
}

made_file make_dds(dds_def def, const void *pixels, size_t size) {
    uint32_t words[37] = {[1] = 124,
                          [2] = 0x1007,
                          [3] = def.height,
                          [4] = def.width,
                          [7] = def.mip_count,
                          [19] = 32,
                          [20] = def.code ? 4 : def.flags,
                          [22] = def.bits,
                          [27] = 0x1000,
                          [28] = def.cube_faces,
                          [32] = def.dxgi_format,
                          [33] = 3,
                          [35] = 1};
    memcpy(words + 23, def.masks, sizeof def.masks);
    made_file file;
    FILE *to = open_memstream(&file.bytes, &file.size);
    fputs("DDS ", to);
    for (int i = 1; i < (def.dxgi_format ? 37 : 32); i++) {
        if (i == 21 && def.code)
            fputs(def.code, to);
        else
            put(to, words[i], 4);
    }
    fwrite(pixels, 1, size, to);
    fclose(to);
    return file;
}
