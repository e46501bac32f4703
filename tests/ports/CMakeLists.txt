# These link the static library, while on Windows the library's own tests link the DLL.
function(jib_add_port_test name)
  add_executable(${name} ${name}.c ../support/check.c)
  target_include_directories(${name} PRIVATE ..)
  target_link_libraries(${name} PRIVATE test_framework jib::static ${ARGN})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS ports TIMEOUT 900)
endfunction()

jib_add_port_test(test_kernels)
target_include_directories(test_kernels PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(test_kernels SYSTEM PRIVATE ${JIB_CGLM_HEADERS})

if(WIN32)
  jib_add_port_test(test_d3dx d3dx9)
endif()
if(TARGET example_direct3d9)
  jib_add_port_test(test_direct3d9)
  add_dependencies(test_direct3d9 example_direct3d9)
  target_compile_definitions(test_direct3d9 PRIVATE
    JIB_EXAMPLE="$<TARGET_FILE:example_direct3d9>"
    JIB_EXAMPLE_MESH="${PROJECT_SOURCE_DIR}/examples/direct3d9.x")
  # No other test may take the keyboard or cover the window.
  set_tests_properties(test_direct3d9 PROPERTIES RUN_SERIAL ON)
endif()
