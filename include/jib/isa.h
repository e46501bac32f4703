/* Instruction sets. The last bits of a result can differ between them, so a game that needs equal
 * bits on every machine, for lockstep or replays, names one instead of JIB_ISA_BEST. */
#ifndef JIB_ISA_H
#define JIB_ISA_H

#include <jib/base.h>

JIB_BEGIN_C

typedef enum jib_isa {
    JIB_ISA_BEST,  /* The fastest that this machine runs. */
    JIB_ISA_PLAIN, /* C alone; runs everywhere. */
    JIB_ISA_SSE2,
    JIB_ISA_AVX2, /* With FMA. */
    JIB_ISA_NEON,
    JIB_ISA_WASM, /* WebAssembly's 128-bit vectors. */
    JIB_ISA_COUNT
} jib_isa;

/* Whether this build has code for `isa`, and this machine runs it. */
JIB_API bool jib_isa_available(jib_isa isa);

/* What JIB_ISA_BEST stands for here. */
JIB_API jib_isa jib_isa_best(void);

/* A static, lower-case name, such as "avx2". */
JIB_API const char *jib_isa_name(jib_isa isa);

JIB_END_C
#endif
