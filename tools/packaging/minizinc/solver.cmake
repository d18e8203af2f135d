# What makes backtrack a MiniZinc solver: its configuration and its library. The configuration finds
# the rest by relative paths, so the build tree gets one of its own.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(solvers_to_bin ../../../bin)
configure_file(${here}/backtrack.msc.in ${PROJECT_BINARY_DIR}/share/minizinc/solvers/backtrack.msc @ONLY)
find_files(library GLOB ${here}/library *.mzn)
list(TRANSFORM library PREPEND ${here}/library/)
foreach(file IN LISTS library)
    get_filename_component(name ${file} NAME)
    configure_file(${file} ${PROJECT_BINARY_DIR}/share/minizinc/backtrack/${name} COPYONLY)
endforeach()

set(solvers ${CMAKE_INSTALL_FULL_DATADIR}/minizinc/solvers)
file(RELATIVE_PATH solvers_to_bin ${solvers} ${CMAKE_INSTALL_FULL_BINDIR})
configure_file(${here}/backtrack.msc.in ${PROJECT_BINARY_DIR}/packaging/backtrack.msc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/packaging/backtrack.msc
        DESTINATION ${CMAKE_INSTALL_DATADIR}/minizinc/solvers)
install(FILES ${library} DESTINATION ${CMAKE_INSTALL_DATADIR}/minizinc/backtrack)

file(RELATIVE_PATH bin_to_solvers ${CMAKE_INSTALL_FULL_BINDIR} ${solvers})
set_property(SOURCE cli/problems.c APPEND PROPERTY COMPILE_DEFINITIONS
             BIN_TO_SOLVERS="${bin_to_solvers}")
