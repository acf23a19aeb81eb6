# What is installed, in three components, and how CPack packs it: a .deb for each, and one tarball of them all.
if(WIN32)
  include(windows.cmake)
  return()
endif()

if(PROJECT_IS_TOP_LEVEL AND CMAKE_LIBRARY_ARCHITECTURE AND EXISTS /etc/debian_version)
  # A .deb goes under /usr whatever the prefix, and GNUInstallDirs would choose this only for that prefix.
  set(CMAKE_INSTALL_LIBDIR lib/${CMAKE_LIBRARY_ARCHITECTURE} CACHE PATH "Object code libraries")
endif()
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(data ${CMAKE_INSTALL_DATADIR})
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc)
set(CPACK_PACKAGE_CONTACT "The Talus authors <maintainers@talus.example>" CACHE STRING "The packages' maintainer")

# Writes `name`.gz with no time or name inside it, as Debian asks.
function(talus_gzip name)
  execute_process(COMMAND gzip -9nf ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The licence, and those of the libraries and the font that are compiled in, where the system has them.
include(${PROJECT_SOURCE_DIR}/cmake/licences.cmake)
set(compiled_in rapidjson-dev libfmt-dev libhwy-dev libtomlplusplus-dev libxxhash-dev)
set(fonts "")
if(TALUS_PROGRAM)
  list(APPEND compiled_in libcli11-dev)
endif()
if(TARGET talus_desktop)
  list(APPEND compiled_in libimgui-dev)
  set(fonts ${TALUS_FONT} ${TALUS_BOLD_FONT})
  list(FILTER fonts EXCLUDE REGEX "-NOTFOUND$")
endif()
talus_licences(copyright PACKAGES ${compiled_in} OWNERS_OF ${fonts})
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright "${copyright}")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/changelog "talus (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
           "  * Talus ${PROJECT_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
talus_gzip(changelog)

# Declares a component, the Debian package that holds it, and that package's summary and description.
macro(talus_component component package section description)
  string(TOUPPER ${component} key)
  list(APPEND CPACK_COMPONENTS_ALL ${component})
  set(CPACK_DEBIAN_${key}_PACKAGE_NAME ${package})
  set(CPACK_DEBIAN_${key}_PACKAGE_SECTION ${section})
  set(CPACK_DEBIAN_${key}_DESCRIPTION "${description}")
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz
          DESTINATION ${documents}/${package} COMPONENT ${component})
endmacro()

if(TALUS_PROGRAM)
  talus_component(program talus misc "Sand piles, water runs and fire spreads, by rules that you can edit.
Particles bounce among them, and walls play music. A world can be rewound,
saved and replayed exactly, in a window or from the command line.")
  install(TARGETS talus COMPONENT program)
  install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
                ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md ${PROJECT_SOURCE_DIR}/LICENSE
          DESTINATION ${documents}/talus COMPONENT program)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/schemas ${PROJECT_SOURCE_DIR}/data
          DESTINATION ${documents}/talus COMPONENT program)

  # The program writes these from its own table of options.
  if(NOT CMAKE_CROSSCOMPILING)
    set(kinds man bash zsh fish)
    set(names talus.1 talus _talus talus.fish)
    set(folders ${CMAKE_INSTALL_MANDIR}/man1 ${data}/bash-completion/completions ${data}/zsh/vendor-completions
                ${data}/fish/vendor_completions.d)
    foreach(kind name folder IN ZIP_LISTS kinds names folders)
      set(file ${CMAKE_CURRENT_BINARY_DIR}/generated/${name})
      set(compress "")
      if(kind STREQUAL man)
        set(compress "COMMAND gzip -9n")
        string(APPEND file .gz)
      endif()
      install(CODE "execute_process(COMMAND [[$<TARGET_FILE:talus>]] --generate ${kind} ${compress}
                                    OUTPUT_FILE [[${file}]] COMMAND_ERROR_IS_FATAL ANY)" COMPONENT program)
      install(FILES ${file} DESTINATION ${folder} COMPONENT program)
    endforeach()
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generated)
  endif()

  if(TARGET talus_desktop)
    install(FILES talus.desktop DESTINATION ${data}/applications COMPONENT program)
    install(FILES talus.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT program)
    install(FILES talus.xml DESTINATION ${data}/mime/packages COMPONENT program)
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS # used if present
        "libgl1, libegl1, libdecor-0-plugin-1-cairo | libdecor-0-plugin-1, fonts-wqy-microhei | fonts-noto-cjk")
    set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS "ffmpeg, zenity | kdialog")
  endif()
endif()

if(TALUS_LIBRARY)
  set(about "Talus simulates a grid of materials, with heat and bouncing particles,
exactly: threads and vector width never change a bit of the result.")
  talus_component(library libtalus0 libs "${about}\nThis package holds the shared library.")
  talus_component(development libtalus-dev libdevel "${about}
This package holds the C and C++ headers, the files for CMake and
pkg-config, and the examples.")
  set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "libtalus0 (= ${PROJECT_VERSION})")

  set(for_cmake ${CMAKE_INSTALL_LIBDIR}/cmake/talus)
  install(TARGETS talus_shared EXPORT talus
          LIBRARY COMPONENT library NAMELINK_COMPONENT development
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT talus NAMESPACE talus:: FILE talus-config.cmake DESTINATION ${for_cmake} COMPONENT development)
  write_basic_package_version_file(talus-config-version.cmake COMPATIBILITY AnyNewerVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/talus-config-version.cmake DESTINATION ${for_cmake} COMPONENT development)

  # Its paths are relative, so that the tarball works wherever it is unpacked.
  file(RELATIVE_PATH headers_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(talus.pc.in talus.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/talus.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ TYPE INCLUDE COMPONENT development)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION ${documents}/libtalus-dev USE_SOURCE_PERMISSIONS
          COMPONENT development)
  install(FILES ${PROJECT_SOURCE_DIR}/docs/embedding.md DESTINATION ${documents}/libtalus-dev COMPONENT development)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CPACK_GENERATOR TGZ)
find_program(TALUS_SHLIBDEPS dpkg-shlibdeps)
if(TALUS_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
string(TOLOWER talus-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "falling-sand and particle sandbox, and its engine")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # so the dependencies follow from what is linked
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/shlibs "libtalus 0 libtalus0 (>= ${PROJECT_VERSION})\n")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/shlibs ${CMAKE_CURRENT_BINARY_DIR}/triggers)
include(CPack)
