#include "model/file.h"

#include "support/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool is_regular_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

bool is_special_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISREG(facts.st_mode) && !S_ISDIR(facts.st_mode);
}

char *percent_decode(const char *name) {
    char *decoded = allocate(strlen(name) + 1, 1);
    for (char *out = decoded; *name; out++) {
        if (name[0] == '%' && isxdigit((unsigned char)name[1]) &&
            isxdigit((unsigned char)name[2])) {
            *out = (char)strtol((char[]){name[1], name[2], 0}, NULL, 16);
            name += 3;
        } else {
            *out = *name++;
        }
    }
    return decoded;
}
