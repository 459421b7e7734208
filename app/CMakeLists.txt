find_package(CLI11 REQUIRED)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(onoma ${cli_sources})
target_link_libraries(onoma PRIVATE onoma::core CLI11::CLI11)
target_compile_definitions(onoma PRIVATE ONOMA_VERSION="${PROJECT_VERSION}")

if(ONOMA_GUI)
  find_package(glfw3 REQUIRED)
  find_package(glad REQUIRED)
  file(GLOB workbench_sources CONFIGURE_DEPENDS workbench/*.cpp)
  add_executable(onoma-workbench ${workbench_sources})
  target_link_libraries(onoma-workbench PRIVATE onoma::ui glfw glad::glad CLI11::CLI11)
endif()
