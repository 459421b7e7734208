#include "source.h"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "console.h"
#include "onoma/lists/read_list.h"
#include "onoma/project/project_file.h"
#include "onoma/text/encoding.h"
#include "onoma/text/strings.h"

namespace onoma::cli {
namespace {

/// An option may be repeated or hold commas. In a value with no comma, every space is meant, as in "Mac ".
void override_pieces(std::string& rule, std::vector<std::string> values) {
  for (std::string& value : values) {
    if (value.find(',') == std::string::npos) std::ranges::replace(value, ' ', '_');
  }
  if (!values.empty()) rule = join(values, ", ");
}

void override_rules(Rules& rules, const Options& options) {
  rules.min_length = options.min.value_or(rules.min_length);
  rules.max_length = options.max.value_or(rules.max_length);
  if (options.min && options.max && *options.min > *options.max) {
    throw UsageError(fmt::format("--min {} is more than --max {}.", *options.min, *options.max));
  }
  // A length given here outranks a style's own length that contradicts it.
  if (rules.max_length > 0 && rules.min_length > rules.max_length)
    (options.min ? rules.max_length : rules.min_length) = 0;
  override_pieces(rules.starts, options.starts);
  override_pieces(rules.ends, options.ends);
  override_pieces(rules.contains, options.contains);
  override_pieces(rules.excludes, options.excludes);
  override_pieces(rules.moulds, options.moulds);
  rules.regex = options.match.value_or(rules.regex);
  rules.source_moulds |= options.source_moulds;
  rules.allow_source |= options.allow_source;
  rules.screen &= !options.no_screen;
}

void override_method(Recipe& recipe, const Options& options) {
  auto* markov = std::get_if<MarkovSettings>(&recipe.method);
  if (markov == nullptr) {
    if (options.order || options.step || options.temperature || options.no_smoothing || options.uniform ||
        options.restart) {
      throw UsageError(
          "--order, --step, --temperature, --no-smoothing, --uniform and --restart need a Markov source, "
          "but this one picks names straight from a list. Use --markov FILE.");
    }
    return;
  }
  markov->order = options.order.value_or(markov->order);
  markov->step = options.step.value_or(markov->step);
  markov->temperature = options.temperature.value_or(markov->temperature);
  markov->smoothing &= !options.no_smoothing;
  markov->counts &= !options.uniform;
  markov->restart |= options.restart;
}

}  // namespace

Entries read_entries(const std::string& path, const Options& options) {
  try {
    ListReading reading = read_list_file(to_path(path), options.encoding);
    for (const std::string& note : reading.notes) tell(note);
    return Entries(std::move(reading.entries));
  } catch (const EncodingError& error) {
    throw Error(fmt::format("{} Give it with --encoding NAME.", error.what()));
  }
}

Project open_project(const Options& options) {
  return options.project.empty() ? starter_project() : load_project(to_path(options.project));
}

Source source_of(const Options& options) {
  if (std::ranges::count(std::array{options.list, options.markov, options.style}, "") != 2) {
    throw UsageError("Give one source: --list FILE, --markov FILE or --style NAME.");
  }
  if (options.style.empty() && !options.project.empty()) throw UsageError("--project goes with --style NAME.");

  Source source;
  if (options.style.empty()) {
    const std::string& path = options.list.empty() ? options.markov : options.list;
    source.recipe.blend = {{path, read_entries(path, options)}};
    if (!options.list.empty()) source.recipe.method = ListMethod{};
  } else {
    const Project project = open_project(options);
    const Style& style = style_named(project, options.style);
    source = {recipe_of(project, style), style.name};
  }
  const Tags tags = Tags::parse(join(options.tags, ","));
  for (Ingredient& ingredient : source.recipe.blend) ingredient.tags = ingredient.tags.with(tags);
  override_method(source.recipe, options);
  override_rules(source.recipe.rules, options);
  return source;
}

}  // namespace onoma::cli
