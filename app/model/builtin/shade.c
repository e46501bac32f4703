#include "model/builtin/castle.h"

void castle_bake_shade(model *level) {
    (void)level;
}
