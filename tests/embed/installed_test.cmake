# The game builds against an install, and prints the names that the command line does.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/game.cmake")

lay_out_game(installed)
run("${CMAKE_COMMAND}" --install "${BUILD}" --component library --prefix "${WORK}/a prefix")
run("${CMAKE_COMMAND}" -C "${SETTINGS}" -B build "-Donoma_ROOT=${WORK}/a prefix")
run("${CMAKE_COMMAND}" --build build)

run("${BUILD}/bin/onoma" generate --project world.onoma --style Towns --seed "tile 4,7" -n 1)
set(expected "${printed}")
run("${BUILD}/bin/onoma" generate --project world.onoma --style Surnames --seed "save 1" -n 3)
string(APPEND expected "${printed}")
run("${WORK}/game/build/game")
if(NOT printed STREQUAL expected)
  message(FATAL_ERROR "The game printed\n${printed}but the command line\n${expected}")
endif()
