#include "onoma/compile/compiler.h"

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/compile/evolve_plan.h"
#include "onoma/grammar/grammar_model.h"
#include "onoma/project/references.h"

namespace onoma {
namespace {

Model list_model(const Blend& blend, const Task& task) {
  const auto corpus = std::make_shared<const Corpus>(gather(blend, Case::AsWritten, task));
  Model model{.alphabet = {corpus, &corpus->alphabet},
              .usual_longest = corpus->longest(),
              .source = {corpus, &corpus->names},
              .invents = false};
  model.odds = model.outline =
      std::make_shared<const Automaton>(make_trie(corpus->names.words(), corpus->weights, task));
  model.spell = [corpus](Word word, std::string& text) { corpus->alphabet.append(word, text); };
  return model;
}

Model checked_model(const std::shared_ptr<const CheckedGrammar>& grammar, const Recipe& recipe, const Task& task) {
  const auto& settings = std::get<GrammarSettings>(recipe.method);
  if (const Problem* error = grammar->first_error())
    TextFile{recipe.name, *settings.text}.fail(error->range.begin, error->message);
  return grammar_model(grammar, {.rule = grammar->start, .even = settings.even, .rules = recipe.rules}, task);
}

[[noreturn]] void fail_to_find(const Project& library, const std::string& name) {
  std::vector<std::string> known;
  for (const Style& style : library.styles) known.push_back(style.name);
  for (const WordList& list : library.lists) known.push_back(list.name);
  const std::string meant = likeliest(name, known);
  throw Error(fmt::format("there is no style or word list called {}.{}", in_quotes(name),
                          meant.empty() ? "" : " Did you mean " + in_quotes(meant) + "?"));
}

}  // namespace

Recipe recipe_of(const Project& project, const Style& style) {
  Recipe recipe{.method = style.method, .rules = style.rules};
  recipe.rules.screen_words = project.screen;
  if (const auto* grammar = std::get_if<GrammarSettings>(&style.method)) {
    recipe.name = style.name;
    if (grammar->text->find('@') != std::string::npos)
      recipe.library = {project.lists, project.styles, {}, project.phonetics, project.screen};
    return recipe;
  }
  if (const auto* evolving = std::get_if<EvolveSettings>(&style.method)) {
    recipe.library.phonetics = project.phonetics;
    recipe.library.phonetics.compared = {};
    std::ranges::copy_if(project.lists, std::back_inserter(recipe.library.lists), [&](const WordList& list) {
      return same_name(list.name, evolving->like) || same_name(list.name, project.phonetics.grid.company);
    });
    if (!evolving->seed.empty()) return recipe;
  }
  for (const Pick& pick : style.source) {
    const WordList* list = find_named(project.lists, pick.list);
    if (list == nullptr) {
      throw Error(fmt::format("The style {} uses the word list {}, which is not in the project. Choose another list.",
                              in_quotes(style.name), in_quotes(pick.list)));
    }
    recipe.blend.push_back({list->name, list->entries, pick.tags, pick.share});
  }
  return recipe;
}

template <class Result, class Serves, class Make>
std::shared_ptr<const Result> Compiler::reuse(Latest<Result>& latest, const Recipe& recipe, Serves serves, Make make) {
  Latest<Result> outdated;
  {
    const std::scoped_lock lock(mutex_);
    if (latest.result && latest.recipe.blend == recipe.blend && serves(latest)) return latest.result;
    std::swap(outdated, latest);
  }
  outdated = {};
  std::shared_ptr<const Result> result = make();
  const std::scoped_lock lock(mutex_);
  latest = {recipe, result};
  return result;
}

std::shared_ptr<const Training> Compiler::training(const Blend& blend, const MarkovSettings& settings,
                                                   Training::Orders orders, const Task& task) {
  return reuse(
      training_, {.blend = blend}, [&](const auto& latest) { return latest.result->serves(settings, orders); },
      [&] { return std::make_shared<const Training>(blend, settings, orders, task); });
}

std::shared_ptr<const CheckedGrammar> Compiler::check(const Recipe& recipe, Descent& descent) {
  const auto& settings = std::get<GrammarSettings>(recipe.method);
  descent.path.push_back(recipe.name);
  auto grammar = std::make_shared<const CheckedGrammar>(*settings.text, settings.start,
                                                        [&](const std::string& name) { return import(name, descent); });
  descent.path.pop_back();
  return grammar;
}

std::shared_ptr<const Import> Compiler::import(const std::string& name, Descent& descent) {
  constexpr size_t kDeepestImport = 16;
  const auto [style, list] = resolve(descent.library, name, descent.path.back());
  if (style == nullptr && list == nullptr) fail_to_find(descent.library, name);
  const std::string key = style != nullptr ? "style " + style->name : "list " + list->name;
  if (const auto found = descent.found.find(key); found != descent.found.end()) return found->second;
  if (style != nullptr && std::ranges::count(descent.path, style->name) > 0) {
    throw Error(
        fmt::format("these styles use each other in a circle: {} → {}.", join(descent.path, " → "), style->name));
  }
  if (descent.path.size() == kDeepestImport)
    throw Error(fmt::format("styles use each other more than {} deep.", kDeepestImport));

  KnownImport wanted;
  if (style != nullptr) {
    wanted.recipe = recipe_of(descent.library, *style);
  } else {
    wanted.recipe.blend.push_back({list->name, list->entries});
    wanted.recipe.method = ListMethod{};
  }
  const auto grammar =
      std::holds_alternative<GrammarSettings>(wanted.recipe.method) ? check(wanted.recipe, descent) : nullptr;
  if (grammar) {
    wanted.recipe.library = {};
    wanted.imports = grammar->imports;
  }
  {
    const std::scoped_lock lock(mutex_);
    const KnownImport& known = imports_[key];
    const bool sound = !grammar || grammar->first_error() == nullptr;
    if (known.import && sound && known.recipe == wanted.recipe && known.imports == wanted.imports)
      return descent.found[key] = known.import;
  }
  const auto model = grammar ? std::make_shared<const Model>(checked_model(grammar, wanted.recipe, descent.task))
                             : Compiler().model(wanted.recipe, descent.task);
  wanted.import = std::make_shared<const Import>(std::make_shared<const Pool>(model, wanted.recipe.rules, descent.task),
                                                 name, descent.task);
  const std::scoped_lock lock(mutex_);
  return descent.found[key] = (imports_[key] = std::move(wanted)).import;
}

std::shared_ptr<const CheckedGrammar> Compiler::grammar(const Recipe& recipe, const Task& task) {
  return reuse(
      grammar_, recipe,
      [&](const auto& latest) {
        return latest.recipe.method == recipe.method && latest.recipe.name == recipe.name &&
               latest.recipe.library == recipe.library;
      },
      [&] {
        Descent descent{recipe.library, task};
        return check(recipe, descent);
      });
}

std::shared_ptr<const Model> Compiler::model(const Recipe& recipe, const Task& task) {
  // How far a grammar is unfolded depends on its rules, as do the names that evolve.
  const bool evolves = std::holds_alternative<EvolveSettings>(recipe.method);
  const bool is_grammar = std::holds_alternative<GrammarSettings>(recipe.method);
  return reuse(
      model_, recipe,
      [&](const auto& latest) {
        return is_grammar || evolves ? latest.recipe == recipe : latest.recipe.method == recipe.method;
      },
      [&] {
        if (is_grammar) return std::make_shared<const Model>(checked_model(grammar(recipe, task), recipe, task));
        if (evolves)
          return std::make_shared<const Model>(
              list_model({{"evolved names", EvolvePlan(recipe, task).names(task)}}, task));
        const auto* markov = std::get_if<MarkovSettings>(&recipe.method);
        return std::make_shared<const Model>(
            markov != nullptr ? training(recipe.blend, *markov, Training::Orders::AsNeeded, task)->model(*markov, task)
                              : list_model(recipe.blend, task));
      });
}

std::shared_ptr<const Pool> Compiler::pool(const Recipe& recipe, const Task& task) {
  return reuse(
      pool_, recipe, [&](const auto& latest) { return latest.recipe == recipe; },
      [&] { return std::make_shared<const Pool>(model(recipe, task), recipe.rules, task); });
}

}  // namespace onoma
