# Shared by the tests of the documented game. They are scripts, given SOURCE and BUILD (Onoma's folders), WORK (theirs)
# and SETTINGS (a cache script with Onoma's compiler, flags and search path).

set(example "${CMAKE_CURRENT_LIST_DIR}")

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${WORK}/game" OUTPUT_VARIABLE printed ECHO_OUTPUT_VARIABLE
    COMMAND_ERROR_IS_FATAL ANY)
  set(printed "${printed}" PARENT_SCOPE)
endfunction()

# Puts together the game that gets Onoma by `route`, a folder beside this file, in a WORK that holds nothing else.
function(lay_out_game route)
  file(REMOVE_RECURSE "${WORK}")
  file(COPY "${example}/main.cpp" "${example}/world.onoma" "${example}/${route}/CMakeLists.txt"
    DESTINATION "${WORK}/game")
endfunction()
