/* Where a model's nodes are at one moment. Only model_pose_init allocates. Every function leaves
 * `world` up to date, and takes the model that the pose was made for. */
#pragma once
#include "model/model.h"

typedef struct model_joint {
    model_transform rest, now;
    bool animated; /* If not, the node's own matrix is used, which may hold a shear. */
} model_joint;

typedef struct model_pose {
    model_joint *joints; /* One for each node. */
    mat4s *world;        /* For each node: from its space to the model's. */
} model_pose;

/* Starts at rest. */
void model_pose_init(model_pose *pose, const model *subject);
void model_pose_free(model_pose *pose);

/* The pose `seconds` into a clip, held at its ends; the rest pose for MODEL_NONE. */
void model_pose_sample(model_pose *pose, const model *subject, int clip, float seconds);

/* Moves `pose` toward `other`: a weight of 0 leaves it, and 1 gives `other`. */
void model_pose_blend(model_pose *pose, const model_pose *other, const model *subject,
                      float weight);

/* Writes a matrix for each bone of the part's mesh, from the mesh's space to the model's. A rigid
 * part has none: its matrix is world[part.node]. */
void model_pose_bones(const model_pose *pose, const model *subject, model_part part, mat4s *bones);

bool model_mirrors(mat4s matrix);

/* Splits a matrix that has no shear. A mirror becomes a negative scale in X. */
model_transform model_decompose(mat4s matrix);
