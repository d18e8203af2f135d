# A user's project: it finds an installed backtrack, or fetches one from GIT_URL.
cmake_minimum_required(VERSION 3.18)
project(consumer C)

if(GIT_URL)
    include(FetchContent)
    FetchContent_Declare(backtrack GIT_REPOSITORY ${GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(backtrack)
else()
    find_package(backtrack 2.0 REQUIRED)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE backtrack::backtrack)
add_custom_target(figure ALL COMMAND backtrack::command tree queens 4 -o figure.svg)
