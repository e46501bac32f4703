/* Writing a file whole or not at all: a draft is made beside it, and renamed over it. A symbolic
 * link still leads to it afterwards, and it keeps its permissions. A folder, a device and a file
 * that is read-only are refused. */
#pragma once
#include "support/problem.h"

#include <stddef.h>

bool file_replace(const char *path, const void *bytes, size_t size, problem *why);

/* The same in steps, for a file that another program fills. */
typedef struct replacement {
    const char *path; /* Borrowed. */
    char *target;     /* Where its links lead. */
    char *draft;      /* Starts empty. */
    int descriptor;   /* Of the draft. */
} replacement;

/* End it whether or not this succeeds. */
bool replacement_begin(replacement *self, const char *path, problem *why);
bool replacement_commit(replacement *self, problem *why);
/* Removes the draft, unless it was committed. */
void replacement_end(replacement *self);
