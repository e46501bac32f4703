# Each file is a whole program that needs only the library, and is run as a test.
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE jib::jib)
  jib_strict_warnings(example_${name})
  add_test(NAME example_${name} COMMAND example_${name})
endforeach()
