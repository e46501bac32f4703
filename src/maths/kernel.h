/* Choosing between the copies of a kernel, one for each instruction set that the build has.
 *
 *   in a header:     typedef void jib_work_fn(int);  JIB_DECLARE_KERNEL(jib_work_fn, jib_work);
 *   in x_kernel.c:   void JIB_KERNEL(jib_work)(int n) { ... }      (with maths/simd.h)
 *   in its caller:   JIB_CALL_KERNEL(jib_work, isa, (n));  or JIB_PICK_KERNEL for a pointer
 *
 * `isa` must be available, and not JIB_ISA_BEST: see jib_isa_resolve. */
#pragma once
#include <jib/isa.h>

#if defined(JIB_HAS_AVX2) && defined(_MSC_VER)
#include <isa_availability.h>
extern int __isa_available;
#endif

#if defined(JIB_HAS_AVX2)
#define JIB_DECLARE_KERNEL(type, name) type name##_plain, name##_sse2, name##_avx2
#define JIB_CALL_KERNEL(name, isa, call)                                                           \
    ((isa) == JIB_ISA_AVX2   ? name##_avx2 call                                                    \
     : (isa) == JIB_ISA_SSE2 ? name##_sse2 call                                                    \
                             : name##_plain call)
#elif defined(JIB_HAS_NEON)
#define JIB_DECLARE_KERNEL(type, name) type name##_plain, name##_neon
#define JIB_CALL_KERNEL(name, isa, call)                                                           \
    ((isa) == JIB_ISA_NEON ? name##_neon call : name##_plain call)
#elif defined(JIB_HAS_WASM)
#define JIB_DECLARE_KERNEL(type, name) type name##_plain, name##_wasm
#define JIB_CALL_KERNEL(name, isa, call)                                                           \
    ((isa) == JIB_ISA_WASM ? name##_wasm call : name##_plain call)
#else
#define JIB_DECLARE_KERNEL(type, name) type name##_plain
#define JIB_CALL_KERNEL(name, isa, call) ((void)(isa), name##_plain call)
#endif
#define JIB_PICK_KERNEL(name, isa) JIB_CALL_KERNEL(name, isa, )

/* jib_isa_best, for callers too short to afford a call. It reads what the C runtime found at
 * start-up, since a virtual machine traps every CPUID. */
static inline jib_isa isa_best(void) {
#if defined(JIB_HAS_AVX2) && defined(_MSC_VER)
    return __isa_available >= __ISA_AVAILABLE_AVX2 ? JIB_ISA_AVX2 : JIB_ISA_SSE2;
#elif defined(JIB_HAS_AVX2)
    bool wide = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    return __builtin_expect(wide, true) ? JIB_ISA_AVX2 : JIB_ISA_SSE2;
#elif defined(JIB_HAS_NEON)
    return JIB_ISA_NEON;
#elif defined(JIB_HAS_WASM)
    return JIB_ISA_WASM;
#else
    return JIB_ISA_PLAIN;
#endif
}

/* The instruction set to run when a caller asks for `isa`: plain C if it is not available. */
static inline jib_isa jib_isa_resolve(jib_isa isa) {
    if (isa == JIB_ISA_BEST) return isa_best();
    return jib_isa_available(isa) ? isa : JIB_ISA_PLAIN;
}
