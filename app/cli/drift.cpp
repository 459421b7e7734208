#include <algorithm>
#include <array>
#include <optional>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "commands.h"
#include "console.h"
#include "onoma/base/strings.h"
#include "onoma/compile/drift_plan.h"
#include "onoma/evolve/grid_laws.h"
#include "onoma/evolve/invent_history.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/project/file/project_file.h"
#include "sounds.h"

namespace onoma::cli {
namespace {

using Rows = std::vector<std::vector<Stage>>;

enum class Layout : uint8_t { Text, Json, Csv };

std::string as_text(const Rows& rows) {
  std::string text;
  for (const std::vector<Stage>& stages : rows) {
    if (!text.empty()) text += '\n';
    for (size_t era = 0; era < stages.size(); ++era) {
      const std::vector<std::string> causes = stages[era].causes();
      text += fmt::format("{}\t{}\t/{}/{}{}\n", era, stages[era].name, ipa_of(stages[era].sounds),
                          causes.empty() ? "" : "\t", join(causes, "; "));
    }
  }
  return text;
}

std::string as_json(const std::vector<Era>& eras, const Rows& rows, bool is_list) {
  const std::vector<std::string> titles = stage_names(eras);
  std::vector<std::string> texts;
  for (const std::vector<Stage>& stages : rows) {
    auto life = nlohmann::ordered_json::array();
    for (const Stage& stage : stages) {
      auto changes = nlohmann::ordered_json::array();
      for (const LawChange& change : stage.changes)
        changes.push_back({{"from", change.from}, {"to", change.to}, {"cause", change.cause}});
      life.push_back(
          {{"era", titles[life.size()]}, {"name", stage.name}, {"ipa", ipa_of(stage.sounds)}, {"changes", changes}});
    }
    texts.push_back(life.dump());
  }
  return is_list ? "[" + join(texts, ",\n") + "]\n" : texts.front() + '\n';
}

std::string explained(const std::vector<Era>& eras) {
  std::string text;
  for (const Era& era : eras) {
    text += fmt::format("era {}\n", era.name);
    for (const SoundLaw& law : era.laws) text += fmt::format("{}  // {}\n", law.text(), law.in_words());
  }
  return text;
}

/// In their order, as evenly as they go.
std::vector<Era> spread_over(const std::vector<SoundLaw>& laws, size_t count) {
  std::vector<Era> eras;
  for (size_t era = 0; era < count; ++era) eras.push_back({fmt::format("Era {}", era + 1)});
  for (size_t law = 0; law < laws.size() && count > 0; ++law) eras[law * count / laws.size()].laws.push_back(laws[law]);
  return eras;
}

}  // namespace

Exit drift(Options& options) {
  constexpr int kUnwrittenEras = 5;
  std::optional<std::string> name;
  std::string list;
  std::string style;
  int count = 20;
  std::string laws;
  std::string history_name;
  std::optional<int> era_count;
  std::string seed;
  bool explains = false;
  Layout layout = Layout::Text;
  std::string path;
  options.text("NAME", name, "", "A spelling, or /IPA/");
  options.text("--list", list, "FILE", "Follow every name of a word list");
  options.text("--style", style, "NAME", "Follow names of a style of the project, or of the starter project");
  options.number("-n", count, 1, DaughterSettings::kMostNames, "How many of the style's names (default: 20)");
  options.text("--laws", laws, "FILE", "Eras of sound laws, such as: m > n / V _ #");
  options.text("--history", history_name, "NAME", "The laws of one of the project's histories");
  options.number("--eras", era_count, 0, Laws::kMostEras, "With neither of those, how many to invent (default: 5)");
  add_seed(options, seed);
  options.flag("--explain", explains, "Print the laws, each in plain words too, in place of the names");
  options.choice("--format", layout, {"text", "json", "csv"}, "Default: text");
  add_output(options, path);
  SoundOptions sounds(options);
  options.parse();
  if (std::ranges::count(std::array{name.has_value(), !list.empty(), !style.empty()}, true) != 1)
    throw UsageError("Give a name, --list FILE or --style NAME.");
  if (std::ranges::count(std::array{era_count.has_value(), !laws.empty(), !history_name.empty()}, true) > 1)
    throw UsageError("Give just one of --laws, --history and --eras.");

  const Project project = sounds.project(style.empty() && history_name.empty() ? Project() : starter_project());
  SoundHistory history = history_name.empty() ? SoundHistory{.name = laws} : history_named(project, history_name);
  if (!laws.empty()) history.laws = sounds.inputs.text(laws);
  if (!sounds.language().empty()) history.spelling = sounds.language();
  history.letters |= sounds.by_letters();

  std::vector<std::string> names =
      name           ? std::vector{*name}
      : list.empty() ? names_in(names_from(project, style_named(project, style).name, static_cast<size_t>(count), seed))
                     : sounds.inputs.names(list);
  for (std::string& given : names) {
    if (sounds.spelling_of(given).empty() && !is_transcription(given))
      given = "/" + ipa_of(sounds.read({&given, 1}, project.phonetics).front().sounds) + "/";
  }
  // A project's own names are read by its tables, as in the workbench, so that they drift alike on every machine.
  const DriftPlan plan(project, history, style, style.empty() && history_name.empty() ? Voices::Used : Voices::Unused);
  const std::vector<OldName> old_names = plan.read(names);

  std::vector<Era> eras = read_faultless_laws({history.name, *history.laws}, plan.medium());
  if (laws.empty() && history_name.empty()) {
    const Era painted = era_of(project.phonetics.grid);
    const int wanted = era_count.value_or(kUnwrittenEras);
    eras = painted.laws.empty() ? invent_history(old_names, plan.medium(), wanted, Random(seed))
                                : spread_over(painted.laws, static_cast<size_t>(wanted));
  }
  sounds.inputs.check_output(path);
  if (explains) {
    write_all(path, explained(eras));
    return Exit::Done;
  }
  const Rows rows = plan.follow(eras, old_names);
  write_all(path, layout == Layout::Text  ? as_text(rows)
                  : layout == Layout::Csv ? write_stages(eras, rows)
                                          : as_json(eras, rows, !name));
  return Exit::Done;
}

}  // namespace onoma::cli
