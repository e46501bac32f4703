include(${PROJECT_SOURCE_DIR}/cmake/Kernels.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernel.c)
list(FILTER sources EXCLUDE REGEX "_kernel\\.c$")

find_path(JIB_CGLM_INCLUDE_DIR cglm/cglm.h REQUIRED)

# GCC copies and clears structs with `rep` instructions, whose start-up was a tenth of an update.
include(CheckCCompilerFlag)
check_c_compiler_flag(-mstringop-strategy=vector_loop JIB_HAS_STRINGOP_STRATEGY)

# What every source file of the library is compiled with, vector kernels too.
function(jib_library_options target)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${JIB_CGLM_INCLUDE_DIR})
  target_compile_definitions(${target} PRIVATE JIB_VERSION_STRING="${PROJECT_VERSION}")
  set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden)
  if(NOT MSVC)
    # Fused multiply-adds are asked for by name, so that a compiler's whim never changes bits.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
      $<$<CONFIG:RelWithDebInfo>:-O3>)
  endif()
  if(JIB_HAS_STRINGOP_STRATEGY)
    target_compile_options(${target} PRIVATE
      -mmemcpy-strategy=vector_loop:512:noalign,libcall:-1:noalign
      -mmemset-strategy=vector_loop:512:noalign,libcall:-1:noalign)
  endif()
  jib_strict_warnings(${target})
endfunction()

add_library(jib ${sources})
add_library(jib::jib ALIAS jib)
jib_library_options(jib)
jib_add_kernels(jib ${kernels})
if(UNIX)
  target_link_libraries(jib PUBLIC m)
endif()
