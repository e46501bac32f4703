/* Choosing between the copies of a kernel, one for each instruction set that the build has.
 *
 *   in a header:     typedef void jib_work_fn(int);  JIB_DECLARE_KERNEL(jib_work_fn, jib_work);
 *   in x_kernel.c:   void JIB_KERNEL(jib_work)(int n) { ... }      (with maths/simd.h)
 *   in its caller:   JIB_PICK_KERNEL(jib_work, isa)(n);
 *
 * `isa` must be available, and not JIB_ISA_BEST: see jib_isa_resolve. */
#pragma once
#include <jib/isa.h>

#if defined(JIB_HAS_AVX2)
#define JIB_DECLARE_KERNEL(type, name) type name##_plain, name##_sse2, name##_avx2
#define JIB_PICK_KERNEL(name, isa)                                                                 \
    ((isa) == JIB_ISA_AVX2 ? name##_avx2 : (isa) == JIB_ISA_SSE2 ? name##_sse2 : name##_plain)
#elif defined(JIB_HAS_NEON)
#define JIB_DECLARE_KERNEL(type, name) type name##_plain, name##_neon
#define JIB_PICK_KERNEL(name, isa) ((isa) == JIB_ISA_NEON ? name##_neon : name##_plain)
#elif defined(JIB_HAS_WASM)
#define JIB_DECLARE_KERNEL(type, name) type name##_plain, name##_wasm
#define JIB_PICK_KERNEL(name, isa) ((isa) == JIB_ISA_WASM ? name##_wasm : name##_plain)
#else
#define JIB_DECLARE_KERNEL(type, name) type name##_plain
#define JIB_PICK_KERNEL(name, isa) ((void)(isa), name##_plain)
#endif

/* The instruction set to run when a caller asks for `isa`: plain C if it is not available. */
static inline jib_isa jib_isa_resolve(jib_isa isa) {
    if (isa == JIB_ISA_BEST) return jib_isa_best();
    return jib_isa_available(isa) ? isa : JIB_ISA_PLAIN;
}
