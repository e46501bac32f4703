enable_language(CXX) # The peers are C++.
set(CMAKE_CXX_STANDARD 17)
set(JIB_JOLT_DIR "" CACHE PATH "Where tools/fetch-jolt put Jolt; empty leaves it out")
find_package(PkgConfig REQUIRED)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)

file(GLOB sources CONFIGURE_DEPENDS *.c cases/*.c)
file(GLOB peers CONFIGURE_DEPENDS peers/*.c peers/*.cpp)
list(FILTER peers EXCLUDE REGEX "/jolt\\.cpp$")
set_source_files_properties(${peers} PROPERTIES COMPILE_OPTIONS -O3)
# These peers are all in headers, so their best is whatever this machine can do.
set_property(SOURCE peers/cglm.c peers/glm.cpp APPEND PROPERTY COMPILE_OPTIONS
  -march=native -fno-math-errno -ffp-contract=fast)

add_executable(jib_bench ${sources} ${peers})
target_include_directories(jib_bench PRIVATE . ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(jib_bench PRIVATE
  JIB_SHARED_MODELS="${PROJECT_SOURCE_DIR}/../shared/models"
  JIB_PROGRAM="$<TARGET_FILE:jib_program>")
add_dependencies(jib_bench jib_program)
target_link_libraries(jib_bench PRIVATE jib_app PkgConfig::BULLET)
set_target_properties(jib_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
jib_strict_warnings(jib_bench)

if(JIB_JOLT_DIR)
  find_package(Jolt REQUIRED CONFIG PATHS ${JIB_JOLT_DIR} NO_DEFAULT_PATH)
  # A target of its own, so that Jolt's flags reach none of the other code.
  add_library(bench_jolt STATIC peers/jolt.cpp)
  target_include_directories(bench_jolt PRIVATE .)
  target_compile_definitions(bench_jolt PRIVATE NDEBUG INTERFACE BENCH_HAS_JOLT)
  target_compile_options(bench_jolt PRIVATE -O3 -fno-rtti)
  target_link_libraries(bench_jolt PRIVATE jib::jib Jolt::Jolt)
  jib_strict_warnings(bench_jolt)
  target_link_libraries(jib_bench PRIVATE bench_jolt)
endif()
