pkg_check_modules(BACKTRACK_TOOLS REQUIRED IMPORTED_TARGET GLOBAL
                  gmodule-2.0 gio-2.0 json-glib-1.0 libcgraph libgvc pangocairo)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(FILTER sources EXCLUDE REGEX "^main\\.c$|^benchmarks/|/templates/")

# Templates and the viewer's files are built in: tools/a/b.js becomes the string a_b_js.
file(GLOB_RECURSE texts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER texts INCLUDE REGEX "/templates/")
foreach(file IN LISTS texts)
    string(MAKE_C_IDENTIFIER ${file} symbol)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    file(CONFIGURE OUTPUT ${symbol}.c CONTENT "const char ${symbol}[] = {${bytes}0};\n")
    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()

# All but main, so that tests can link it.
add_library(backtrack-tools STATIC ${sources})
target_include_directories(backtrack-tools PUBLIC .)
target_compile_definitions(backtrack-tools PUBLIC BACKTRACK_VERSION="${PROJECT_VERSION}")
target_link_libraries(backtrack-tools PUBLIC backtrack-problems PkgConfig::BACKTRACK_TOOLS m)

add_executable(backtrack-command main.c)
set_target_properties(backtrack-command PROPERTIES OUTPUT_NAME backtrack)
target_link_libraries(backtrack-command PRIVATE backtrack-tools)
add_executable(backtrack::command ALIAS backtrack-command)

include(plugin/headers.cmake)
include(packaging/install.cmake)
