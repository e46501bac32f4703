# Debian packages of the library, its development files and the program, and a source archive.
set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL library development program)
set(CPACK_PACKAGE_CONTACT "Placeholder <maintainers@jib.example>" CACHE STRING
  "The packages' maintainer, as NAME <ADDRESS>. Set it before publishing them")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SOURCE jib)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "camera system for games in C")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${staged}/changelog "jib (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
  "  * Jib ${PROJECT_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9nf ${staged}/changelog COMMAND_ERROR_IS_FATAL ANY)

macro(jib_debian_package component name section holds)
  string(TOUPPER ${component} key)
  set(CPACK_DEBIAN_${key}_PACKAGE_NAME ${name})
  set(CPACK_DEBIAN_${key}_PACKAGE_SECTION ${section})
  string(CONCAT CPACK_DEBIAN_${key}_DESCRIPTION
    "Jib gives a game with no big engine behind it its cameras: rigs, collision,\n"
    "blends and shake, and matrices for any renderer.\n\nThis package holds ${holds}.")
  set(folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/${name})
  install(FILES LICENSE DESTINATION ${folder} RENAME copyright COMPONENT ${component})
  install(FILES ${staged}/changelog.gz DESTINATION ${folder} COMPONENT ${component})
endmacro()

jib_debian_package(library libjib${JIB_ABI} libs "the shared library")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)
file(WRITE ${staged}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA ${staged}/triggers)

jib_debian_package(development libjib-dev libdevel "the headers and the static library")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS
  "libjib${JIB_ABI} (= ${PROJECT_VERSION}), libc6-dev | libc-dev")

jib_debian_package(program jib graphics "a program to try, tune and audit cameras")
# What it loads as it runs, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS ffmpeg)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME jib-${PROJECT_VERSION})
# Leaves out history, personal files and every build folder.
file(GLOB caches RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/*/CMakeCache.txt)
list(TRANSFORM caches REPLACE /CMakeCache.txt "")
string(REGEX REPLACE "[][+.*?()^$|]" "." root ${PROJECT_SOURCE_DIR})
foreach(name .git .cache CMakeUserPresets.json build ${caches})
  list(APPEND CPACK_SOURCE_IGNORE_FILES "^${root}/${name}(/|$)")
endforeach()

set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
