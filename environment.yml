# The toolchain and libraries. ./dev makes the environment from this file, and remakes it when the file changes.
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler=2.0.0
  - cmake=4.4.4
  - ninja=1.13.2
  - imgui=1.92.3 # the version that implot 0.17 is built against
  - implot=0.17
  - glfw=3.5.1
  - glad=0.1.36
  - nlohmann_json=3.12.0
  - spdlog=1.17.0
  - fmt=12.1.0
  - cli11=2.7.2
  - icu=78.3
  - tsl_robin_map=1.4.0
  - libuv=1.52.1
  - libhwy=1.4.0
  - fontconfig=2.18.3
  - fonts-conda-forge=1
  - lua=5.4.8 # loads the Lua export in a test
  - python=3.13 # parses the CSV exports in a test
  - hyperfine=1.20.0 # times the race with other generators
  - gtest=1.18.0
  - benchmark=1.9.5
  - clang-format=22.1.0
  - clang-tools=22.1.0
  - clang-22=22.1.0 # for libFuzzer, and the built-in headers that clang-tidy needs
  - shellcheck=0.11.0
