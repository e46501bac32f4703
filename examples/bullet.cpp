/* A camera in a game that has its own physics: here Bullet, through the sweep in bullet_world.h.
 * The hero stands with a bush behind it, and a wall slides in behind that and pushes the eye. */
#include "bullet_world.h"

#include <jib/jib.h>

#include <cstdio>

enum {
    HERO = 1,
    BUSH,
    WALL
};

static void put(btCollisionObject *object, btCollisionShape *shape, int id, float z) {
    object->setCollisionShape(shape);
    object->setUserIndex(id);
    object->getWorldTransform().setOrigin({0, 1, z});
}

int main() {
    btCapsuleShape capsule(0.3f, 1.2f);
    btSphereShape ball(1.2f);
    btBoxShape slab({5, 5, 0.1f});
    slab.setMargin(0.001f);
    btCollisionObject hero, bush, wall;
    put(&hero, &capsule, HERO, 0);
    put(&bush, &ball, BUSH, 1.4f);
    put(&wall, &slab, WALL, 6);

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btCollisionWorld physics(&dispatcher, &broadphase, &configuration);
    physics.addCollisionObject(&hero, JIB_LAYER_SOLID);
    physics.addCollisionObject(&bush, JIB_LAYER_FOLIAGE);
    physics.addCollisionObject(&wall, JIB_LAYER_SOLID);

    jib_camera_def def = jib_third_person_def();
    jib_camera camera;
    jib_error error;
    if (!jib_camera_init(&camera, &def, &error)) {
        std::fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    jib_frame frame{};
    frame.dt = 1.0f / 60;
    frame.aspect = 16.0f / 9;
    frame.subject.id = HERO; // So that its own capsule is no obstacle.
    frame.world = jib_bullet::world_of(&physics);

    for (int step = 0; step <= 180; step++) {
        float wall_z = 6 - float(step) * frame.dt;
        put(&wall, &slab, WALL, wall_z);
        physics.updateAabbs();

        jib_view view = jib_camera_update(&camera, &frame);
        uint64_t fade = 0;
        jib_view_occluders(&view, frame.world, JIB_LAYER_FOLIAGE, &fade, 1);
        if (step % 30 == 0)
            std::printf("wall z %.2f, eye z %.2f, fade object %d\n", wall_z, view.eye.z, int(fade));
        bool before_wall = view.eye.z + view.lens.near_plane < wall_z - 0.1f;
        bool behind_bush = view.eye.z > 2 && fade == BUSH;
        if (!before_wall || !behind_bush) return 1;
    }
    return 0;
}
