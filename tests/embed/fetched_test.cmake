# As a subproject, Onoma adds the core alone, and its flags stay its own. This only configures: a second build of the
# core would take minutes.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/game.cmake")

lay_out_game(fetched)
run("${CMAKE_COMMAND}" -C "${SETTINGS}" -B build -DONOMA_URL=unused "-DFETCHCONTENT_SOURCE_DIR_ONOMA=${SOURCE}"
  -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_CXX_FLAGS=-ffast-math)

file(STRINGS "${WORK}/game/build/compile_commands.json" game REGEX "\"command\":")
set(core "${game}")
list(FILTER core INCLUDE REGEX "onoma-core\\.dir")
list(FILTER game EXCLUDE REGEX "onoma-core\\.dir")

list(LENGTH game others)
if(NOT others EQUAL 1)
  message(FATAL_ERROR "Beside the core, only the game should be built:\n${game}")
endif()
if(game MATCHES " -([Ww]|ffp-contract|fno-fast-math)")
  message(FATAL_ERROR "Onoma's flags reach the game:\n${game}")
endif()
list(FILTER core INCLUDE REGEX " -ffast-math .* -fno-fast-math -ffp-contract=off ")
if(NOT core)
  message(FATAL_ERROR "The core's rounding flags do not outrank the game's.")
endif()
