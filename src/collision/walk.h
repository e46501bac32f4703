#pragma once
#include "collision/contact.h"
#include "collision/tree.h"
#include "maths/kernel.h"

/* Offers `search` every triangle of the tree that could improve its answer, nearest first. */
typedef void jib_walk_fn(const tree *t, contact_search *search);
JIB_DECLARE_KERNEL(jib_walk_fn, jib_walk);
