# Vector code is written once, in files named *_kernel.c, and compiled once for each instruction set
# that the target has. src/maths/kernel.h says how the copies are named and chosen.
include(CheckCSourceCompiles)

# Sets `result` to whether the compiler's target meets a preprocessor condition.
function(jib_check_target result condition)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  check_c_source_compiles("#if !(${condition})\n#error\n#endif\nint main(void) { return 0; }" ${result})
endfunction()

jib_check_target(JIB_TARGET_X86 "defined(__SSE2__) || defined(_M_X64) || _M_IX86_FP >= 2")
jib_check_target(JIB_TARGET_NEON "defined(__aarch64__) || defined(_M_ARM64)")
jib_check_target(JIB_TARGET_WASM "defined(__wasm_simd128__)")

set(JIB_ISAS PLAIN)
if(JIB_TARGET_X86)
  list(APPEND JIB_ISAS SSE2 AVX2)
elseif(JIB_TARGET_NEON)
  list(APPEND JIB_ISAS NEON)
elseif(JIB_TARGET_WASM)
  list(APPEND JIB_ISAS WASM)
endif()

if(MSVC)
  set(JIB_FLAGS_AVX2 /arch:AVX2)
else()
  set(JIB_FLAGS_AVX2 -mavx2 -mfma)
  if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    # GCC spills 32-byte vectors as if Windows aligned the stack for them (GCC bug 54412).
    list(APPEND JIB_FLAGS_AVX2 -Wa,-muse-unaligned-vector-move)
  endif()
endif()

# Adds a copy of the sources in ARGN to `library` for each instruction set.
function(jib_add_kernels library)
  list(TRANSFORM JIB_ISAS PREPEND JIB_HAS_ OUTPUT_VARIABLE built)
  target_compile_definitions(${library} PRIVATE ${built})
  foreach(isa ${JIB_ISAS})
    string(TOLOWER ${library}_${isa} copy)
    add_library(${copy} OBJECT EXCLUDE_FROM_ALL ${ARGN})
    jib_library_options(${copy})
    target_compile_definitions(${copy} PRIVATE JIB_SIMD_${isa}
      $<TARGET_PROPERTY:${library},COMPILE_DEFINITIONS>)
    target_compile_options(${copy} PRIVATE ${JIB_FLAGS_${isa}})
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:${copy}>)
  endforeach()
endfunction()
