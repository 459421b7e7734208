#include "sounds.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/text/letters.h"
#include "source.h"

namespace onoma::cli {
namespace {

const SoundChange& change_named(const std::string& name) {
  const auto found = std::ranges::find_if(
      sound_changes(), [&](const SoundChange& change) { return caseless(change.name).starts_with(caseless(name)); });
  if (found != sound_changes().end()) return *found;
  std::vector<std::string> names;
  for (const SoundChange& change : sound_changes()) names.push_back(change.name);
  throw UsageError(
      fmt::format("There is no preset called {}. The presets are: {}.", in_quotes(name), join(names, ", ")));
}

}  // namespace

Project sound_project(const Options& options) {
  if (options.ascii && options.letters) throw UsageError("Give --ascii or --letters, not both.");
  Project project = options.project.empty() ? Project() : open_project(options);
  Grid& grid = project.phonetics.grid;
  if (options.grid == "features" || options.grid == "flat") {
    grid = options.grid == "flat" ? Grid::flat() : Grid();
  } else if (!options.grid.empty()) {
    grid = read_grid({options.grid, read_text(options.grid, options)});
  }
  for (const std::string& name : options.changes) apply(change_named(name), grid);
  if (!options.gap.empty()) {
    const auto gap = parse_score(options.gap);
    if (!gap) throw UsageError(fmt::format("--gap should be a number from -{0} to {0}.", kLargestScore));
    grid.gap = *gap;
  }
  if (!options.language.empty()) project.phonetics.language = options.language;
  return project;
}

bool is_notation(const std::string& name, const Options& options) {
  return options.ascii || options.letters || is_transcription(name);
}

std::vector<Sounds> read_names(std::span<const std::string> names, const Options& options, const Phonetics& phonetics) {
  std::vector<Sounds> sounds(names.size());
  if (options.ascii || options.letters) {
    const auto read = [&](const std::string& name) {
      return options.letters ? read_letters(name) : is_transcription(name) ? read_ipa(name) : read_ascii(name);
    };
    std::ranges::transform(names, sounds.begin(), read);
  } else {
    sounds = transcribe(phonetics, names, phonetics.language);
  }
  for (size_t index = 0; index < names.size(); ++index) {
    if (sounds[index].empty()) throw Error(fmt::format("The name {} has no sounds.", in_quotes(names[index])));
  }
  return sounds;
}

}  // namespace onoma::cli
