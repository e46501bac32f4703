#include "maths/kernel.h"

jib_isa jib_isa_best(void) {
    return isa_best();
}

bool jib_isa_available(jib_isa isa) {
    jib_isa best = jib_isa_best();
    return isa == JIB_ISA_BEST || isa == JIB_ISA_PLAIN || isa == best ||
           (isa == JIB_ISA_SSE2 && best == JIB_ISA_AVX2);
}

const char *jib_isa_name(jib_isa isa) {
    static const char names[JIB_ISA_COUNT][6] = {"best", "plain", "sse2", "avx2", "neon", "wasm"};
    return (unsigned)isa < JIB_ISA_COUNT ? names[isa] : "unknown";
}
