pkg_check_modules(BACKTRACK_CGRAPH REQUIRED IMPORTED_TARGET GLOBAL libcgraph)

# NAME.c or NAME/NAME.c is a problem. It is written just as a plugin is, and gets its own symbol.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
foreach(file IN LISTS sources)
    get_filename_component(name ${file} NAME_WE)
    if(file STREQUAL "${name}.c" OR file STREQUAL "${name}/${name}.c")
        string(MAKE_C_IDENTIFIER ${name}_problem symbol)
        set_source_files_properties(${file} PROPERTIES COMPILE_DEFINITIONS
                                                       BT_PROBLEM_SYMBOL=${symbol})
        string(APPEND declarations "extern const BtProblem ${symbol};\n")
        string(APPEND entries "&${symbol}, ")
    endif()
endforeach()
file(CONFIGURE OUTPUT catalogue.c CONTENT [[
#include "catalogue.h"
${declarations}
const BtProblem *const builtin_problems[] = {${entries}NULL};
]])

add_library(backtrack-problems STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/catalogue.c)
target_include_directories(backtrack-problems PUBLIC .)
target_link_libraries(backtrack-problems PUBLIC backtrack PRIVATE PkgConfig::BACKTRACK_CGRAPH m)

# Graphviz 13 dropped this function.
if(BACKTRACK_CGRAPH_VERSION VERSION_LESS 13)
    target_compile_definitions(backtrack-problems PRIVATE HAVE_AGREADLINE)
endif()
