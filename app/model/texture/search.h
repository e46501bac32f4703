/* Finds the file that a model means by a texture's name, which may be in another letter case, have
 * backslashes, be another machine's absolute path, or start from a folder above the model. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

typedef struct texture_search {
    char *folder;  /* The model's. */
    char **nearby; /* Files' paths, the nearest first. Listed once, when first needed. */
    size_t nearby_count, nearby_capacity;
    size_t entries_seen;
    bool listed;
} texture_search;

texture_search texture_search_near(const char *model_path);
void texture_search_free(texture_search *search);

/* The path of a regular file, to be freed, or NULL. */
char *texture_search_find(texture_search *search, const char *name);
