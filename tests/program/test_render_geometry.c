/* Where things land in the picture, and what is left out of it. */
#include "program/studio.h"
#include "support/memory.h"

#include <SDL.h>
#include <stdlib.h>

static const render_color white = {1, 1, 1, 1}, red = {1, 0, 0, 1}, green = {0, 1, 0, 1};

/* White fills just this rectangle of pixels, whose right and bottom are exclusive. */
static void assert_covers(int left, int top, int right, int bottom) {
    for (int y = 0; y < STUDIO_HEIGHT; y++)
        for (int x = 0; x < STUDIO_WIDTH; x++) {
            int expected = x >= left && x < right && y >= top && y < bottom ? 255 : 0;
            if (pixel_at(x, y).y != expected)
                fail_msg("pixel %d, %d is %d, not %d", x, y, pixel_at(x, y).y, expected);
        }
}

TEST(a_square_lands_where_perspective_puts_it_anywhere_in_the_world) {
    const double origins[] = {0, 1e6 + 0.03, -1e9 - 0.3};
    for (size_t i = 0; i < COUNT_OF(origins); i++) {
        double at = origins[i];
        render_item square = square_item(white, at + 2, at + 1, at - 4);
        render_pass pass = studio_pass(&square, 1);
        pass.view.eye = (jib_pos){at, at, at};
        shoot(&pass);
        assert_covers(95, 30, 125, 60);
    }
}

TEST(an_orthographic_lens_ignores_depth) {
    render_item square = square_item(white, 2, 1, -400);
    render_pass pass = studio_pass(&square, 1);
    pass.view.lens.fov = 0;
    pass.view.lens.size = 12;
    shoot(&pass);
    assert_covers(90, 40, 110, 60);
}

TEST(a_viewport_holds_its_pass_and_spares_the_rest) {
    render_item square = square_item(white, 0, 0, -0.1);
    render_pass whole = studio_pass(NULL, 0), inset = studio_pass(&square, 1);
    whole.background = red;
    inset.viewport = (render_rect){100, 10, 40, 30};
    shoot(&whole);
    render_draw(studio, &inset);
    develop();
    assert_covers(100, 10, 140, 40);
    assert_pixel(99, 20, 255, 0, 0);
}

TEST(the_last_of_hundreds_of_bones_carries_its_vertices_into_view) {
    enum {
        BONES = 600
    };
    model square = square_model();
    model_mesh *mesh = square.meshes;
    square.nodes = reallocate(square.nodes, BONES, sizeof *square.nodes);
    mesh->bones = allocate(BONES, sizeof *mesh->bones);
    square.node_count = mesh->bone_count = BONES;
    static mat4s pose[BONES];
    for (int i = 0; i < BONES; i++) {
        square.nodes[i] = square.nodes[0];
        mesh->bones[i] = (model_bone){i, glms_translate_make((vec3s){{0, 1, 0}})};
        pose[i] = glms_mat4_identity();
    }
    for (int i = 0; i < 4; i++) {
        mesh->vertices[i].bones[3] = BONES - 1;
        mesh->vertices[i].weights[0] = 0.75f;
        mesh->vertices[i].weights[3] = 0.25f;
    }
    pose[BONES - 1] = glms_translate_make((vec3s){{88, 0, 0}});

    render_item item = studio_item(&square, -20, 0, -4);
    render_pass pass = studio_pass(&item, 1);
    assert_int_equal(shoot(&pass).triangles, 0);
    item.pose = pose;
    shoot(&pass);
    assert_covers(95, 30, 125, 60);
}

TEST(back_faces_show_unless_culled_in_either_hand_and_through_a_mirror) {
    for (int variant = 0; variant < 16; variant++) {
        bool turned = variant & 1, mirrored = variant & 2, left = variant & 4, cull = variant & 8;
        render_item square = square_item(white, 0, 0, -4);
        square.transform = glms_scale(glms_rotate_make(turned ? JIB_PI : 0, GLMS_YUP),
                                      (vec3s){{mirrored ? -1 : 1, 1, 1}});
        render_pass pass = studio_pass(&square, 1);
        pass.cull_back_faces = cull;
        pass.view.hand = left ? JIB_LEFT_HANDED : JIB_RIGHT_HANDED;
        pass.view.right.x = left ? -1 : 1;
        shoot(&pass);
        assert_int_equal(pixel_at(80, 60).x, cull && turned ? 0 : 255);
    }
}

TEST(most_of_a_large_mesh_is_culled_and_none_that_shows) {
    enum {
        SIDE = 100
    };
    model wall = square_model(), tile = square_model();
    model_mesh *mesh = wall.meshes;
    mesh->vertex_count *= SIDE * SIDE;
    mesh->triangle_count *= SIDE * SIDE;
    mesh->vertices = reallocate(mesh->vertices, mesh->vertex_count, sizeof *mesh->vertices);
    mesh->indices = reallocate(mesh->indices, mesh->triangle_count, 3 * sizeof *mesh->indices);
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        uint32_t scattered = i * 7919 % (SIDE * SIDE), row = scattered / SIDE;
        for (int k = 0; k < 4; k++) {
            model_vertex *vertex = &mesh->vertices[4 * i + k];
            *vertex = tile.meshes->vertices[k];
            vertex->position.x += 2 * (float)(scattered % SIDE);
            vertex->position.y += 2 * (float)row;
        }
        for (int k = 0; k < 6; k++) mesh->indices[6 * i + k] = 4 * i + tile.meshes->indices[k];
    }
    model_free(&tile);
    render_item item = studio_item(&wall, -SIDE, -SIDE, -10);
    render_pass pass = studio_pass(&item, 1);
    assert_at_most(shoot(&pass).triangles, 2 * SIDE * SIDE / 5.0);
    assert_covers(0, 0, STUDIO_WIDTH, STUDIO_HEIGHT);
    item.position.z = 10;
    assert_int_equal(shoot(&pass).triangles, 0);
}

TEST(a_centimetre_decides_what_is_in_front_a_kilometre_away) {
    if (!SDL_GL_ExtensionSupported("GL_ARB_clip_control")) skip();
    for (int front = 0; front < 2; front++) {
        render_item squares[] = {square_item(red, 0, 0, -1000), square_item(red, 0, 0, -1000)};
        squares[front].tint = green;
        squares[front].position.z += 0.01;
        /* Blended surfaces come last, so the back one is tested against the front one's depth. */
        squares[!front].fade = 0.01f;
        squares[0].transform = squares[1].transform = glms_scale_make((vec3s){{99, 99, 1}});
        render_pass pass = studio_pass(squares, 2);
        shoot(&pass);
        assert_pixel(80, 60, 0, 255, 0);
    }
}

TEST(wireframe_draws_edges_and_no_faces) {
    render_item square = square_item(white, 0, 0, -2);
    render_pass pass = studio_pass(&square, 1);
    pass.wireframe = true;
    shoot(&pass);
    assert_at_least(pixel_at(49, 60).x + pixel_at(50, 60).x, 250);
    assert_pixel(60, 50, 0, 0, 0);
}

TEST(a_line_hides_behind_a_surface_unless_it_is_on_top) {
    render_item square = square_item(white, 0, 0, -2);
    const render_line lines[] = {{{-9, 1, -6}, {9, 1, -6}, red, false},
                                 {{-9, -1, -6}, {9, -1, -6}, green, true}};
    render_pass pass = studio_pass(&square, 1);
    pass.lines = lines;
    pass.line_count = 2;
    shoot(&pass);
    assert_pixel(20, 50, 255, 0, 0);
    assert_pixel(80, 50, 255, 255, 255);
    assert_pixel(80, 70, 0, 255, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_square_lands_where_perspective_puts_it_anywhere_in_the_world),
        cmocka_unit_test(an_orthographic_lens_ignores_depth),
        cmocka_unit_test(a_viewport_holds_its_pass_and_spares_the_rest),
        cmocka_unit_test(the_last_of_hundreds_of_bones_carries_its_vertices_into_view),
        cmocka_unit_test(back_faces_show_unless_culled_in_either_hand_and_through_a_mirror),
        cmocka_unit_test(most_of_a_large_mesh_is_culled_and_none_that_shows),
        cmocka_unit_test(a_centimetre_decides_what_is_in_front_a_kilometre_away),
        cmocka_unit_test(wireframe_draws_edges_and_no_faces),
        cmocka_unit_test(a_line_hides_behind_a_surface_unless_it_is_on_top),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
