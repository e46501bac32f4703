/* Finds the file that a model means by a texture's name, which may be in another letter case, have
 * backslashes, be another machine's absolute path, or start from a folder above the model. */
#pragma once
#include <glib.h>

typedef struct texture_search {
    char *folder;  /* The model's. */
    char **nearby; /* Files' paths, the nearest first. Listed once, when first needed. */
    size_t nearby_count, nearby_capacity;
    size_t entries_seen;
    GHashTable *by_name; /* From a file's name in lower case to an array of those paths. */
} texture_search;

texture_search texture_search_near(const char *model_path);
void texture_search_free(texture_search *search);

/* The path of a regular file, to be freed, or NULL. */
char *texture_search_find(texture_search *search, const char *name);

/* The same for the name with any image's extension: games ship a .dds or a .png of the artist's
 * .psd or .tga, and some formats name a texture without one. */
char *texture_search_find_converted(texture_search *search, const char *name);
