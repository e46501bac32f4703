# find_package(jib) gives jib::static, jib::shared, and jib::jib, which is the static one unless
# BUILD_SHARED_LIBS is on.
include("${CMAKE_CURRENT_LIST_DIR}/jib-targets.cmake")

if(NOT TARGET jib::jib)
  add_library(jib::jib INTERFACE IMPORTED)
  if(BUILD_SHARED_LIBS AND TARGET jib::shared)
    set_target_properties(jib::jib PROPERTIES INTERFACE_LINK_LIBRARIES jib::shared)
  else()
    set_target_properties(jib::jib PROPERTIES INTERFACE_LINK_LIBRARIES jib::static)
  endif()
endif()
