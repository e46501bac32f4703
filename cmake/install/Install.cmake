# What `cmake --install` leaves. Nothing in it names the prefix, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(staged ${PROJECT_BINARY_DIR}/install-files)

# Everything that is installed, without the tests and examples.
add_custom_target(jib_product)

foreach(library jib_static jib_shared)
  if(TARGET ${library})
    add_dependencies(jib_product ${library})
    install(TARGETS ${library} EXPORT jib
      RUNTIME COMPONENT library
      LIBRARY COMPONENT library NAMELINK_COMPONENT development
      ARCHIVE COMPONENT development
      INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
endforeach()
install(DIRECTORY include/jib TYPE INCLUDE COMPONENT development)
install(FILES LICENSE TYPE DOC COMPONENT licence)

configure_file(${CMAKE_CURRENT_LIST_DIR}/jib-config.cmake ${staged}/jib-config.cmake COPYONLY)
write_basic_package_version_file(${staged}/jib-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${staged}/jib-config.cmake ${staged}/jib-config-version.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/jib COMPONENT development)
install(EXPORT jib NAMESPACE jib:: FILE jib-targets.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/jib COMPONENT development)

file(RELATIVE_PATH pc_to_headers
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/jib.pc.in ${staged}/jib.pc @ONLY)
install(FILES ${staged}/jib.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)

if(JIB_BUILD_PROGRAM)
  add_dependencies(jib_product jib_program)
  if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(jib_program PROPERTIES INSTALL_RPATH $ORIGIN/${to_library})
  endif()
  install(TARGETS jib_program COMPONENT program)
  # The program has these inside it. The copies are to start a file of one's own from.
  install(DIRECTORY presets DESTINATION ${CMAKE_INSTALL_DATADIR}/jib COMPONENT program)
endif()

if(JIB_BUILD_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT ${staged}/jib.1 ${staged}/jib.1.gz
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:jib_program> -DVERSION=${PROJECT_VERSION}
      -DOUT=${staged}/jib.1 -P ${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake
    COMMAND gzip -9nkf ${staged}/jib.1
    DEPENDS jib_program ${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake ${CMAKE_CURRENT_LIST_DIR}/jib.1.in
    VERBATIM)
  add_custom_target(jib_man_page ALL DEPENDS ${staged}/jib.1)
  add_dependencies(jib_product jib_man_page)
  # Debian wants it compressed.
  install(FILES ${staged}/jib.1$<$<BOOL:${JIB_PACKAGE}>:.gz>
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
endif()
