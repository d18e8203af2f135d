# The command compiles plugins against headers that it finds relative to itself, so the build tree
# gets a copy of them where an install has its own.
set(public ${PROJECT_SOURCE_DIR}/core/include)
find_files(headers GLOB_RECURSE ${public} *.h)
foreach(file IN LISTS headers)
    configure_file(${public}/${file} ${PROJECT_BINARY_DIR}/include/${file} COPYONLY)
endforeach()

file(RELATIVE_PATH bin_to_include ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN BACKTRACK_GLIB_CFLAGS " " glib_flags)
set_property(SOURCE plugin/toolchain.c APPEND PROPERTY COMPILE_DEFINITIONS
             BIN_TO_INCLUDE="${bin_to_include}" GLIB_FLAGS="${glib_flags}")
