/* Finds objects by name or GUID. Exporters do not always spell a name the same way twice, so where
 * there is no exact match, letter case and punctuation are overlooked: "bip01 head" finds
 * Bip01_Head. */
#pragma once
#include "model/x/document.h"

/* Indexes the names, and points each reference at its target. */
void x_resolve_references(x_document *file);

/* The index of the first frame of that name, or MODEL_NONE. */
int x_find_frame(const x_document *file, x_text name);
