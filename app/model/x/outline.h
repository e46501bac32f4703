/* The steps that open a document. */
#pragma once
#include "model/x/document.h"

/* Replaces an MSZIP file's blocks with what they hold, and keeps its header. */
bool x_inflate(model_source *source, problem *why);

/* These find the objects, and report each one's braces to the two functions below. */
void x_outline_text(x_document *file);
void x_outline_binary(x_document *file);

/* `header` is where the object's type is written, and `values` is just after its brace. */
void x_begin_object(x_document *file, x_kind kind, x_text name, const char *header,
                    const char *values);
void x_end_object(x_document *file, const char *brace);
