#include "onoma/compile/evolve_plan.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/compile/scoring.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/phonetics/pronouncer.h"
#include "onoma/text/letters.h"

namespace onoma {

EvolvePlan::EvolvePlan(const StyleSpec& spec, const Task& task)
    : settings_(std::get<EvolveSettings>(spec.method)), wanted_(settings_.names), phonetics_(spec.library.phonetics) {
  std::vector<std::string> source;
  if (!settings_.seed.empty()) {
    source.push_back(settings_.seed);
  } else if (!spec.blend.empty()) {
    const Corpus corpus = gather(spec.blend, Case::AsWritten, task);
    for (size_t index = 0; index < corpus.names.size(); ++index)
      source.push_back(corpus.alphabet.spell(corpus.names[index]));
  }
  if (source.empty()) throw Error("Type a seed name, or choose a list of seeds.");
  const size_t count = std::clamp<size_t>(wanted_, 1, source.size());
  for (size_t index = 0; index < count; ++index) seeds_.push_back(source[index * source.size() / count]);
  settings_.names = static_cast<int>((wanted_ + count - 1) / count);
  std::erase_if(source, is_transcription);

  const Spelling spelling =
      phonetics_.spelling_for(settings_.spelling.empty() ? phonetics_.language : settings_.spelling);
  if (!settings_.spelling.empty() && !same_name(spelling.name, settings_.spelling)) {
    throw Error(fmt::format("There is no spelling table called {}. Choose another.", in_quotes(settings_.spelling)));
  }
  const WordList* like = find_named(spec.library.lists, settings_.like);
  if (!settings_.like.empty() && like == nullptr)
    throw Error(fmt::format("There is no word list called {} to take the mouthfeel from. Choose another.",
                            in_quotes(settings_.like)));
  habitat_ = std::make_unique<const Habitat>(Scoring(spec.library).scorer(task), spelling,
                                             like != nullptr ? like->entries : Entries(), spec.rules, source,
                                             spec.taste, task);
}

Seed EvolvePlan::seed(size_t index) const {
  const std::string& name = seeds_[index];
  if (is_transcription(name)) return {"", read_ipa(name)};
  return {name, pronounce(phonetics_, name, habitat_->speller.name(), Voices::Unused).sounds()};
}

Evolution EvolvePlan::run(size_t index, const Task& task) const { return run(seed(index), stream(), task); }

Evolution EvolvePlan::run(const Seed& seed, Random random, const Task& task) const {
  return evolve(*habitat_, seed, settings_, random, task);
}

Entries EvolvePlan::names(const Task& task) const {
  std::vector<Entry> entries;
  std::set<std::string> taken;
  size_t failures = 0;
  for (size_t seed = 0; seed < seeds_.size(); ++seed) {
    task.report(seed, seeds_.size());
    try {
      for (const Variant& variant : run(seed, {task.stop}).results) {
        const bool is_new = taken.insert(variant.name).second;
        if (is_new && entries.size() < wanted_) entries.push_back({variant.name});
      }
    } catch (const Error&) {
      if (++failures == seeds_.size()) throw;
    }
  }
  if (entries.empty()) throw Error("No name evolved. Widen the band of similarity, or loosen the rules.");
  return Entries(std::move(entries));
}

GridEffect grid_effect(StyleSpec spec, int names, const Task& task) {
  GridEffect effect;
  const auto evolved = [&] {
    const EvolvePlan plan(spec, task);
    EvolveSettings settings = plan.settings_for_each();
    settings.names = names;
    effect.seed = plan.seed(0);
    std::vector<std::string> found;
    for (const Variant& variant : evolve(plan.habitat(), effect.seed, settings, plan.stream(), task).results)
      found.push_back(variant.name);
    return found;
  };
  effect.names = evolved();
  Grid& grid = spec.library.phonetics.grid;
  Grid usual = grid;
  usual.cells = {};
  usual.rules = {};
  if (std::exchange(grid, usual) == usual) return effect;
  const std::vector<std::string> before = evolved();
  const auto missing_from = [](const std::vector<std::string>& others) {
    return [&others](const std::string& name) { return std::ranges::count(others, name) == 0; };
  };
  std::ranges::copy_if(effect.names, std::back_inserter(effect.gained), missing_from(before));
  std::ranges::copy_if(before, std::back_inserter(effect.lost), missing_from(effect.names));
  return effect;
}

}  // namespace onoma
