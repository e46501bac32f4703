# Jib as others meet it: installed, fetched, included, and quoted in the docs.
set(cases find_package pkg_config fetch_content subdirectory exports)
if(JIB_BUILD_PROGRAM)
  list(APPEND cases program)
endif()
foreach(case ${cases})
  add_test(NAME install_${case}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${case} ${PROJECT_BINARY_DIR})
  set_tests_properties(install_${case} PROPERTIES
    LABELS install TIMEOUT 900 ENVIRONMENT CGLM_HEADERS=${JIB_CGLM_HEADERS})
endforeach()

foreach(compiler gcc clang)
  find_program(JIB_TEST_${compiler} ${compiler})
  if(JIB_TEST_${compiler})
    add_test(NAME headers_${compiler}
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/headers ${JIB_TEST_${compiler}})
  endif()
endforeach()

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md)
add_test(NAME docs_compile COMMAND ${PROJECT_SOURCE_DIR}/tests/docs/compile ${pages})
