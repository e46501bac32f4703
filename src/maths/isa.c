#include <jib/isa.h>

#if defined(JIB_HAS_AVX2) && defined(_MSC_VER)
#include <isa_availability.h>
extern int __isa_available;
#endif

/* Reads what the C runtime found at start-up, since a virtual machine traps every CPUID. */
jib_isa jib_isa_best(void) {
#if defined(JIB_HAS_AVX2) && defined(_MSC_VER)
    return __isa_available >= __ISA_AVAILABLE_AVX2 ? JIB_ISA_AVX2 : JIB_ISA_SSE2;
#elif defined(JIB_HAS_AVX2)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? JIB_ISA_AVX2
                                                                           : JIB_ISA_SSE2;
#elif defined(JIB_HAS_NEON)
    return JIB_ISA_NEON;
#elif defined(JIB_HAS_WASM)
    return JIB_ISA_WASM;
#else
    return JIB_ISA_PLAIN;
#endif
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
