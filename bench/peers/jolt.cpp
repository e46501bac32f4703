// Jolt at its best: no bodies or broad phase, small leaves, and no search for active edges.
#include "collider.h"

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/RegisterTypes.h>

namespace {
using namespace JPH;
using Quality = MeshShapeSettings::EBuildQuality;

void start_jolt() {
    if (Factory::sInstance) return;
    RegisterDefaultAllocator();
    Factory::sInstance = new Factory();
    RegisterTypes();
}

template <Quality quality, unsigned leaf_size> void *create(const jib_mesh_def *def) {
    start_jolt();
    VertexList vertices(def->vertex_count);
    memcpy(vertices.data(), def->positions, def->vertex_count * sizeof(Float3));
    IndexedTriangleList triangles;
    triangles.reserve(def->triangle_count);
    for (const uint32_t *i = def->indices; i < def->indices + 3 * def->triangle_count; i += 3)
        triangles.emplace_back(i[0], i[1], i[2], 0);
    MeshShapeSettings settings(std::move(vertices), std::move(triangles));
    settings.mBuildQuality = quality;
    settings.mMaxTrianglesPerLeaf = leaf_size;
    settings.mActiveEdgeCosThresholdAngle = -1;
    Shape::ShapeResult result = settings.Create();
    return result.IsValid() ? new Shape::ShapeResult(std::move(result)) : nullptr;
}

const Shape *shape_of(const void *mesh) {
    return static_cast<const Shape::ShapeResult *>(mesh)->Get();
}

void destroy(void *mesh) {
    delete static_cast<Shape::ShapeResult *>(mesh);
}

size_t bytes(const void *mesh) {
    return shape_of(mesh)->GetStats().mSizeBytes;
}

void sweep(const void *mesh, const jib_sweep *sweeps, size_t count, float *distances) {
    SphereShape sphere(sweeps->radius);
    ShapeCastSettings settings;
    settings.mBackFaceModeTriangles = EBackFaceMode::CollideWithBackFaces;
    settings.mActiveEdgeMode = EActiveEdgeMode::CollideWithAll;
    const ShapeFilter filter;
    for (size_t i = 0; i < count; i++) {
        const jib_sweep &s = sweeps[i];
        Vec3 from(float(s.from.x), float(s.from.y), float(s.from.z));
        Vec3 path = Vec3(s.direction.x, s.direction.y, s.direction.z) * s.distance;
        ShapeCast cast(&sphere, Vec3::sOne(), Mat44::sTranslation(from), path,
                       AABox(from, s.radius));
        ClosestHitCollisionCollector<CastShapeCollector> first;
        CollisionDispatch::sCastShapeVsShapeLocalSpace(
            cast, settings, shape_of(mesh), Vec3::sOne(), filter, Mat44::sIdentity(),
            SubShapeIDCreator(), SubShapeIDCreator(), first);
        distances[i] = s.distance * (first.HadHit() ? first.mHit.mFraction : 1);
    }
}
} // namespace

const collider collider_jolt = {"Jolt",
                                "FavorRuntimePerformance, 2 triangles a leaf",
                                create<Quality::FavorRuntimePerformance, 2>,
                                destroy,
                                bytes,
                                sweep};
const collider collider_jolt_quick_build = {"Jolt",
                                            "FavorBuildSpeed, 8 triangles a leaf",
                                            create<Quality::FavorBuildSpeed, 8>,
                                            destroy,
                                            bytes,
                                            sweep};
