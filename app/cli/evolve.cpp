#include <future>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "commands.h"
#include "console.h"
#include "onoma/base/strings.h"
#include "onoma/compile/evolve_plan.h"
#include "onoma/phonetics/ipa.h"
#include "sounds.h"
#include "source.h"
#include "taste.h"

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

/// Adds the list that --like names, a file or else a list of the project, and returns its name there.
std::string add_like(const std::string& like, Inputs& inputs, Project& project) {
  if (like.empty()) return {};
  WordList list{.name = unused_name(project.lists, "--like")};
  std::error_code missing;
  const Project own = std::filesystem::exists(to_path(like), missing) ? Project() : inputs.project();
  const WordList* named = find_named(own.lists, like);
  list.entries = named != nullptr ? named->entries : inputs.entries(like);
  project.lists.push_back(list);
  return list.name;
}

}  // namespace

Exit evolve(Options& options) {
  std::string name;
  EvolveSettings settings{.names = 20};
  std::string seed;
  std::optional<double> distance;
  std::string band;
  std::string like;
  Format format = Format::Text;
  std::string locale;
  std::string path;
  options.required("NAME", name, "", "The seed: a spelling, or /IPA/");
  options.number("-n", settings.names, 0, EvolveSettings::kMostNames, "How many (default: 20)");
  add_seed(options, seed);
  options.number("--distance", distance, 0.0, 1.0, "From 0, a new spelling, to 1, a distant cousin (default: 0.4)");
  options.text("--similarity", band, "LO:HI", "The band itself, bounds included (default: 0.65:1)");
  options.number("--mouthfeel", settings.mouthfeel, 0.0, 1.0,
                 "How much it counts that a name can be said and looks like one (default: 0.7)");
  options.text("--like", like, "LIST", "Take the mouthfeel from a word list: a file, or one of the project");
  add_format(options, format);
  add_locale(options, locale);
  add_output(options, path);
  SoundOptions sounds(options);
  RuleOptions rules(options);
  TasteOptions taste(options);
  options.heading("Algorithm");
  EvolveSettings::visit_breeding_fields(settings, [&](std::string_view key, auto& value, auto lowest, auto highest) {
    options.number(fmt::format("--{}", key), value, lowest, highest, fmt::format("Default: {}", value));
  });
  options.parse();

  if (distance && !band.empty()) throw UsageError("Give --distance or --similarity, not both.");
  if (distance) settings.set_distance(*distance);
  read_band(band, settings);
  Project project = sounds.project_for_spelling();
  settings.like = add_like(like, sounds.inputs, project);
  settings.seed = sounds.spelling_of(name);
  if (settings.seed.empty()) settings.seed = "/" + name + "/";
  Style style{.method = settings};
  rules.apply_to(style.rules);
  sounds.inputs.check_output(path);
  Output output(path);

  // espeak-ng takes about as long to start as the plan does to build.
  auto heard = std::async(std::launch::async, [&] { return sounds.read({&name, 1}, project.phonetics).front(); });
  StyleSpec spec = spec_of(project, style);
  taste.teach_to(spec, sounds.inputs);
  const EvolvePlan plan(spec);
  const Evolution evolution = plan.run(heard.get(), Random(seed));

  std::string text;
  if (format == Format::Json) {
    Json all = Json::array();
    for (const Variant& variant : evolution.results)
      all.push_back({{"name", variant.name}, {"ipa", ipa_of(variant.sounds)}, {"similarity", variant.similarity}});
    text = all.dump(2) + '\n';
  } else {
    Exporter exporter(format, nullptr, text, locale);
    for (const Variant& variant : evolution.results) exporter.add(variant.name);
    exporter.finish();
  }
  output.write(text);
  output.finish(!evolution.results.empty() || settings.names == 0);
  if (std::ssize(evolution.results) == settings.names) return Exit::Done;
  tell(explain_shortfall(evolution, settings));
  return Exit::TooFewNames;
}

}  // namespace onoma::cli
