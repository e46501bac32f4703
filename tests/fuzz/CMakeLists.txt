# One libFuzzer program for each fuzz_*.c. They may use any helper of the program's tests.
file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${targets})
  get_filename_component(name ${source} NAME_WE)
  if(JIB_BUILD_FUZZERS)
    add_executable(${name} ${source} fuzz.c)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else() # Still compiled, so that they are linted and stay in step with the code.
    add_library(${name} OBJECT ${source} fuzz.c)
  endif()
  target_link_libraries(${name} PRIVATE program_helpers)
endforeach()
