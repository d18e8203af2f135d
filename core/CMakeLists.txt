pkg_check_modules(BACKTRACK_GLIB REQUIRED IMPORTED_TARGET GLOBAL glib-2.0>=2.68)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(backtrack SHARED ${sources})
add_library(backtrack::backtrack ALIAS backtrack)
set_target_properties(backtrack PROPERTIES VERSION ${PROJECT_VERSION}
                                           SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(backtrack PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                     PRIVATE .)
target_link_libraries(backtrack PUBLIC PkgConfig::BACKTRACK_GLIB PRIVATE Threads::Threads m)

# A built-in strategy is written just as a plugin is, and gets a symbol named after its file.
file(GLOB strategies CONFIGURE_DEPENDS strategies/*.c orderings/*.c)
foreach(file IN LISTS strategies)
    get_filename_component(name ${file} NAME_WE)
    string(MAKE_C_IDENTIFIER ${name}_strategy symbol)
    set_source_files_properties(${file} PROPERTIES COMPILE_DEFINITIONS BT_STRATEGY_SYMBOL=${symbol})
endforeach()

# Let the verbs be inlined into the strategies, which call one for every check.
include(CheckIPOSupported)
check_ipo_supported(RESULT can_inline_across_files)
set_target_properties(backtrack PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE
                                           ${can_inline_across_files})
if(NOT APPLE)
    target_compile_options(backtrack PRIVATE -fno-semantic-interposition)
endif()
