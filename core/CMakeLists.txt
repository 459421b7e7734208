list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(LibUV REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS onoma/*.cpp runtime/*.cpp)
add_library(onoma-core STATIC ${sources})
add_library(onoma::core ALIAS onoma-core)
target_compile_features(onoma-core PUBLIC cxx_std_20)
target_include_directories(onoma-core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
# The installed headers include no other library's, so a game needs none of those that are headers alone.
target_link_libraries(onoma-core
  PUBLIC fmt::fmt $<BUILD_INTERFACE:tsl::robin_map> Threads::Threads
  PRIVATE hwy::hwy ICU::uc ICU::i18n $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> LibUV::LibUV)
# A game's code may be a shared library. GCC inlines less in such code unless told that no function will be replaced.
set_target_properties(onoma-core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_options(onoma-core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# The runtime is to be built into games, many of which have neither of these, nor C++20.
file(GLOB runtime_sources runtime/*.cpp)
set_source_files_properties(${runtime_sources} PROPERTIES COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-std=c++17;-fno-exceptions;-fno-rtti>")

if(ONOMA_INSTALL)
  include(cmake/install.cmake)
endif()

onoma_embed(onoma-core common_letters ${PROJECT_SOURCE_DIR}/assets/common-letters.txt)
onoma_embed(onoma-core everyday_words ${PROJECT_SOURCE_DIR}/assets/everyday-words.txt)
onoma_embed(onoma-core judge_weights ${PROJECT_SOURCE_DIR}/assets/judge-weights.txt)
onoma_embed(onoma-core given_names ${PROJECT_SOURCE_DIR}/assets/given-names.txt)
onoma_embed(onoma-core pattern_classes ${PROJECT_SOURCE_DIR}/assets/pattern-classes.grammar)
onoma_embed(onoma-core grid_weights ${PROJECT_SOURCE_DIR}/assets/grid-weights.txt)
onoma_embed(onoma-core screen_words ${PROJECT_SOURCE_DIR}/assets/screen.txt)
onoma_embed(onoma-core sound_changes ${PROJECT_SOURCE_DIR}/assets/sound-changes.txt)
onoma_embed(onoma-core sound_laws ${PROJECT_SOURCE_DIR}/assets/sound-laws.txt)
onoma_embed(onoma-core sound_features ${PROJECT_SOURCE_DIR}/assets/sounds.txt)
onoma_embed(onoma-core english_spelling ${PROJECT_SOURCE_DIR}/assets/spelling-english.txt)
onoma_embed(onoma-core language_spellings ${PROJECT_SOURCE_DIR}/assets/spelling-languages.txt)
onoma_embed(onoma-core plain_spelling ${PROJECT_SOURCE_DIR}/assets/spelling-plain.txt)
onoma_embed(onoma-core starter_project ${PROJECT_SOURCE_DIR}/assets/starter.onoma)
onoma_embed(onoma-core vowels ${PROJECT_SOURCE_DIR}/assets/vowels.txt)
