# Tests of Onoma away from its own build: linked into a game, and bundled for the archive.

# The game is built as Onoma is, so that it also links when that is with a sanitizer.
set(settings ${CMAKE_CURRENT_BINARY_DIR}/settings.cmake)
string(TOUPPER "${CMAKE_BUILD_TYPE}" kind)
file(WRITE ${settings} "")
foreach(name CXX_COMPILER CXX_FLAGS CXX_FLAGS_${kind} BUILD_TYPE PREFIX_PATH MAKE_PROGRAM)
  file(APPEND ${settings} "set(CMAKE_${name} [[${CMAKE_${name}}]] CACHE STRING \"\")\n")
endforeach()

function(onoma_script_test name script)
  add_test(NAME embed.${name} COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
    -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${name} -DSETTINGS=${settings} ${ARGN} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_tests_properties(embed.${name} PROPERTIES ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endfunction()

onoma_script_test(TheManualShowsTheTestedGame manual_test.cmake)
if(NOT MSVC)
  onoma_script_test(ASubprojectAddsOnlyTheCore fetched_test.cmake)
endif()
if(ONOMA_INSTALL)
  onoma_script_test(AnInstalledCoreGivesTheSameNames installed_test.cmake)
endif()
if(ONOMA_INSTALL AND LINUX AND ONOMA_GUI AND ONOMA_TOOLCHAIN AND kind STREQUAL "RELEASE")
  onoma_script_test(TheBundleNeedsNoToolchain bundle_test.cmake -DTOOLCHAIN=${ONOMA_TOOLCHAIN})
endif()

# This gives the game a compile command, for editors and clang-tidy.
add_executable(onoma-example EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(onoma-example PRIVATE onoma::core)
