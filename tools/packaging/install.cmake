# What is installed, and the .deb. Every path is relative to the prefix, so an install can be moved.
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(built ${PROJECT_BINARY_DIR})

file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
if(APPLE)
    set(origin @loader_path)
else()
    set(origin $ORIGIN)
endif()
# One library path serves the build tree and the install. If the install had to rewrite it, CMake
# would pad it with empty entries, each of which means the current folder.
set_target_properties(backtrack backtrack-command PROPERTIES BUILD_WITH_INSTALL_RPATH ON
                      INSTALL_RPATH_USE_LINK_PATH ON)
set(library_path ${origin}/${bin_to_lib} ${origin}/../lib)
list(REMOVE_DUPLICATES library_path)
set_target_properties(backtrack-command PROPERTIES INSTALL_RPATH "${library_path}")
install(TARGETS backtrack backtrack-command)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/include/ TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES ${here}/completion.bash RENAME backtrack
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

# For pkg-config. The build tree gets a file of its own.
set(pc_to_lib ..)
set(pc_to_include ../../include)
configure_file(${here}/backtrack.pc.in ${built}/lib/pkgconfig/backtrack.pc @ONLY)
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${here}/backtrack.pc.in ${built}/packaging/backtrack.pc @ONLY)
install(FILES ${built}/packaging/backtrack.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# For find_package.
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/backtrack)
write_basic_package_version_file(${built}/packaging/backtrack-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
configure_package_config_file(${here}/backtrack-config.cmake.in ${built}/packaging/backtrack-config.cmake
                              INSTALL_DESTINATION ${cmake_folder}
                              PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR)
install(FILES ${built}/packaging/backtrack-config.cmake ${built}/packaging/backtrack-config-version.cmake
        DESTINATION ${cmake_folder})

# The man page is made from --help, which a cross build cannot run.
if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT ${built}/packaging/backtrack.1
                       COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:backtrack-command>
                               -DVERSION=${PROJECT_VERSION} -DPAGE=${built}/packaging/backtrack.1
                               -P ${here}/man_page.cmake
                       DEPENDS backtrack-command ${here}/man_page.cmake ${here}/backtrack.1.in
                       VERBATIM)
    add_custom_target(backtrack-man-page ALL DEPENDS ${built}/packaging/backtrack.1)
    install(FILES ${built}/packaging/backtrack.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PROJECT_CONFIG_FILE ${here}/cpack.cmake)
    set(CPACK_STRIP_FILES ON)
    if(NOT CPACK_PACKAGE_CONTACT)
        set(CPACK_PACKAGE_CONTACT "The backtrack maintainers")
    endif()
    set(CPACK_PACKAGE_DESCRIPTION
        "Solvers, figures and a C library for teaching constraint satisfaction.")
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION education)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    # Beside the libraries: Graphviz's layouts, a font, and what compiling a plugin takes.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "graphviz, fonts-liberation, gcc | c-compiler, libc6-dev, libglib2.0-dev, pkgconf | pkg-config")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "minizinc, fonts-noto-cjk, texlive-pictures, parallel")
    include(CPack)
endif()
