# Writes resources.c, which holds the shaders' text and the paths of the fonts.
set(resources "#include \"render/resources.h\"\n")

file(GLOB shaders CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/shaders/*.glsl)
foreach(shader ${shaders})
  get_filename_component(name ${shader} NAME_WE)
  jib_file_as_c(${shader} bytes)
  string(APPEND resources "const char glsl_${name}[] = ${bytes};\n")
endforeach()

find_path(JIB_FONT_FOLDER DejaVuSansMono.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu TTF
  DOC "The folder that holds the DejaVu fonts")
string(APPEND resources "const char font_folder[] = \"${JIB_FONT_FOLDER}\";\n")

file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/resources.c CONTENT "${resources}")
target_sources(jib_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/resources.c)
