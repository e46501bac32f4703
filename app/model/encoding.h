/* Names in a legacy code page. */
#pragma once
#include "model/draft.h"

bool is_utf8(const char *text);

/* Whether iconv knows it. */
bool is_encoding(const char *name);

/* Turns the names of images and clips into UTF-8. One that is not valid in `encoding` stays. */
void decode_names(model_draft *draft, const char *encoding);
