#include <future>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "commands.h"
#include "console.h"
#include "onoma/base/strings.h"
#include "onoma/compile/scoring.h"
#include "onoma/evolve/drift.h"
#include "onoma/evolve/evolution.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/text/letters.h"
#include "sounds.h"
#include "source.h"

namespace onoma::cli {
namespace {

using Json = nlohmann::ordered_json;

void read_band(const std::string& text, EvolveSettings& settings) {
  if (text.empty()) return;
  const size_t colon = text.find(':');
  const auto lowest = parse_score(text.substr(0, colon));
  const auto highest =
      colon == std::string::npos || colon + 1 == text.size() ? kOnePoint : parse_score(text.substr(colon + 1));
  if (!lowest || !highest || *lowest > *highest || *lowest < 0 || *highest > kOnePoint)
    throw UsageError("--similarity should be LO:HI, from 0 to 1 with the lower first, such as 0.7:0.9.");
  settings.lowest = to_score(*lowest);
  settings.highest = to_score(*highest);
}

/// With --letters, the grid's sounds become the letters of the alphabet, each spelled as itself.
Spelling choose_spelling(Project& project, const Options& options) {
  if (!options.letters) return project.phonetics.spelling_for(project.phonetics.language);
  std::vector<SpellingRow> rows;
  std::vector<std::string> symbols;
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    symbols.push_back(read_letters({&letter, 1}).front().symbol);
    rows.push_back({{letter}, symbols.back()});
  }
  project.phonetics.grid.sounds = std::move(symbols);
  return {"Letters", std::move(rows)};
}

/// A file, or else a list of the project.
Entries read_like(const Options& options) {
  if (options.like.empty()) return {};
  if (std::error_code missing; !std::filesystem::exists(to_path(options.like), missing)) {
    const Project project = open_project(options);
    if (const WordList* list = find_named(project.lists, options.like)) return list->entries;
  }
  return read_entries(options.like, options);
}

std::string spelling_of(const std::string& name, const Options& options) {
  return options.ascii || is_transcription(name) ? "" : tidy(name);
}

std::string as_text(const std::vector<Stage>& stages) {
  std::string text;
  for (size_t era = 0; era < stages.size(); ++era) {
    const std::vector<std::string> causes = stages[era].causes();
    text += fmt::format("{}\t{}\t/{}/{}{}\n", era, stages[era].name, ipa_of(stages[era].sounds),
                        causes.empty() ? "" : "\t", join(causes, "; "));
  }
  return text;
}

Json as_json(const std::vector<Stage>& stages) {
  Json eras = Json::array();
  for (const Stage& stage : stages) {
    Json changes = Json::array();
    for (const Stage::Change& change : stage.changes)
      changes.push_back({{"from", change.from}, {"to", change.to}, {"cause", change.cause}});
    eras.push_back({{"name", stage.name}, {"ipa", ipa_of(stage.sounds)}, {"changes", changes}});
  }
  return eras;
}

}  // namespace

Exit evolve(const Options& options) {
  EvolveSettings settings = options.evolving;
  read_band(options.similarity, settings);
  settings.names = static_cast<int>(options.how_many);
  Rules rules;
  override_rules(rules, options);
  refuse_to_overwrite_input(options);
  Project project = sound_project(options);
  rules.screen_words = project.screen;
  const Spelling spelling = choose_spelling(project, options);
  const std::vector<std::string> given{options.first_name.value_or("")};
  const std::vector<std::string> spelled{spelling_of(given[0], options)};

  // espeak-ng takes about as long to start as the habitat does to build.
  auto sounds = std::async(std::launch::async, [&] { return read_names(given, options, project.phonetics).front(); });
  const Habitat habitat(Scoring(project).scorer(), spelling, read_like(options), rules, spelled);
  const Evolution evolution =
      onoma::evolve(habitat, {spelled[0], sounds.get()}, settings, Random(chosen_seed(options)));

  std::string text;
  if (options.format == Format::Json) {
    Json all = Json::array();
    for (const Variant& variant : evolution.results)
      all.push_back({{"name", variant.name}, {"ipa", ipa_of(variant.sounds)}, {"similarity", variant.similarity}});
    text = all.dump(2) + '\n';
  } else {
    Exporter exporter(options.format, nullptr, text);
    for (const Variant& variant : evolution.results) exporter.add(variant.name);
    exporter.finish();
  }
  write_all(options.output, text);
  if (std::ssize(evolution.results) == settings.names) return Exit::Done;
  tell(explain_shortfall(evolution, settings));
  return Exit::TooFewNames;
}

Exit drift(const Options& options) {
  if (options.first_name.has_value() == !options.list.empty()) throw UsageError("Give a name, or --list FILE.");
  const std::vector<std::string> names = options.first_name ? std::vector{*options.first_name} : listed_names(options);
  Project project = sound_project(options);
  const Spelling spelling = choose_spelling(project, options);
  Drift history(project.phonetics.grid, spelling, options.eras, Random(chosen_seed(options)));
  const std::vector<Sounds> sounds = read_names(names, options, project.phonetics);
  if (history.borrows_presets())
    tell("The grid has no one-way changes, so the presets are used. Choose some with --change.");

  std::vector<std::string> texts;
  for (size_t index = 0; index < names.size(); ++index) {
    const std::vector<Stage> stages = history.follow({spelling_of(names[index], options), sounds[index]});
    texts.push_back(options.json ? as_json(stages).dump() : as_text(stages));
  }
  write_all({}, !options.json        ? join(texts, "\n")
                : options.first_name ? texts[0] + '\n'
                                     : "[" + join(texts, ",\n") + "]\n");
  return Exit::Done;
}

}  // namespace onoma::cli
