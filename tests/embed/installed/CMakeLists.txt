cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)

find_package(onoma 0.2 REQUIRED)

add_executable(game main.cpp)
target_link_libraries(game PRIVATE onoma::core)
