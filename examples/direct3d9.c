/* A whole Direct3D 9 program, which flies round a .x mesh:  direct3d9 MESH.x
 * The arrows move, Home and End rise and sink, keypad + and - turn, keypad * and / tilt, and Escape
 * quits. Link with d3d9 and d3dx9. */
#include <jib/jib.h>

#include <d3dx9.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 640,
    HEIGHT = 480
};

typedef struct model {
    ID3DXMesh *mesh;
    DWORD subset_count;
    ID3DXBuffer *buffer; /* Holds the materials. */
    D3DXMATERIAL *materials;
    IDirect3DTexture9 **textures;
} model;

static _Noreturn void die(const char *message) {
    fprintf(stderr, "direct3d9: %s\n", message);
    exit(2);
}

static HWND open_window(void) {
    RegisterClassA(&(WNDCLASSA){.lpfnWndProc = DefWindowProcA,
                                .hCursor = LoadCursor(NULL, IDC_ARROW),
                                .lpszClassName = "jib"});
    DWORD style = WS_CAPTION | WS_SYSMENU | WS_VISIBLE;
    RECT size = {0, 0, WIDTH, HEIGHT};
    AdjustWindowRect(&size, style, FALSE);
    return CreateWindowA("jib", "Jib", style, CW_USEDEFAULT, CW_USEDEFAULT, size.right - size.left,
                         size.bottom - size.top, NULL, NULL, NULL, NULL);
}

static IDirect3DDevice9 *open_device(HWND window) {
    D3DPRESENT_PARAMETERS present = {.Windowed = TRUE,
                                     .SwapEffect = D3DSWAPEFFECT_DISCARD,
                                     .EnableAutoDepthStencil = TRUE,
                                     .AutoDepthStencilFormat = D3DFMT_D24X8};
    /* Without FPU_PRESERVE, Direct3D makes a 32-bit program's doubles as coarse as floats. */
    DWORD flags = D3DCREATE_HARDWARE_VERTEXPROCESSING | D3DCREATE_FPU_PRESERVE;
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    IDirect3DDevice9 *device;
    if (!direct3d || FAILED(IDirect3D9_CreateDevice(direct3d, D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL,
                                                    window, flags, &present, &device)))
        die("there is no Direct3D 9 device");
    IDirect3D9_Release(direct3d);
    IDirect3DDevice9_SetRenderState(device, D3DRS_AMBIENT, D3DCOLOR_XRGB(255, 255, 255));
    return device;
}

static model load_model(IDirect3DDevice9 *device, const char *path) {
    model m = {0};
    if (FAILED(D3DXLoadMeshFromXA(path, D3DXMESH_MANAGED, device, NULL, &m.buffer, NULL,
                                  &m.subset_count, &m.mesh)) ||
        !m.subset_count)
        die("D3DX found no mesh with materials in that file");
    m.materials = m.buffer->lpVtbl->GetBufferPointer(m.buffer);
    m.textures = calloc(m.subset_count, sizeof(IDirect3DTexture9 *));
    if (!m.textures) die("out of memory");
    for (DWORD i = 0; i < m.subset_count; i++) {
        m.materials[i].MatD3D.Ambient = m.materials[i].MatD3D.Diffuse; /* A .x file has none. */
        const char *texture = m.materials[i].pTextureFilename;
        if (!texture) continue;
        char beside[2 * MAX_PATH];
        snprintf(beside, sizeof beside, "%s/../%s", path, texture);
        if (FAILED(D3DXCreateTextureFromFileA(device, beside, &m.textures[i])))
            fprintf(stderr, "direct3d9: cannot read the texture %s\n", texture);
    }
    return m;
}

static void free_model(const model *m) {
    for (DWORD i = 0; i < m->subset_count; i++)
        if (m->textures[i]) IDirect3DTexture9_Release(m->textures[i]);
    free(m->textures);
    m->buffer->lpVtbl->Release(m->buffer);
    m->mesh->lpVtbl->Release(m->mesh);
}

/* A jib_mat4 has the floats of a D3DMATRIX, in the same order. */
static void set_transform(IDirect3DDevice9 *device, D3DTRANSFORMSTATETYPE which, jib_mat4 matrix) {
    IDirect3DDevice9_SetTransform(device, which, (const D3DMATRIX *)matrix.m);
}

static void draw(IDirect3DDevice9 *device, const model *m, const jib_view *view) {
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0);
    IDirect3DDevice9_BeginScene(device);
    set_transform(device, D3DTS_WORLD, jib_mat4_scaling((jib_vec3){5, 5, 5}));
    set_transform(device, D3DTS_VIEW, jib_view_matrix(view));
    set_transform(device, D3DTS_PROJECTION, jib_projection_matrix(view, jib_clip_direct3d));
    for (DWORD i = 0; i < m->subset_count; i++) {
        IDirect3DDevice9_SetMaterial(device, &m->materials[i].MatD3D);
        IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)m->textures[i]);
        m->mesh->lpVtbl->DrawSubset(m->mesh, i);
    }
    IDirect3DDevice9_EndScene(device);
    if (FAILED(IDirect3DDevice9_Present(device, NULL, NULL, NULL, NULL)))
        die("the device was lost");
}

static void show_pose(HWND window, const jib_camera *camera) {
    jib_pos eye = camera->view.eye;
    jib_vec2 look = jib_camera_get_look(camera);
    char title[128];
    snprintf(title, sizeof title, "Jib: eye %.3f %.3f %.3f, yaw %.3f, pitch %.3f", eye.x, eye.y,
             eye.z, jib_degrees(look.x), jib_degrees(look.y));
    SetWindowTextA(window, title);
}

static bool still_open(HWND window) {
    MSG message;
    while (PeekMessageA(&message, NULL, 0, 0, PM_REMOVE)) {
        if (message.message == WM_KEYDOWN && message.wParam == VK_ESCAPE) return false;
        DispatchMessageA(&message);
    }
    return IsWindow(window);
}

static float keys(int more, int less) {
    return (float)((GetKeyState(more) < 0) - (GetKeyState(less) < 0));
}

static double seconds(void) {
    LARGE_INTEGER count, rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

int main(int argc, char **argv) {
    if (argc != 2) die("name one .x file");
    HWND window = open_window();
    IDirect3DDevice9 *device = open_device(window);
    model m = load_model(device, argv[1]);

    jib_camera_def def = jib_fly_def();
    def.axes = jib_axes_direct3d;
    def.lens.fov = 45 * JIB_DEGREE;
    def.lens.far_plane = 10000;
    def.look.stick_speed = 90 * JIB_DEGREE;
    def.fly.speed = 10;
    def.fly.lag = 0;
    jib_camera camera;
    jib_error error;
    if (!jib_camera_init(&camera, &def, &error)) die(error.message);
    jib_camera_place(&camera, (jib_pos){0, 2, -10}, (jib_pos){0, 2, 0}, def.axes.up, NULL);

    for (double last = seconds(); still_open(window);) {
        double now = seconds();
        jib_frame frame = {
            .dt = (float)(now - last),
            .aspect = (float)WIDTH / HEIGHT,
            .move = {keys(VK_RIGHT, VK_LEFT), keys(VK_HOME, VK_END), keys(VK_UP, VK_DOWN)},
            .look_rate = {keys(VK_ADD, VK_SUBTRACT), keys(VK_MULTIPLY, VK_DIVIDE)}};
        last = now;
        jib_view view = jib_camera_update(&camera, &frame);
        draw(device, &m, &view);
        show_pose(window, &camera);
    }
    free_model(&m);
    IDirect3DDevice9_Release(device);
    return 0;
}
