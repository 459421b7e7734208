find_package(CLI11 REQUIRED)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(onoma ${cli_sources})
target_link_libraries(onoma PRIVATE onoma::core CLI11::CLI11)
target_compile_definitions(onoma PRIVATE ONOMA_VERSION="${PROJECT_VERSION}")
