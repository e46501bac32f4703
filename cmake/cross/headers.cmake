# cglm and GLM are headers alone, so this machine's copies serve every target. They are linked into
# a folder of their own, which keeps this machine's C library out of the search path.
set(JIB_CGLM_INCLUDE_DIR ${CMAKE_BINARY_DIR}/portable CACHE PATH "The folder that holds cglm/")
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/portable)
foreach(library cglm glm)
  file(CREATE_LINK /usr/include/${library} ${CMAKE_BINARY_DIR}/portable/${library} SYMBOLIC)
endforeach()
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES ${CMAKE_BINARY_DIR}/portable)
