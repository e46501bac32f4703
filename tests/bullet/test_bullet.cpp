// The promises through a host's sweep: the example's own callback, judged by exact boxes.
#include "bullet_world.h"
#include "support/check.h"

extern "C" {
#include "library/play.h"
}

#include <deque>

namespace {
const int HERO = 1000;

btVector3 vector_of(jib_pos p) {
    return {btScalar(p.x), btScalar(p.y), btScalar(p.z)};
}

struct Host {
    std::deque<btBoxShape> shapes;
    std::deque<btCollisionObject> objects;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld physics{&dispatcher, &broadphase, &configuration};
    mutable int sweeps = 0;

    btCollisionObject &add(btCollisionShape *shape, const btVector3 &at, int layers, int id) {
        btCollisionObject &object = objects.emplace_back();
        object.setCollisionShape(shape);
        object.setUserIndex(id);
        object.getWorldTransform().setOrigin(at);
        physics.addCollisionObject(&object, layers);
        return object;
    }

    btCollisionObject &add(const box &b, int layers, int id) {
        btVector3 low = vector_of(b.low), high = vector_of(b.high);
        shapes.emplace_back((high - low) / 2).setMargin(0.001f);
        return add(&shapes.back(), (low + high) / 2, layers, id);
    }
};

bool counted_sweep(const void *context, const jib_sweep *sweep, jib_hit *hit) {
    const auto *host = static_cast<const Host *>(context);
    host->sweeps++;
    return jib_bullet::sweep(&host->physics, sweep, hit);
}

void play_roughly(Host &host, const boxes &hall, uint64_t seed, int hertz) {
    host.add({{-3, 0, -3}, {3, 3, 3}}, JIB_LAYER_FOLIAGE, 999);
    btCollisionObject &hero = host.add({{-0.3, 0, -0.3}, {0.3, 1.8, 0.3}}, JIB_LAYER_SOLID, HERO);
    jib_camera_def def = jib_third_person_def();
    def.follow.shoulder = seed % 2 ? 0.5f : 0;
    jib_camera camera = camera_of(&def), twin = camera;
    jib_mesh *mesh = boxes_mesh(&hall);
    player bot = player_start(seed);
    int hidden = 0, frames = 25 * hertz;
    double arm = 0, twin_arm = 0;
    for (int i = 0; i < frames; i++) {
        jib_frame frame = player_step(&bot, 1 / float(hertz));
        frame.subject.id = HERO;
        frame.world = {counted_sweep, &host};
        hero.getWorldTransform().setOrigin(vector_of(frame.subject.position) + btVector3(0, 1, 0));
        host.physics.updateSingleAabb(&hero);
        host.sweeps = 0;
        jib_pos before = camera.view.eye;
        jib_view view = jib_camera_update(&camera, &frame);

        assert_at_most(host.sweeps, 12);
        assert_false(boxes_clip(&hall, &view));
        assert_true(view.cut || !boxes_block(&hall, before, view.eye));
        hidden = boxes_block(&hall, view.eye, view.subject) ? hidden + 1 : 0;
        assert_at_most(double(hidden) / hertz, 0.1 + 1e-6);
        arm += distance_between(view.eye, view.subject);
        frame.world = jib_mesh_world(mesh);
        jib_camera_update(&twin, &frame);
        twin_arm += distance_between(twin.view.eye, twin.view.subject);
    }
    jib_mesh_destroy(mesh);
    // An eye that hid in the hero's head would pass the rest.
    assert_near(arm / twin_arm, 1, 0.1);
}

void add_faces(btTriangleMesh &triangles, const box &b) {
    static const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    auto corner = [&](int i) {
        return vector_of(
            {(i & 1 ? b.high : b.low).x, (i & 2 ? b.high : b.low).y, (i & 4 ? b.high : b.low).z});
    };
    for (const auto &f : faces) {
        triangles.addTriangle(corner(f[0]), corner(f[1]), corner(f[2]));
        triangles.addTriangle(corner(f[0]), corner(f[2]), corner(f[3]));
    }
}

const int rates[] = {20, 30, 60, 144};
} // namespace

TEST(rough_play_among_convex_shapes_keeps_the_promises) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        boxes hall = boxes_hall(seed);
        Host host;
        for (int i = 0; i < hall.count; i++) host.add(hall.all[i], JIB_LAYER_SOLID, i + 1);
        play_roughly(host, hall, seed, rates[seed / 2 % 4]);
    }
}

TEST(rough_play_in_a_triangle_mesh_keeps_the_promises) {
    for (uint64_t seed = 24; seed < 48; seed++) {
        boxes hall = boxes_hall(seed);
        btTriangleMesh triangles;
        for (int i = 0; i < hall.count; i++) add_faces(triangles, hall.all[i]);
        btBvhTriangleMeshShape shape(&triangles, true);
        Host host;
        host.add(&shape, {0, 0, 0}, JIB_LAYER_SOLID, 1);
        play_roughly(host, hall, seed, rates[seed / 2 % 4]);
    }
}

TEST(a_start_inside_gives_the_deepest_overlap_that_is_asked_for) {
    Host host;
    host.add({{0.3, -1, -1}, {1, 1, 1}}, JIB_LAYER_SOLID, 1);
    host.add({{-1, -1, -1}, {1, -0.1, 1}}, JIB_LAYER_SEE_THROUGH, 2);
    jib_sweep sweep = {{0, 0, 0}, {0, 0, 1}, 1, 0.5f, ~0u, 0};
    jib_hit hit;
    assert_true(counted_sweep(&host, &sweep, &hit));
    assert_true(hit.id == 2 && hit.layers == JIB_LAYER_SEE_THROUGH);
    assert_near(hit.depth, 0.4, 1e-3);
    assert_xyz(hit.normal, 0, 1, 0, 1e-3);
    sweep.ignore = 2;
    assert_true(counted_sweep(&host, &sweep, &hit));
    assert_near(hit.depth, 0.2, 1e-3);
    assert_xyz(hit.normal, -1, 0, 0, 1e-3);
    sweep.layers = JIB_LAYER_SEE_THROUGH;
    assert_false(counted_sweep(&host, &sweep, &hit));
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rough_play_among_convex_shapes_keeps_the_promises),
        cmocka_unit_test(rough_play_in_a_triangle_mesh_keeps_the_promises),
        cmocka_unit_test(a_start_inside_gives_the_deepest_overlap_that_is_asked_for),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
