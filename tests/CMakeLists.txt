# Criterion's sandbox cannot start under ThreadSanitizer, so there a small runner stands in.
if(BACKTRACK_SANITIZE MATCHES thread)
    add_library(test-runner STATIC plain_runner/main.c)
    target_include_directories(test-runner PUBLIC plain_runner)
    target_link_libraries(test-runner PUBLIC backtrack)
else()
    pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)
    add_library(test-runner ALIAS PkgConfig::CRITERION)
endif()

find_files(support GLOB . support/*.c)
add_library(test-support STATIC ${support})
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC backtrack-tools test-runner)
target_compile_definitions(test-support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           BACKTRACK_COMMAND="$<TARGET_FILE:backtrack-command>"
                           SANITIZERS="${BACKTRACK_SANITIZE}")
# Criterion's macros trip these.
target_compile_options(test-support PUBLIC -Wno-pedantic -Wno-conversion -Wno-format-nonliteral
                                           -Wno-psabi -Wno-sign-compare)

# The target LABEL-suites builds the suites that have a label. A quick suite also has `threads` if its
# source has that word.
add_custom_target(quick-suites)
add_custom_target(threads-suites)
add_custom_target(slow-suites)

# Each FOLDER/test_NAME.c is a suite, FOLDER-NAME. Those in slow/ need a browser, TeX or minutes.
find_files(suites GLOB_RECURSE . test_*.c)
foreach(file IN LISTS suites)
    string(REGEX REPLACE "test_(.*)\\.c$" "\\1" name ${file})
    string(REPLACE "/" "-" name ${name})
    add_executable(${name} ${file})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE test-support)
    add_dependencies(${name} backtrack-command)
    add_test(NAME ${name} COMMAND ${name})
    # A leak is reported after its test has passed.
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error:")

    file(STRINGS ${file} starts_threads REGEX threads)
    if(file MATCHES "^slow/")
        set(labels slow)
    elseif(starts_threads)
        set(labels quick threads)
    else()
        set(labels quick)
    endif()
    set_tests_properties(${name} PROPERTIES LABELS "${labels}")
    foreach(label IN LISTS labels)
        add_dependencies(${label}-suites ${name})
    endforeach()
endforeach()
