#include "program/tours.h"

#include "support/check.h"

tour_judge tour_judge_of(const model_geometry *solid) {
    return (tour_judge){.solid = facet_tree_build(solid)};
}

void tour_judge_free(tour_judge *self) {
    facet_tree_free(&self->solid);
}

void tour_judge_view(tour_judge *self, const jib_view *view, float dt) {
    pyramid lens = pyramid_of(view);
    const jib_view last = self->last;
    self->last = *view;
    assert_int_equal(view->status, JIB_OK);
    if (facet_tree_enters(&self->solid, &lens)) fail_msg("frame %d clips", self->frames);
    if (self->frames++ == 0) return;
    self->cuts += view->cut;
    if (view->cut) return;
    assert_null(facet_tree_between(&self->solid, last.eye, view->eye));
    float turn =
        fmaxf(jib_vec3_angle(last.forward, view->forward), jib_vec3_angle(last.up, view->up));
    self->fastest = fmax(self->fastest, jib_pos_distance(last.eye, view->eye) / dt);
    self->fastest_turn = fmax(self->fastest_turn, jib_degrees(turn) / dt);
}

void tour_frame(tour_judge *self, scene *played, float dt, float aspect) {
    controls input = played->kind->tour(played, dt);
    scene_play(played, &input, dt, aspect);
    tour_judge_view(self, &played->view, dt);
}

bool view_shows(const jib_view *view, jib_pos place) {
    pyramid lens = pyramid_of(view);
    return pyramid_shows(&lens, place);
}
