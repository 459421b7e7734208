# The manual shows the tested files, whole.
cmake_minimum_required(VERSION 3.25)

file(READ "${SOURCE}/docs/embedding.md" manual)
foreach(shown main.cpp installed/CMakeLists.txt fetched/CMakeLists.txt)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/${shown}" text)
  string(FIND "${manual}" "\n${text}```" found_at)
  if(found_at EQUAL -1)
    message(FATAL_ERROR "docs/embedding.md does not show tests/embed/${shown} as it is now.")
  endif()
endforeach()
