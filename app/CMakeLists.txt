find_package(Threads REQUIRED)
find_package(PkgConfig)
pkg_check_modules(JIB_APP IMPORTED_TARGET
  sdl2 SDL2_image SDL2_ttf epoxy assimp jansson cairo glib-2.0 libdeflate inih)
find_library(JIB_CSV_LIBRARY csv)
if(NOT JIB_APP_FOUND OR NOT JIB_CSV_LIBRARY)
  message(FATAL_ERROR "The jib program lacks a library: tools/packages/build.txt lists what it "
    "needs. To build only Jib's own library, configure with -DJIB_BUILD_PROGRAM=OFF.")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/commands/main\\.c$")

# Everything but main, so that tests and the benchmark can link it.
add_library(jib_app STATIC ${sources})
target_include_directories(jib_app PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(jib_app SYSTEM PUBLIC ${JIB_CGLM_HEADERS})
target_compile_definitions(jib_app PUBLIC _GNU_SOURCE CGLM_ALL_UNALIGNED)
target_link_libraries(jib_app PUBLIC jib::jib PkgConfig::JIB_APP ${JIB_CSV_LIBRARY} Threads::Threads)
jib_strict_warnings(jib_app)
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
include(render/Resources.cmake OPTIONAL)
include(game/settings/Presets.cmake)

add_executable(jib_program commands/main.c)
target_link_libraries(jib_program PRIVATE jib_app)
set_target_properties(jib_program PROPERTIES
  OUTPUT_NAME jib RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
jib_strict_warnings(jib_program)
