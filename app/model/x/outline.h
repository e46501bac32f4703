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

/* To tell a file that was cut just before a brace from one with junk at its end. Inside an object
 * the failure is left to be reported as that object's. */
bool x_begins_kind_name(x_text word);
void x_fail_in_header(x_document *file, const char *header);
