cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(onoma GIT_REPOSITORY "${ONOMA_URL}" GIT_TAG main)
FetchContent_MakeAvailable(onoma)

add_executable(game main.cpp)
target_link_libraries(game PRIVATE onoma::core)
