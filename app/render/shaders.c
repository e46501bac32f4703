#include "render/shaders.h"

#include "render/resources.h"
#include "support/memory.h"

#include <stdio.h>

static const char *const sources[SHADER_KINDS] = {glsl_surface, glsl_shelter, glsl_sky, glsl_line,
                                                  glsl_overlay};

/* In the order of their bits. */
static const char *const feature_lines[] = {
    "#define TEXTURED\n", "#define CUTOUT\n",  "#define SKINNED\n", "#define LIT\n",
    "#define SHADOWED\n", "#define SPOTTED\n", "#define GRID\n",    "#define FINE\n"};

static void attach_stage(GLuint program, GLenum type, shader_kind kind, unsigned features) {
    char head[128];
    snprintf(head, sizeof head,
             "#version 330 core\n#define %s\n#define SPOTS %d\n#define SPOT_DEPTH %d.0\n",
             type == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT", MOST_SPOTS, SPOT_DEPTH);
    const char *pieces[COUNT_OF(feature_lines) + 3] = {head};
    GLsizei count = 1;
    for (size_t i = 0; i < COUNT_OF(feature_lines); i++)
        if (features >> i & 1) pieces[count++] = feature_lines[i];
    pieces[count++] = glsl_common;
    pieces[count++] = sources[kind];

    GLuint stage = glCreateShader(type);
    glShaderSource(stage, count, pieces, NULL);
    glCompileShader(stage);
    glAttachShader(program, stage);
    glDeleteShader(stage);
}

static shader compile(shader_kind kind, unsigned features) {
    GLuint program = glCreateProgram();
    attach_stage(program, GL_VERTEX_SHADER, kind, features);
    attach_stage(program, GL_FRAGMENT_SHADER, kind, features);
    glLinkProgram(program);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "image"), UNIT_IMAGE);
    glUniform1i(glGetUniformLocation(program, "shadow_map"), UNIT_SHADOW_MAP);
    glUniform1i(glGetUniformLocation(program, "palette"), UNIT_PALETTE);
    return (shader){.program = program,
                    .placement = glGetUniformLocation(program, "placement"),
                    .tint = glGetUniformLocation(program, "tint"),
                    .first_bone = glGetUniformLocation(program, "first_bone"),
                    .emissive = glGetUniformLocation(program, "emissive"),
                    .cutoff = glGetUniformLocation(program, "cutoff"),
                    .opacity = glGetUniformLocation(program, "opacity"),
                    .to_ray = glGetUniformLocation(program, "to_ray"),
                    .far_depth = glGetUniformLocation(program, "far_depth"),
                    .spots = glGetUniformLocation(program, "spots"),
                    .rectangle = glGetUniformLocation(program, "rectangle")};
}

static bool check_linked(GLuint program, problem *why) {
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return true;

    GLuint stages[2];
    char log[256] = "";
    glGetAttachedShaders(program, 2, NULL, stages);
    for (int i = 0; i < 2 && !log[0]; i++) glGetShaderInfoLog(stages[i], sizeof log, NULL, log);
    if (!log[0]) glGetProgramInfoLog(program, sizeof log, NULL, log);
    return problem_set(why, "the OpenGL driver cannot compile a shader: %s", log);
}

bool shaders_open(shaders *self, problem *why) {
    glGenBuffers(1, &self->pass_buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, self->pass_buffer);
    shaders_set_pass(self, &(pass_uniforms){0});
    for (shader_kind kind = 0; kind < SHADER_KINDS; kind++)
        if (!check_linked(shaders_use(self, kind, FEATURE_SETS - 1)->program, why)) return false;
    return true;
}

const shader *shaders_use(shaders *self, shader_kind kind, unsigned features) {
    shader *wanted = &self->compiled[kind][features];
    if (!wanted->program) *wanted = compile(kind, features);
    if (wanted != self->current) glUseProgram(wanted->program);
    self->current = wanted;
    return wanted;
}

void shaders_set_pass(shaders *self, const pass_uniforms *uniforms) {
    glBindBuffer(GL_UNIFORM_BUFFER, self->pass_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *uniforms, uniforms, GL_STREAM_DRAW);
}
