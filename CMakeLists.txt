cmake_minimum_required(VERSION 3.18)
project(backtrack VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "Backtracking search that draws its state-space tree")

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

option(BACKTRACK_TESTS "Build the tests, which need Criterion" OFF)
option(BACKTRACK_STRICT "Treat compiler warnings as errors" OFF)
set(BACKTRACK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The build tree is laid out as an install is.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

add_compile_definitions(_GNU_SOURCE GLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68
                        GLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_68)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2
                    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla -Wundef)
if(BACKTRACK_STRICT)
    add_compile_options(-Werror)
endif()
if(BACKTRACK_SANITIZE)
    add_compile_options(-fsanitize=${BACKTRACK_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${BACKTRACK_SANITIZE})
endif()

# The library's private header is for this project alone.
include_directories(core/private)

include(tools/packaging/layer.cmake)
add_subdirectory(core)
add_subdirectory(problems)
add_subdirectory(tools)
if(BACKTRACK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
