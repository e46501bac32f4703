/* A whole game with SDL2 and OpenGL: WASD runs, the mouse looks, the wheel zooms, Escape quits. */
#include <jib/jib.h>

#include <SDL.h>
#include <epoxy/gl.h>

typedef struct box {
    jib_vec3 low, high, colour;
} box;

static const box level[] = {
    {{-8, -1, -8}, {8, 0, 8}, {0.3f, 0.6f, 0.3f}},  /* The floor, */
    {{-8, 0, 6}, {8, 5, 8}, {0.4f, 0.5f, 0.9f}},    /* a wall behind the start, */
    {{2, 0, -3}, {3, 4, -2}, {0.4f, 0.5f, 0.9f}},   /* a pillar, */
    {{-6, 0, -6}, {-3, 2, -4}, {0.4f, 0.5f, 0.9f}}, /* and a block. */
};
static const box hero_box = {{-0.25f, 0, -0.25f}, {0.25f, 1.8f, 0.25f}, {0.9f, 0.3f, 0.2f}};

enum {
    BOXES = sizeof level / sizeof *level,
    CORNERS = 36 /* Of a box's triangles. */
};

/* The same triangles go to OpenGL and to Jib: the level's, and then the hero's. */
static jib_vec3 vertices[BOXES + 1][CORNERS];

static void triangulate(const box *b, jib_vec3 *out) {
    static const int faces[6][4] = {{0, 1, 3, 2}, {4, 6, 7, 5}, {0, 4, 5, 1},
                                    {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 5, 7, 3}};
    static const int fan[6] = {0, 2, 1, 0, 3, 2};
    for (int i = 0; i < CORNERS; i++) {
        int corner = faces[i / 6][fan[i % 6]];
        out[i] = (jib_vec3){corner & 1 ? b->high.x : b->low.x, corner & 2 ? b->high.y : b->low.y,
                            corner & 4 ? b->high.z : b->low.z};
    }
}

static void attach(GLuint program, GLenum stage, const char *source) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static GLuint start_drawing(void) {
    GLuint program = glCreateProgram(), array, buffer;
    attach(program, GL_VERTEX_SHADER,
           "#version 330\n uniform mat4 world, view, projection; in vec4 vertex; out vec3 place;"
           "void main() { place = vertex.xyz; gl_Position = projection * view * world * vertex; }");
    attach(program, GL_FRAGMENT_SHADER,
           "#version 330\n uniform vec3 colour; in vec3 place; out vec4 pixel;"
           "void main() { vec3 normal = normalize(cross(dFdx(place), dFdy(place)));"
           "  pixel = vec4(colour * (0.7 + dot(normal, vec3(0.1, 0.3, 0.2))), 1); }");
    glBindAttribLocation(program, 0, "vertex");
    glLinkProgram(program);
    glUseProgram(program);
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    glEnable(GL_DEPTH_TEST);
    return program;
}

/* Jib's matrices go to OpenGL as they are. */
static void set_matrix(GLuint program, const char *name, jib_mat4 matrix) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, matrix.m);
}

static void draw_box(GLuint program, int index, jib_vec3 colour, jib_vec3 at) {
    set_matrix(program, "world", jib_mat4_translation(at));
    glUniform3f(glGetUniformLocation(program, "colour"), colour.x, colour.y, colour.z);
    glDrawArrays(GL_TRIANGLES, index * CORNERS, CORNERS);
}

static void draw(GLuint program, const jib_view *view, jib_pos hero) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    set_matrix(program, "view", jib_view_matrix(view));
    set_matrix(program, "projection", jib_projection_matrix(view, jib_clip_opengl));
    for (int i = 0; i < BOXES; i++) draw_box(program, i, level[i].colour, (jib_vec3){0});
    if (view->subject_fade < 1)
        draw_box(program, BOXES, hero_box.colour, (jib_vec3){(float)hero.x, 0, (float)hero.z});
}

/* False once the player quits. */
static bool read_events(jib_frame *frame) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) return false;
        if (event.type == SDL_MOUSEWHEEL) frame->zoom += (float)event.wheel.y;
        if (event.type == SDL_MOUSEMOTION) {
            frame->look.x += (float)event.motion.xrel;
            frame->look.y += (float)event.motion.yrel;
        }
    }
    return true;
}

/* The keys go by where the camera looks, and the camera's mesh stops the hero too. */
static jib_pos run(jib_pos hero, const jib_view *view, const jib_mesh *mesh, float dt) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    jib_vec2 keys = {(float)(down[SDL_SCANCODE_D] - down[SDL_SCANCODE_A]),
                     (float)(down[SDL_SCANCODE_W] - down[SDL_SCANCODE_S])};
    if (keys.x == 0 && keys.y == 0) return hero;
    jib_sweep step = {.from = {hero.x, 1, hero.z},
                      .direction = jib_view_move_direction(view, keys),
                      .distance = 4 * dt,
                      .radius = 0.5f,
                      .layers = JIB_LAYER_SOLID};
    jib_hit hit;
    float gone = jib_mesh_sweep(mesh, &step, &hit) ? hit.distance : step.distance;
    return (jib_pos){hero.x + step.direction.x * gone, 0, hero.z + step.direction.z * gone};
}

static void play(SDL_Window *window, jib_camera *camera, const jib_mesh *mesh) {
    GLuint program = start_drawing();
    jib_pos hero = {0, 0, 0};
    for (Uint64 before = SDL_GetTicks64(), now;; before = now) {
        int width, height;
        SDL_GL_GetDrawableSize(window, &width, &height);
        now = SDL_GetTicks64();
        jib_frame frame = {.dt = (float)(now - before) / 1000,
                           .aspect = (float)width / (float)height,
                           .world = jib_mesh_world(mesh)};
        if (!read_events(&frame)) return;
        frame.subject.position = hero = run(hero, &camera->view, mesh, frame.dt);
        jib_view view = jib_camera_update(camera, &frame);
        glViewport(0, 0, width, height);
        draw(program, &view, hero);
        SDL_GL_SwapWindow(window);
    }
}

static int give_up(const char *message) {
    SDL_Log("%s", message);
    return 1;
}

int main(int count, char **arguments) {
    (void)count, (void)arguments; /* SDL wants this form of main. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return give_up(SDL_GetError());
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window = SDL_CreateWindow("Jib", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          960, 540, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    if (!window || !SDL_GL_CreateContext(window)) return give_up(SDL_GetError());
    SDL_GL_SetSwapInterval(1);
    SDL_SetRelativeMouseMode(SDL_TRUE);

    for (int i = 0; i < BOXES; i++) triangulate(&level[i], vertices[i]);
    triangulate(&hero_box, vertices[BOXES]);
    jib_error error;
    jib_mesh *mesh = jib_mesh_create(&(jib_mesh_def){.positions = (const float *)vertices,
                                                     .vertex_count = BOXES * CORNERS,
                                                     .triangle_count = BOXES * CORNERS / 3},
                                     &error);
    jib_camera_def def = jib_third_person_def();
    jib_camera camera;
    if (!mesh || !jib_camera_init(&camera, &def, &error)) return give_up(error.message);

    play(window, &camera, mesh);
    jib_mesh_destroy(mesh);
    SDL_Quit();
    return 0;
}
