#include <cmath>
#include <exception>
#include <new>

#include <CLI/CLI.hpp>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "commands.h"
#include "console.h"
#include "onoma/evolve/drift.h"
#include "onoma/text/letters.h"

namespace onoma::cli {
namespace {

/// For an option that may be repeated, but takes one value each time.
void add_repeatable(CLI::App& group, const char* name, std::vector<std::string>& values, const char* type,
                    const char* help) {
  group.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

void add_encoding(CLI::App& command, Options& options, const char* help = "For text that is not Unicode") {
  command.add_option("--encoding", options.encoding, help)->type_name("NAME");
}

void add_source(CLI::App& command, Options& options) {
  CLI::App& source = *command.add_option_group("Source");
  source.add_option("--list", options.list, "Pick names from a word list")->type_name("FILE");
  source.add_option("--markov", options.markov, "Invent names like those of a word list")->type_name("FILE");
  source.add_option("--grammar", options.grammar, "Expand a grammar, ours or Tracery's")->type_name("FILE");
  source.add_option("--rule", options.rule, "The grammar's rule to start from")->type_name("NAME");
  source.add_option("--pattern", options.pattern, "Expand a RinkWorks pattern");
  source.add_flag("--even", options.even, "Make every distinct name of a grammar equally likely");
  source.add_option("--style", options.style, "Use a style of the project")->type_name("NAME");
  source.add_option("--project", options.project, "The project (default: the starter project)")->type_name("FILE");
  add_repeatable(source, "--tag", options.tags, "TAG", "Use only entries that have every such tag");
  add_encoding(source, options, "For text that is not Unicode, such as windows-1252");

  CLI::App& markov = *command.add_option_group("Markov");
  markov.add_option("--order", options.order, "Steps remembered (default: chosen from the list)")
      ->check(CLI::Range(1, MarkovSettings::kHighestOrder));
  markov.add_option("--step", options.step, "Letters in a step (default: 1)")
      ->check(CLI::Range(1, MarkovSettings::kLongestStep));
  markov.add_option("--temperature", options.temperature, "1 is the list's own odds; lower is more faithful")
      ->check(CLI::Range(MarkovSettings::kLowestTemperature, MarkovSettings::kHighestTemperature));
  markov.add_flag("--no-smoothing", options.no_smoothing, "Use the plain chain");
  markov.add_flag("--uniform", options.uniform, "Ignore counts");
  markov.add_flag("--restart", options.restart, "Go on past a dead end");
}

void add_rules(CLI::App& command, Options& options) {
  CLI::App& rules = *command.add_option_group("Rules");
  rules.add_option("--min", options.min, "Fewest letters")->check(CLI::Range(0, int{kLongestText}));
  rules.add_option("--max", options.max, "Most letters")->check(CLI::Range(1, int{kLongestText}));
  add_repeatable(rules, "--starts", options.starts, "TEXT", "Start with this, or any of a,b,c");
  add_repeatable(rules, "--ends", options.ends, "TEXT", "End with this, or any of a,b,c");
  add_repeatable(rules, "--contains", options.contains, "TEXT", "Contain this, or all of a,b,c");
  add_repeatable(rules, "--excludes", options.excludes, "TEXT", "Do not contain this, nor any of a,b,c");
  add_repeatable(rules, "--mould", options.moulds, "MOULD", "Have these consonants and vowels, such as CVCCVC");
  rules.add_flag("--source-moulds", options.source_moulds, "Have the mould of some name in the source");
  rules.add_option("--match", options.match, "Match a regular expression")->type_name("REGEX");
  rules.add_flag("--allow-source", options.allow_source, "Allow names that are in the source");
  rules.add_flag("--no-screen", options.no_screen, "Allow offensive words");
}

void add_sounds(CLI::App& command, Options& options) {
  CLI::App& sounds = *command.add_option_group("Sounds");
  sounds.add_option("--grid", options.grid, "features (the default), flat, or a CSV file")->type_name("GRID");
  sounds.add_option("--gap", options.gap, "The score of a gap (default: -0.15)")->type_name("X");
  add_repeatable(sounds, "--change", options.changes, "PRESET",
                 "Add a sound change to the grid, such as lenition or grimm");
  sounds.add_flag("--ascii", options.ascii, "Names are in the spaced ASCII notation: d ei v i d");
  sounds.add_flag("--letters", options.letters, "Take names letter by letter");
  sounds.add_option("--language", options.language,
                    "An espeak-ng voice (default: en-gb), or a spelling table: english, plain");
  sounds.add_option("--project", options.project, "Use a project's grid, spelling tables and pronunciations")
      ->type_name("FILE");
  add_encoding(sounds, options, "For files that are not Unicode");
}

/// For an enumeration whose values are in the order of `names`.
template <class Names, class Choice>
void add_choice(CLI::App& command, const char* option, const Names& names, Choice& choice, const char* help) {
  const std::vector<std::string> known(names.begin(), names.end());
  const auto choose = [known, &choice](const std::string& name) {
    choice = static_cast<Choice>(std::ranges::find(known, name) - known.begin());
  };
  command.add_option_function<std::string>(option, choose, help)->check(CLI::IsMember(known));
}

void add_text_or_json(CLI::App& command, Options& options) {
  add_choice(command, "--format", std::array{"text", "json"}, options.json, "Default: text");
}

/// Unlike CLI::Range alone, this refuses "nan".
template <class Number>
CLI::Option* add_bounded(CLI::App& command, const std::string& name, Number& value, Number lowest, Number highest) {
  const auto is_a_number = [](const std::string& text) {
    return caseless(text).find("nan") != std::string::npos ? "Value is not a number" : "";
  };
  return command.add_option("--" + name, value)
      ->capture_default_str()
      ->check(CLI::Range(lowest, highest))
      ->check(is_a_number);
}

void add_output(CLI::App& command, Options& options) {
  std::vector<std::string> names;
  for (const FormatInfo& format : kFormats) names.emplace_back(format.name);
  add_choice(command, "--format", names, options.format, "Default: text");
  command.add_option("-o,--output", options.output, "Write to a file")->type_name("FILE");
}

void add_set(CLI::App& command, Options& options) {
  command.add_option("--project", options.project, "The project")->required()->type_name("FILE");
  command.add_option("--set", options.set, "The name set")->required()->type_name("NAME");
}

Exit run(int argc, char** argv) {
  Options options;
  Exit (*chosen)(const Options&) = nullptr;
  CLI::App app("Onoma names the people and places of a game.", "onoma");
  app.set_version_flag("--version", ONOMA_VERSION);
  app.require_subcommand(0, 1);
  const auto add_command = [&](const char* name, const char* help, Exit (*action)(const Options&)) -> CLI::App& {
    return *app.add_subcommand(name, help)->callback([&chosen, action] { chosen = action; });
  };

  CLI::App& generating = add_command("generate", "Print names", generate);
  generating.add_option("-n", options.how_many, "How many (default: 20)")
      ->check(CLI::Range(int64_t{0}, int64_t{1} << 53U).description(""));
  generating.add_option("--seed", options.seed, "A number or any text; the same seed gives the same names");
  generating.add_flag("--repeats", options.repeats, "Let a name come more than once");
  add_output(generating, options);
  add_source(generating, options);
  add_rules(generating, options);

  CLI::App& counting = add_command("count", "Print how many distinct names fit", count);
  add_source(counting, options);
  add_rules(counting, options);

  CLI::App& scoring = add_command("score", "Print how well a chain predicts other names, in nats per letter", score);
  scoring.add_option("HELD_OUT", options.held_out, "A word list to predict")->required()->type_name("FILE");
  add_source(scoring, options);

  CLI::App& inventing = add_command("invent", "Print the grammar of a new language", invent);
  inventing.add_option("--seed", options.seed, "A number or any text; the same seed gives the same language");
  add_choice(inventing, "--sound", kSoundNames, options.taste.sound, "Default: mixed");
  add_choice(inventing, "--length", kLengthNames, options.taste.length, "Default: medium");
  inventing.add_option("-o,--output", options.output, "Write to a file")->type_name("FILE");

  CLI::App& aligning = add_command("align", "Align the sounds of two names", align);
  aligning.add_option("A", options.first_name, "The seed: a spelling, or /IPA/");
  aligning.add_option("B", options.second_name, "The variant");
  aligning.add_option("--pairs", options.pairs, "Two names a line, with a tab between them")->type_name("FILE");
  add_text_or_json(aligning, options);
  add_sounds(aligning, options);

  CLI::App& evolving = add_command("evolve", "Evolve variants of a name", evolve);
  evolving.add_option("NAME", options.first_name, "The seed: a spelling, or /IPA/")->required();
  evolving.add_option("-n", options.how_many, "How many (default: 20)")
      ->check(CLI::Range(0, EvolveSettings::kMostNames));
  evolving.add_option("--seed", options.seed, "A number or any text; the same seed gives the same names");
  evolving.add_option("--similarity", options.similarity, "The band, bounds included (default: 0.65:0.95)")
      ->type_name("LO:HI");
  add_bounded(evolving, "mouthfeel", options.evolving.mouthfeel, 0.0, 1.0)
      ->description("How much it counts that a name can be said and looks like one");
  evolving.add_option("--like", options.like, "Take the mouthfeel from a word list: a file, or one of the project")
      ->type_name("LIST");
  add_output(evolving, options);
  add_sounds(evolving, options);
  add_rules(evolving, options);
  CLI::App& breeding = *evolving.add_option_group("Algorithm");
  EvolveSettings::visit_breeding_fields(options.evolving, [&](auto&&... field) { add_bounded(breeding, field...); });

  CLI::App& drifting = add_command("drift", "Follow a name through eras of sound change", drift);
  drifting.add_option("NAME", options.first_name, "A spelling, or /IPA/");
  drifting.add_option("--list", options.list, "Follow every name of a word list")->type_name("FILE");
  add_bounded(drifting, "eras", options.eras, 0, Drift::kMostEras);
  drifting.add_option("--seed", options.seed, "A number or any text; the same seed gives the same history");
  add_text_or_json(drifting, options);
  add_sounds(drifting, options);

  CLI::App& checking = add_command("check", "Find offensive, repeated and confusable names", check);
  checking.add_option("FILE", options.list, "A word list");
  checking
      .add_option("--project", options.project,
                  "Check its name sets together, or with FILE, use its screen, reserved names and sounds")
      ->type_name("FILE");
  add_encoding(checking, options);
  add_text_or_json(checking, options);

  add_command("styles", "List a project's styles", styles)
      .add_option("--project", options.project, "Default: the starter project")
      ->type_name("FILE");

  CLI::App& comparing = add_command("compare", "Print how often each style's names would pass for another's", compare);
  comparing.add_option("STYLE", options.compared, "Default: every style");
  comparing.add_option("--project", options.project, "Default: the starter project")->type_name("FILE");
  add_text_or_json(comparing, options);

  add_command("new", "Save the starter project as a new file", new_project)
      .add_option("FILE", options.project)
      ->required();

  CLI::App& filling = add_command("fill", "Complete a name set by its recipe, and save the project", fill);
  add_set(filling, options);
  CLI::Option* style =
      filling.add_option("--style", options.style, "Put this style in the recipe, making the set if need be")
          ->type_name("NAME");
  filling.add_option("-n", options.how_many, "How many names of that style the set should have")
      ->check(CLI::Range(0, Portion::kMost))
      ->needs(style);
  style->needs("-n");
  filling.add_option("--seed", options.seed, "A number or any text; the same seed gives the same names");
  filling.add_option("--reserved", options.reserved, "A word list to avoid, besides the project's reserved names")
      ->type_name("FILE");
  add_encoding(filling, options);
  filling.add_flag("--allow-close", options.allow_close, "Let this set have names that players could confuse");

  CLI::App& exporting = add_command("export", "Print a project's name set", export_names);
  add_set(exporting, options);
  add_output(exporting, options);

  CLI::App& importing =
      add_command("import", "Bring an exported spreadsheet's edits into its set, and save the project", import_sheet);
  importing.add_option("SHEET", options.list, "A CSV file with name and id columns")->required();
  add_set(importing, options);
  add_encoding(importing, options);

  try {
#ifdef _WIN32
    argv = app.ensure_utf8(argv);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Exit::Done : Exit::BadUsage;
  }
  if (chosen == nullptr) throw UsageError(app.help());
  if (std::isnan(options.temperature.value_or(1))) throw UsageError("--temperature must be a number.");
  return chosen(options);
}

}  // namespace
}  // namespace onoma::cli

int main(int argc, char** argv) {
  using onoma::cli::Exit;
  Exit status = Exit::BadInput;
  try {
    status = onoma::cli::run(argc, argv);
  } catch (const onoma::cli::UsageError& error) {
    onoma::cli::tell(error.what());
    status = Exit::BadUsage;
  } catch (const std::bad_alloc&) {
    onoma::cli::tell(
        "There is not enough memory. Give a smaller file or ask for fewer names; with --repeats, any number fits.");
  } catch (const std::exception& error) {
    onoma::cli::tell(error.what());
  }
  return static_cast<int>(status);
}
