/* A Bullet collision world as a Jib world. An object's collision group is its layers, and its user
 * index is its id. Bullet rounds a convex shape's corners by its margin, so keep margins small. */
#pragma once
#include <btBulletCollisionCommon.h>
#include <jib/world.h>

namespace jib_bullet {

inline uint64_t id_of(const btCollisionObject *object) {
    return uint64_t(btMax(object->getUserIndex(), 0)); // Bullet's default is -1.
}

inline jib_hit hit_on(const btCollisionObject *object, const btVector3 &normal, btScalar distance,
                      btScalar depth) {
    return {float(distance),
            {float(normal.x()), float(normal.y()), float(normal.z())},
            float(depth),
            id_of(object),
            uint32_t(object->getBroadphaseHandle()->m_collisionFilterGroup)};
}

/* Makes one of Bullet's callbacks honour a sweep's `layers` and `ignore`. */
template <class Callback> struct Filtered : Callback {
    const jib_sweep &sweep;

    template <class... Arguments>
    explicit Filtered(const jib_sweep &asked, const Arguments &...arguments)
        : Callback(arguments...), sweep(asked) {}

    bool needsCollision(btBroadphaseProxy *proxy) const override {
        const auto *object = static_cast<const btCollisionObject *>(proxy->m_clientObject);
        return (uint32_t(proxy->m_collisionFilterGroup) & sweep.layers) &&
               (!sweep.ignore || id_of(object) != sweep.ignore);
    }
};

struct DeepestContact : btCollisionWorld::ContactResultCallback {
    btCollisionObject probe;
    jib_hit deepest{};

    btScalar addSingleResult(btManifoldPoint &point, const btCollisionObjectWrapper *a, int, int,
                             const btCollisionObjectWrapper *b, int, int) override {
        bool probe_is_a = a->getCollisionObject() == &probe; // The normal points from b to a.
        if (-point.getDistance() > deepest.depth)
            deepest = hit_on((probe_is_a ? b : a)->getCollisionObject(),
                             probe_is_a ? point.m_normalWorldOnB : -point.m_normalWorldOnB, 0,
                             -point.getDistance());
        return 0;
    }
};

/* Bullet's sweeps do not say how deep they start, so a contact query goes first. */
inline bool starts_inside(btCollisionWorld *world, const jib_sweep &sweep, btSphereShape *sphere,
                          const btTransform &start, jib_hit *hit) {
    Filtered<DeepestContact> contact(sweep);
    contact.probe.setCollisionShape(sphere);
    contact.probe.setWorldTransform(start);
    world->contactTest(&contact.probe, contact);
    *hit = contact.deepest;
    return hit->depth > sweep.radius * JIB_SKIN;
}

inline bool sweep(const void *context, const jib_sweep *asked, jib_hit *hit) {
    // contactTest changes nothing, but is not const.
    auto *world = static_cast<btCollisionWorld *>(const_cast<void *>(context));
    btVector3 from(btScalar(asked->from.x), btScalar(asked->from.y), btScalar(asked->from.z));
    btVector3 way(asked->direction.x, asked->direction.y, asked->direction.z);
    btVector3 to = from + way * asked->distance;
    btTransform start(btMatrix3x3::getIdentity(), from), end(btMatrix3x3::getIdentity(), to);
    btSphereShape sphere(asked->radius);

    if (asked->radius > 0 && starts_inside(world, *asked, &sphere, start, hit)) return true;
    if ((to - from).fuzzyZero()) return false;
    if (asked->radius == 0) {
        Filtered<btCollisionWorld::ClosestRayResultCallback> ray(*asked, from, to);
        world->rayTest(from, to, ray);
        if (!ray.hasHit()) return false;
        *hit = hit_on(ray.m_collisionObject, ray.m_hitNormalWorld,
                      ray.m_closestHitFraction * asked->distance, 0);
        return true;
    }
    Filtered<btCollisionWorld::ClosestConvexResultCallback> first(*asked, from, to);
    world->convexSweepTest(&sphere, start, end, first);
    if (!first.hasHit()) return false;
    *hit = hit_on(first.m_hitCollisionObject, first.m_hitNormalWorld,
                  first.m_closestHitFraction * asked->distance, 0);
    return true;
}

/* It borrows `world`. */
inline jib_world world_of(btCollisionWorld *world) {
    return {sweep, world};
}

} // namespace jib_bullet
