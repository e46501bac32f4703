# Sets `result` to a file's bytes and a final zero, as a C initialiser. Editing the file reconfigures.
function(jib_file_as_c path result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  set(${result} "{${bytes}0}" PARENT_SCOPE)
endfunction()
