#include "model/assimp/mend.h"

#include <string.h>

void mend_collada(model_source *source) {
    for (char *text = source->bytes; (text = strchr(text, '>'));) {
        text++;
        size_t blanks = strspn(text, " \t\r\n"), length = strcspn(text + blanks, "<");
        memset((char *)memmove(text, text + blanks, length) + length, ' ', blanks);
        text += blanks + length;
    }
}
