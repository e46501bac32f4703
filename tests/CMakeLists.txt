enable_language(CXX) # GLM, the oracle for matrices, is C++.
set(CMAKE_CXX_STANDARD 17)
add_library(test_framework INTERFACE)
if(CMAKE_CROSSCOMPILING)
  target_compile_definitions(test_framework INTERFACE JIB_NO_CMOCKA)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
  target_link_libraries(test_framework INTERFACE PkgConfig::CMOCKA)
endif()

# Makes a test of each test_* file in `folder`. The folder's other sources are their helpers.
function(jib_add_tests folder)
  file(GLOB tests CONFIGURE_DEPENDS ${folder}/test_*.c ${folder}/test_*.cpp)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c support/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  add_library(${folder}_helpers STATIC ${helpers})
  target_include_directories(${folder}_helpers PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${folder}_helpers PUBLIC test_framework ${ARGN})
  foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${folder}_helpers)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 900)
  endforeach()
endfunction()

jib_add_tests(library jib::jib)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_C_FLAGS MATCHES "sanitize")
  add_test(NAME test_symbols COMMAND ${CMAKE_COMMAND} -DOBJDUMP=${CMAKE_OBJDUMP}
    -DLIBRARY=$<TARGET_FILE:jib_static> -P ${CMAKE_CURRENT_SOURCE_DIR}/library/symbols.cmake)
endif()

if(CMAKE_CROSSCOMPILING)
  add_subdirectory(ports)
else()
  pkg_check_modules(BULLET QUIET IMPORTED_TARGET bullet)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING AND NOT BUILD_SHARED_LIBS)
  find_package(Threads REQUIRED)
  jib_add_tests(posix library_helpers Threads::Threads)
  target_link_options(test_allocation PRIVATE -Wl,--wrap=malloc)
endif()
if(TARGET PkgConfig::BULLET)
  jib_add_tests(bullet library_helpers PkgConfig::BULLET)
  target_include_directories(test_bullet PRIVATE ${PROJECT_SOURCE_DIR}/examples)
endif()

if(JIB_BUILD_PROGRAM)
  pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib) # To make compressed .x files.
  jib_add_tests(program jib_app PkgConfig::ZLIB)
  add_dependencies(program_helpers jib_program)
  target_compile_definitions(program_helpers PUBLIC
    JIB_PROGRAM="$<TARGET_FILE:jib_program>"
    JIB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    JIB_COMPILER="${CMAKE_C_COMPILER}"
    JIB_SHARED_MODELS="${PROJECT_SOURCE_DIR}/../shared/models")
  add_subdirectory(fuzz)
endif()

if(TARGET example_sdl_opengl)
  jib_add_tests(examples jib::jib PkgConfig::SDL_OPENGL)
  target_sources(test_sdl_opengl PRIVATE ../examples/sdl_opengl.c)
  set_source_files_properties(../examples/sdl_opengl.c PROPERTIES
    COMPILE_DEFINITIONS main=example_main)
  target_link_options(test_sdl_opengl PRIVATE
    LINKER:--wrap=SDL_GetTicks64,--wrap=SDL_GetKeyboardState,--wrap=SDL_GL_SwapWindow)
  # Mesa's driver is unloaded with blocks of its own.
  set_tests_properties(test_sdl_opengl PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()

if(JIB_INSTALL AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(install)
endif()
