# Writes the man page PAGE from what PROGRAM says of itself, so that the two cannot differ.

# Sets `variable` to the output of PROGRAM with the remaining arguments, made safe for roff.
function(ask variable)
    execute_process(COMMAND ${PROGRAM} ${ARGN} OUTPUT_VARIABLE text RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${PROGRAM} ${ARGN} failed: ${status}")
    endif()
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

ask(OVERVIEW --help)
ask(CATALOGUE list)
string(REGEX MATCHALL "\n  [a-z]+  " names "${OVERVIEW}")
foreach(name IN LISTS names)
    string(STRIP "${name}" name)
    ask(help ${name} --help)
    string(APPEND COMMANDS ".SS ${name}\n.nf\n${help}.fi\n")
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/backtrack.1.in ${PAGE} @ONLY)
file(TOUCH ${PAGE})
