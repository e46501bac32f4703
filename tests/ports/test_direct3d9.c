/* Plays examples/direct3d9.c from outside, as a person would: presses its keys, reads the pose in
 * its title, and compares the screen with where Jib projects the mesh from that pose. */
#include "support/check.h"

#include <jib/jib.h>

#include <stdio.h>
#include <windows.h>

enum {
    WIDTH = 640,
    HEIGHT = 480,
    PATIENCE_MS = 60000
};

/* Red, green and blue that no face has: for pixels whose centre is too near an edge to call. */
#define ON_AN_EDGE 0x010101u

typedef enum pose_part {
    X,
    Y,
    Z,
    YAW,
    PITCH,
    POSE_PARTS
} pose_part;

typedef struct pose {
    double part[POSE_PARTS];
} pose;

/* The tips of direct3d9.x at the example's world scale: low and high along each axis. */
static const jib_pos tips[3][2] = {
    {{-2.5, 2, 0}, {4, 2, 0}}, {{0, 0, 0}, {0, 5, 0}}, {{0, 2, -2}, {0, 2, 3}}};

static PROCESS_INFORMATION example;
static HWND window;
static ULONGLONG deadline;

static void wait_for(const char *what) {
    if (WaitForSingleObject(example.hProcess, 2) == WAIT_OBJECT_0)
        fail_msg("the example ended before %s", what);
    if (GetTickCount64() < deadline) return;
    TerminateProcess(example.hProcess, 1);
    fail_msg("gave up waiting for %s", what);
}

static pose shown_pose(void) {
    for (;; wait_for("a pose in the title")) {
        char title[128] = "";
        pose p;
        window = FindWindowA("jib", NULL);
        GetWindowTextA(window, title, sizeof title);
        if (sscanf(title, "Jib: eye %lf %lf %lf, yaw %lf, pitch %lf", &p.part[X], &p.part[Y],
                   &p.part[Z], &p.part[YAW], &p.part[PITCH]) == POSE_PARTS)
            return p;
    }
}

static void set_key(BYTE key, bool down) {
    keybd_event(key, 0, down ? 0 : KEYEVENTF_KEYUP, 0);
}

/* A window is asked to paint only once it has read all of its input. */
static void let_input_arrive(void) {
    InvalidateRect(window, NULL, FALSE);
    while (GetUpdateRect(window, NULL, FALSE)) wait_for("the keys to be read");
}

/* Holds a key until the goal is passed. A busy machine overshoots, and then comes back. */
static void steer(pose_part part, double goal, double slack, BYTE more, BYTE less) {
    deadline = GetTickCount64() + PATIENCE_MS;
    for (double gap; fabs(gap = goal - shown_pose().part[part]) > slack;) {
        BYTE key = gap > 0 ? more : less;
        set_key(key, true);
        while ((goal - shown_pose().part[part]) * gap > 0) wait_for("a key to take effect");
        set_key(key, false);
        let_input_arrive();
    }
}

static jib_view view_from(pose p) {
    double yaw = p.part[YAW] * ONE_DEGREE, pitch = p.part[PITCH] * ONE_DEGREE;
    jib_pos eye = {p.part[X], p.part[Y], p.part[Z]};
    jib_pos target = {eye.x - sin(yaw) * cos(pitch), eye.y + sin(pitch),
                      eye.z + cos(yaw) * cos(pitch)};
    jib_lens lens = jib_lens_perspective(45 * JIB_DEGREE, (float)WIDTH / HEIGHT, 0.1f, 10000);
    return jib_view_look_at(eye, target, (jib_vec3){0, 1, 0}, JIB_LEFT_HANDED, &lens);
}

/* Pixels by which (x, y) is inside a clockwise triangle. Direct3D 9 samples at whole numbers. */
static float depth_inside(const jib_vec2 corners[3], int x, int y) {
    float least = INFINITY;
    for (int i = 0; i < 3; i++) {
        jib_vec2 a = corners[i], b = corners[(i + 1) % 3];
        float across = (b.x - a.x) * ((float)y - a.y) - (b.y - a.y) * ((float)x - a.x);
        least = fminf(least, across / hypotf(b.x - a.x, b.y - a.y));
    }
    return least;
}

/* The mesh is convex, so the faces that wind clockwise on the screen are the ones that show. */
static void predict_face(const jib_view *view, int face, uint32_t picture[HEIGHT][WIDTH]) {
    jib_vec2 corners[3];
    uint32_t colour = 0;
    bool mirrored = (face ^ face >> 1 ^ face >> 2 ^ 1) & 1;
    for (int axis = 0; axis < 3; axis++) {
        int high = face >> axis & 1;
        jib_screen_point point = jib_view_to_screen(
            view, jib_clip_direct3d, (jib_viewport){0, 0, WIDTH, HEIGHT}, tips[axis][high]);
        assert_false(point.behind);
        corners[mirrored ? 2 - axis : axis] = point.pixel;
        colour = colour << 8 | (high ? 255 : 102);
    }
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            float inside = depth_inside(corners, x, y);
            if (inside > -0.25f) picture[y][x] = inside > 0.25f ? colour : ON_AN_EDGE;
        }
}

static void photograph(uint32_t picture[HEIGHT][WIDTH]) {
    POINT corner = {0, 0};
    ClientToScreen(window, &corner);
    HDC screen = GetDC(NULL), copy = CreateCompatibleDC(screen);
    BITMAPINFO format = {.bmiHeader = {sizeof(BITMAPINFOHEADER), WIDTH, -HEIGHT, 1, 32, BI_RGB}};
    void *pixels;
    HBITMAP bitmap = CreateDIBSection(copy, &format, DIB_RGB_COLORS, &pixels, NULL, 0);
    SelectObject(copy, bitmap);
    assert_true(BitBlt(copy, 0, 0, WIDTH, HEIGHT, screen, corner.x, corner.y, SRCCOPY));
    GdiFlush();
    memcpy(picture, pixels, sizeof(uint32_t[HEIGHT][WIDTH]));
    DeleteDC(copy);
    DeleteObject(bitmap);
    ReleaseDC(NULL, screen);
}

static void assert_screen_shows_the_mesh(void) {
    static uint32_t expected[HEIGHT][WIDTH], seen[HEIGHT][WIDTH];
    jib_view view = view_from(shown_pose());
    memset(expected, 0, sizeof expected);
    for (int face = 0; face < 8; face++) predict_face(&view, face, expected);

    /* Frames reach the screen some time after the title does. */
    for (deadline = GetTickCount64() + PATIENCE_MS;; wait_for("the right picture")) {
        photograph(seen);
        int covered = 0, wrong = 0;
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                if (expected[y][x] == ON_AN_EDGE) continue;
                covered += expected[y][x] != 0;
                wrong += expected[y][x] != (seen[y][x] & 0xffffff);
            }
        print_message("%d pixels should show the mesh; %d pixels are wrong\n", covered, wrong);
        assert_at_least(covered, 5000);
        if (!wrong) return;
        Sleep(200);
    }
}

TEST(it_starts_at_the_classic_view) {
    char command[] = "\"" JIB_EXAMPLE "\" \"" JIB_EXAMPLE_MESH "\"";
    assert_true(CreateProcessA(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL,
                               &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA)}, &example));
    deadline = GetTickCount64() + PATIENCE_MS;
    pose start = shown_pose(), classic = {{0, 2, -10, 0, 0}};
    for (int i = 0; i < POSE_PARTS; i++) assert_near(start.part[i], classic.part[i], 0);
    assert_screen_shows_the_mesh();
}

TEST(each_key_flies_its_way_and_the_picture_follows) {
    const pose stops[] = {{{4, 7, -16, 15, -18}}, {{-5, -2, -11, -22, 18}}};
    for (int i = 0; i < 2; i++) {
        /* Squared up, each pair of keys moves along one axis. */
        steer(YAW, 0, 5, VK_SUBTRACT, VK_ADD);
        steer(PITCH, 0, 5, VK_MULTIPLY, VK_DIVIDE);
        steer(Z, stops[i].part[Z], 1, VK_UP, VK_DOWN);
        steer(X, stops[i].part[X], 1, VK_RIGHT, VK_LEFT);
        steer(Y, stops[i].part[Y], 1, VK_HOME, VK_END);
        steer(YAW, stops[i].part[YAW], 5, VK_SUBTRACT, VK_ADD);
        steer(PITCH, stops[i].part[PITCH], 5, VK_MULTIPLY, VK_DIVIDE);
        assert_screen_shows_the_mesh();
    }
}

TEST(escape_quits) {
    set_key(VK_ESCAPE, true);
    set_key(VK_ESCAPE, false);
    WaitForSingleObject(example.hProcess, PATIENCE_MS);
    DWORD status;
    assert_true(GetExitCodeProcess(example.hProcess, &status));
    assert_int_equal(status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_at_the_classic_view),
        cmocka_unit_test(each_key_flies_its_way_and_the_picture_follows),
        cmocka_unit_test(escape_quits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
