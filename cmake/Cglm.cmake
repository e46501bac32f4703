# Sets JIB_CGLM_HEADERS to a folder that holds cglm/. Only the headers are used, and privately.
find_path(JIB_CGLM_INCLUDE_DIR cglm/cglm.h DOC "The folder that holds cglm/; fetched if not found")
if(JIB_CGLM_INCLUDE_DIR)
  set(JIB_CGLM_HEADERS ${JIB_CGLM_INCLUDE_DIR})
else()
  message(STATUS "cglm is not installed, so Jib fetches it")
  include(FetchContent)
  # A name of its own and a folder with no CMakeLists.txt: cglm's targets and options stay out of
  # the game's build, which is free to fetch another version.
  FetchContent_Declare(jib_cglm
    GIT_REPOSITORY https://github.com/recp/cglm.git GIT_TAG v0.9.6 GIT_SHALLOW ON
    SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(jib_cglm)
  set(JIB_CGLM_HEADERS ${jib_cglm_SOURCE_DIR}/include)
endif()
