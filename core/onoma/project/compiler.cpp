#include "onoma/project/compiler.h"

#include <fmt/format.h>

#include "onoma/text/error.h"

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

}  // namespace

Recipe recipe_of(const Project& project, const Style& style) {
  Recipe recipe{.method = style.method, .rules = style.rules};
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
                                                   const Task& task) {
  return reuse(
      training_, {.blend = blend}, [&](const auto& latest) { return latest.result->serves(settings); },
      [&] { return std::make_shared<const Training>(blend, settings, task); });
}

std::shared_ptr<const Model> Compiler::model(const Recipe& recipe, const Task& task) {
  return reuse(
      model_, recipe, [&](const auto& latest) { return latest.recipe.method == recipe.method; },
      [&] {
        const auto* markov = std::get_if<MarkovSettings>(&recipe.method);
        return std::make_shared<const Model>(markov != nullptr
                                                 ? training(recipe.blend, *markov, task)->model(*markov, task)
                                                 : list_model(recipe.blend, task));
      });
}

std::shared_ptr<const Pool> Compiler::pool(const Recipe& recipe, const Task& task) {
  return reuse(
      pool_, recipe, [&](const auto& latest) { return latest.recipe == recipe; },
      [&] { return std::make_shared<const Pool>(model(recipe, task), recipe.rules, task); });
}

}  // namespace onoma
