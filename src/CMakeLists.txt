include(${PROJECT_SOURCE_DIR}/cmake/Kernels.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernel.c)
list(FILTER sources EXCLUDE REGEX "_kernel\\.c$")

# GCC copies and clears structs with `rep` instructions, whose start-up was a tenth of an update.
include(CheckCCompilerFlag)
check_c_compiler_flag(-mstringop-strategy=vector_loop JIB_HAS_STRINGOP_STRATEGY)
# Without this, position-independent code cannot inline one public function into another.
check_c_compiler_flag("-Werror -fPIC -fno-semantic-interposition" JIB_HAS_NO_INTERPOSITION)

# What every source file of the library is compiled with, vector kernels too.
function(jib_library_options target)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_include_directories(${target} SYSTEM PRIVATE ${JIB_CGLM_HEADERS})
  target_compile_definitions(${target} PRIVATE JIB_VERSION_STRING="${PROJECT_VERSION}")
  set_target_properties(${target} PROPERTIES
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON DEFINE_SYMBOL "" UNITY_BUILD OFF)
  # A game's fast maths must not reach this code, or it would lose its tests for NaN.
  if(MSVC)
    target_compile_options(${target} PRIVATE /fp:precise)
  else()
    target_compile_options(${target} PRIVATE -fno-fast-math)
    # Fused multiply-adds are asked for by name, so that a compiler's whim never changes bits.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
      $<$<CONFIG:RelWithDebInfo>:-O3>)
  endif()
  if(JIB_HAS_STRINGOP_STRATEGY)
    target_compile_options(${target} PRIVATE
      -mmemcpy-strategy=vector_loop:512:noalign,libcall:-1:noalign
      -mmemset-strategy=vector_loop:512:noalign,libcall:-1:noalign)
  endif()
  if(JIB_HAS_NO_INTERPOSITION)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
  jib_strict_warnings(${target})
endfunction()

# Adds jib::static or jib::shared. Each has its own objects, since only a DLL's may export.
function(jib_add_library kind)
  string(TOUPPER ${kind} type)
  if(NOT kind STREQUAL JIB_LINKAGE)
    set(CMAKE_EXPORT_COMPILE_COMMANDS OFF) # Or clang-tidy would check every file twice.
  endif()
  add_library(jib_${kind} ${type} ${sources})
  add_library(jib::${kind} ALIAS jib_${kind})
  set_target_properties(jib_${kind} PROPERTIES OUTPUT_NAME jib EXPORT_NAME ${kind})
  if(NOT JIB_INSTALL AND NOT kind STREQUAL JIB_LINKAGE)
    set_target_properties(jib_${kind} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  jib_library_options(jib_${kind})
  jib_add_kernels(jib_${kind} ${kernels})
  if(UNIX)
    target_link_libraries(jib_${kind} PUBLIC m)
  endif()
endfunction()

jib_add_library(static)
if(MSVC)
  set_target_properties(jib_static PROPERTIES OUTPUT_NAME jib_static) # jib.lib is the DLL's.
endif()

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(can_share)
  jib_add_library(shared)
  set_target_properties(jib_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${JIB_ABI})
  if(WIN32)
    target_compile_definitions(jib_shared PRIVATE JIB_EXPORTS INTERFACE JIB_SHARED)
  endif()
endif()

add_library(jib::jib ALIAS jib_${JIB_LINKAGE})
