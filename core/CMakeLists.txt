find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tsl-robin-map REQUIRED)
find_package(reproc++ REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS onoma/*.cpp)
add_library(onoma-core STATIC ${sources})
add_library(onoma::core ALIAS onoma-core)
target_compile_features(onoma-core PUBLIC cxx_std_20)
target_include_directories(onoma-core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(onoma-core
  PUBLIC fmt::fmt tsl::robin_map Threads::Threads
  PRIVATE ICU::uc ICU::i18n nlohmann_json::nlohmann_json reproc++)

onoma_embed(onoma-core pattern_classes ${PROJECT_SOURCE_DIR}/assets/pattern-classes.grammar)
onoma_embed(onoma-core screen_words ${PROJECT_SOURCE_DIR}/assets/screen.txt)
onoma_embed(onoma-core sound_changes ${PROJECT_SOURCE_DIR}/assets/sound-changes.txt)
onoma_embed(onoma-core sound_features ${PROJECT_SOURCE_DIR}/assets/sounds.txt)
onoma_embed(onoma-core english_spelling ${PROJECT_SOURCE_DIR}/assets/spelling-english.txt)
onoma_embed(onoma-core plain_spelling ${PROJECT_SOURCE_DIR}/assets/spelling-plain.txt)
onoma_embed(onoma-core starter_project ${PROJECT_SOURCE_DIR}/assets/starter.onoma)
onoma_embed(onoma-core vowels ${PROJECT_SOURCE_DIR}/assets/vowels.txt)
