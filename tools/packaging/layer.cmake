# find_files(RESULT GLOB|GLOB_RECURSE FOLDER PATTERN)
#
# The files in FOLDER that match, relative to it. A bare file(GLOB) would take the brackets in a
# checkout's path, as in "CS 101 [2027]", for a part of the pattern.
function(find_files result mode folder pattern)
    get_filename_component(folder ${folder} ABSOLUTE)
    string(REGEX REPLACE "[[*?]" "[\\0]" literal ${folder})
    file(${mode} files CONFIGURE_DEPENDS RELATIVE ${folder} "${literal}/${pattern}")
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# layer(NAME [USES layer...] [LIBRARIES library...] [FILES file...])
#
# Declares a layer of the current top folder: the C files under NAME/, or else FILES. A layer may
# use itself, its LIBRARIES, the layers in USES, and all that those may use. The layers in USES
# must be declared first, so there can be no circle. Two checks enforce this:
#
#   1. An #include "..." of any other layer's file stops CMake.
#   2. Under BACKTRACK_TESTS the layer is linked with nothing else, so any other call stops the
#      build, even one that is declared in a public header.
#
# The layer is an object library. Its name is added to the list `layers`.
function(layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES;FILES")
    layer_target(target ${name})
    if(NOT layer_FILES)
        find_files(layer_FILES GLOB_RECURSE . ${name}/*.[ch])
        list(FILTER layer_FILES EXCLUDE REGEX "/templates/")
    endif()

    add_library(${target} OBJECT ${layer_FILES})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${layer_LIBRARIES})

    set(files ${layer_FILES})
    set(objects $<TARGET_OBJECTS:${target}>)
    foreach(used IN LISTS layer_USES)
        layer_target(lower ${used})
        target_link_libraries(${target} PUBLIC ${lower})
        get_target_property(lower_files ${lower} USABLE_FILES)
        get_target_property(lower_objects ${lower} USABLE_OBJECTS)
        list(APPEND files ${lower_files})
        list(APPEND objects ${lower_objects})
    endforeach()
    list(REMOVE_DUPLICATES files)
    list(REMOVE_DUPLICATES objects)
    set_target_properties(${target} PROPERTIES USABLE_FILES "${files}" USABLE_OBJECTS "${objects}")

    foreach(file IN LISTS layer_FILES)
        check_includes(${name} ${file} "${files}")
    endforeach()
    # Clang leaves the symbols of a sanitizer undefined, so only a plain build can tell.
    if(BACKTRACK_TESTS AND NOT BACKTRACK_SANITIZE)
        link_alone(${target} "${objects}")
    endif()
    set(layers ${layers} ${target} PARENT_SCOPE)
endfunction()

# The target of a layer: draw/scene in tools is backtrack-tools-draw-scene.
function(layer_target result name)
    get_filename_component(top ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    string(REPLACE "/" "-" target backtrack/${top}/${name})
    set(${result} ${target} PARENT_SCOPE)
endfunction()

function(check_includes name file usable_files)
    if(IS_ABSOLUTE ${file})
        return() # The build wrote it.
    endif()
    set(top ${CMAKE_CURRENT_SOURCE_DIR})
    get_filename_component(folder ${top}/${file} DIRECTORY)
    file(STRINGS ${file} lines REGEX "^ *# *include *[\"<]")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "[^\"<]*[\"<]([^\">]*).*" "\\1" header "${line}")
        if(line MATCHES "include *\"" AND EXISTS ${folder}/${header})
            file(RELATIVE_PATH header ${top} ${folder}/${header})
        endif()
        if(EXISTS ${top}/${header} AND NOT header IN_LIST usable_files)
            message(SEND_ERROR "${file} includes ${header}, which the layer ${name} may not use")
        endif()
    endforeach()
endfunction()

function(link_alone target objects)
    add_library(${target}-alone MODULE ${objects})
    set_target_properties(${target}-alone PROPERTIES LINKER_LANGUAGE C
                          LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/alone)
    target_link_libraries(${target}-alone PRIVATE ${target})
    # Apple's linker refuses undefined symbols anyway.
    if(NOT APPLE)
        target_link_options(${target}-alone PRIVATE LINKER:--no-undefined)
    endif()
endfunction()
