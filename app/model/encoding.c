#include "model/encoding.h"

#include "support/memory.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

/* To be freed. NULL where the encoding is unknown, or the text is not valid in it. */
static char *to_utf8(const char *text, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return NULL;
    size_t in_left = strlen(text), out_left = 4 * in_left;
    char *decoded = allocate(out_left + 1, 1), *in = (char *)text, *out = decoded;
    bool ok = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1 &&
              iconv(converter, NULL, NULL, &out, &out_left) != (size_t)-1;
    iconv_close(converter);
    if (ok) return decoded;
    free(decoded);
    return NULL;
}

static bool decodes(const char *text, const char *encoding) {
    char *decoded = to_utf8(text, encoding);
    bool valid = decoded != NULL;
    free(decoded);
    return valid;
}

bool is_utf8(const char *text) {
    return decodes(text, "UTF-8");
}

bool is_encoding(const char *name) {
    return name[0] && decodes("", name);
}

static void decode(char **name, const char *encoding) {
    char *decoded = to_utf8(*name, encoding);
    if (!decoded) return;
    free(*name);
    *name = decoded;
}

void decode_names(model_draft *draft, const char *encoding) {
    for (size_t i = 0; i < draft->image_count; i++) decode(&draft->images[i].name, encoding);
    for (size_t i = 0; i < draft->model.clip_count; i++)
        decode(&draft->model.clips[i].name, encoding);
}
