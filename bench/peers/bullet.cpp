// Bullet at its best: a quantised tree, swept directly with no world or broad phase.
#include "collider.h"

#include <btBulletCollisionCommon.h>

namespace {
btIndexedMesh borrow(const jib_mesh_def *def) {
    btIndexedMesh part;
    part.m_numTriangles = int(def->triangle_count);
    part.m_triangleIndexBase = reinterpret_cast<const unsigned char *>(def->indices);
    part.m_triangleIndexStride = 3 * sizeof(uint32_t);
    part.m_numVertices = int(def->vertex_count);
    part.m_vertexBase = reinterpret_cast<const unsigned char *>(def->positions);
    part.m_vertexStride = 3 * sizeof(float);
    return part;
}

struct Level {
    btTriangleIndexVertexArray triangles;
    btBvhTriangleMeshShape *shape;
    size_t bytes;
};

void *create(const jib_mesh_def *def) {
    auto *level = new Level;
    level->triangles.addIndexedMesh(borrow(def));
    level->shape = new btBvhTriangleMeshShape(&level->triangles, true);
    level->bytes = level->shape->getOptimizedBvh()->calculateSerializeBufferSize() +
                   3 * (def->triangle_count * sizeof(uint32_t) + def->vertex_count * sizeof(float));
    return level;
}

void destroy(void *mesh) {
    auto *level = static_cast<Level *>(mesh);
    delete level->shape;
    delete level;
}

size_t bytes(const void *mesh) {
    return static_cast<const Level *>(mesh)->bytes;
}

void sweep(const void *mesh, const jib_sweep *sweeps, size_t count, float *distances) {
    btBvhTriangleMeshShape *shape = static_cast<const Level *>(mesh)->shape;
    btSphereShape sphere(sweeps->radius);
    btCollisionObject object;
    object.setCollisionShape(shape);
    const btMatrix3x3 &level = btMatrix3x3::getIdentity();
    for (size_t i = 0; i < count; i++) {
        const jib_sweep &s = sweeps[i];
        btVector3 from(float(s.from.x), float(s.from.y), float(s.from.z));
        btVector3 to = from + btVector3(s.direction.x, s.direction.y, s.direction.z) * s.distance;
        btCollisionWorld::ClosestConvexResultCallback first(from, to);
        btCollisionWorld::objectQuerySingle(&sphere, btTransform(level, from),
                                            btTransform(level, to), &object, shape,
                                            btTransform::getIdentity(), first, 0);
        distances[i] = s.distance * first.m_closestHitFraction;
    }
}
} // namespace

const collider collider_bullet = {"Bullet", "quantised tree", create, destroy, bytes, sweep};
