#include "onoma/compile/compiler.h"

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/compile/built_in_names.h"
#include "onoma/compile/methods.h"
#include "onoma/project/references.h"
#include "onoma/taste/bias.h"
#include "onoma/whole_names/whole_name_model.h"

namespace onoma {
namespace {

[[noreturn]] void fail_to_find(const Project& library, const std::string& name) {
  std::vector<std::string> known;
  for (const Style& style : library.styles) known.push_back(style.name);
  for (const WordList& list : library.lists) known.push_back(list.name);
  const std::string meant = likeliest(name, known);
  throw Error(fmt::format("there is no style or word list called {}.{}", in_quotes(name),
                          meant.empty() ? "" : " Did you mean " + in_quotes(meant) + "?"));
}

/// As Compiler::model does, for a grammar that has been checked on the way down from another.
std::shared_ptr<const Model> imported_model(const std::shared_ptr<const CheckedGrammar>& grammar, const StyleSpec& spec,
                                            const Task& task) {
  const StyleSpec plain = spec.without_taste();
  const auto model = std::make_shared<const Model>(checked_model(grammar, plain, task));
  Leanings leanings;
  if (has_evidence(spec.taste)) leanings = learn(spec.taste, usual_names(model, plain.rules, task), task);
  return std::make_shared<const Model>(biased(*model, Bias(leanings, spec.taste), task));
}

}  // namespace

template <class Result, class Serves, class Make>
std::shared_ptr<const Result> Compiler::reuse(Latest<Result>& latest, const StyleSpec& spec, Serves serves, Make make) {
  Latest<Result> outdated;
  {
    const std::scoped_lock lock(mutex_);
    if (latest.result && latest.spec.blend == spec.blend && serves(latest)) return latest.result;
    std::swap(outdated, latest);
  }
  outdated = {};
  std::shared_ptr<const Result> result = make();
  const std::scoped_lock lock(mutex_);
  latest = {spec, result};
  return result;
}

std::shared_ptr<const Training> Compiler::training(const Blend& blend, const MarkovSettings& settings,
                                                   Training::Orders orders, const Task& task) {
  return reuse(
      training_, {.blend = blend}, [&](const auto& latest) { return latest.result->serves(settings, orders); },
      [&] { return std::make_shared<const Training>(blend, settings, orders, task); });
}

std::shared_ptr<const SourceIndex> Compiler::source_index(const Blend& blend, const Task& task) {
  return reuse(
      source_index_, {.blend = blend}, [](const auto& /*latest*/) { return true; },
      [&] {
        return std::make_shared<const SourceIndex>(Borrowing(blend, built_in_lenders), CommonLetters::built_in(), task);
      });
}

std::shared_ptr<const WholeNames> Compiler::whole_names(const StyleSpec& spec, const Task& task) {
  const auto& settings = std::get<WholeNameSettings>(spec.method);
  return reuse(
      whole_names_, spec, [&](const auto& latest) { return latest.spec == spec; },
      [&] { return std::make_shared<const WholeNames>(*source_index(spec.blend, task), settings, spec.rules, task); });
}

std::shared_ptr<const CheckedGrammar> Compiler::check(const StyleSpec& spec, Descent& descent) {
  const auto& settings = std::get<GrammarSettings>(spec.method);
  descent.path.push_back(spec.name);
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
    wanted.spec = spec_of(descent.library, *style);
  } else {
    wanted.spec.blend.push_back({list->name, list->entries});
    wanted.spec.method = ListMethod{};
  }
  const auto grammar =
      std::holds_alternative<GrammarSettings>(wanted.spec.method) ? check(wanted.spec, descent) : nullptr;
  if (grammar) {
    wanted.spec.library = {};
    wanted.imports = grammar->imports;
  }
  {
    const std::scoped_lock lock(mutex_);
    const KnownImport& known = imports_[key];
    const bool sound = !grammar || grammar->first_error() == nullptr;
    if (known.import && sound && known.spec == wanted.spec && known.imports == wanted.imports) {
      descent.found[key] = known.import;
      return known.import;
    }
  }
  const auto model =
      grammar ? imported_model(grammar, wanted.spec, descent.task) : Compiler().model(wanted.spec, descent.task);
  wanted.import = std::make_shared<const Import>(std::make_shared<const Pool>(model, wanted.spec.rules, descent.task),
                                                 name, descent.task);
  const std::scoped_lock lock(mutex_);
  descent.found[key] = wanted.import;
  imports_[key] = std::move(wanted);
  return descent.found[key];
}

std::shared_ptr<const CheckedGrammar> Compiler::grammar(const StyleSpec& spec, const Task& task) {
  return reuse(
      grammar_, spec,
      [&](const auto& latest) {
        return latest.spec.method == spec.method && latest.spec.name == spec.name &&
               latest.spec.library == spec.library;
      },
      [&] {
        Descent descent{spec.library, task};
        return check(spec, descent);
      });
}

std::shared_ptr<const Model> Compiler::plain_model(const StyleSpec& spec, const Task& task) {
  const auto serves = [&](const auto& latest) {
    StyleSpec known = latest.spec;
    if (!traits_of(spec.method).built_for_rules) known.rules = spec.rules;
    return known == spec;
  };
  return reuse(plain_model_, spec, serves,
               [&] { return std::make_shared<const Model>(compile_model(spec, *this, task)); });
}

std::shared_ptr<const Leanings> Compiler::leanings(const StyleSpec& spec, const Task& task) {
  if (!has_evidence(spec.taste)) return std::make_shared<const Leanings>();
  const auto learn_anew = [&] {
    const StyleSpec plain = spec.without_taste();
    const auto usual = reuse(
        usual_names_, plain, [&](const auto& latest) { return latest.spec == plain; },
        [&] {
          return std::make_shared<const std::vector<std::string>>(
              usual_names(plain_model(plain, task), plain.rules, task));
        });
    return std::make_shared<const Leanings>(learn(spec.taste, *usual, task));
  };
  return reuse(leanings_, spec, [&](const auto& latest) { return latest.spec == spec; }, learn_anew);
}

std::shared_ptr<const Model> Compiler::model(const StyleSpec& spec, const Task& task) {
  // An evolution's taste steers the search itself, where any other method's is laid over its names.
  if (std::holds_alternative<EvolveSettings>(spec.method)) return plain_model(spec, task);
  const Bias bias(*leanings(spec, task), spec.taste);
  const StyleSpec plain = spec.without_taste();
  if (bias.is_level()) return plain_model(plain, task);
  return reuse(
      model_, spec, [&](const auto& latest) { return latest.spec == spec; },
      [&] { return std::make_shared<const Model>(compile_biased_model(plain, bias, *this, task)); });
}

std::shared_ptr<const Pool> Compiler::pool(const StyleSpec& spec, const Task& task) {
  return reuse(
      pool_, spec, [&](const auto& latest) { return latest.spec == spec; },
      [&] { return std::make_shared<const Pool>(model(spec, task), spec.rules, task); });
}

}  // namespace onoma
