#include "onoma/rules/pool.h"

#include <numeric>

#include <fmt/format.h>

#include "onoma/automaton/determinise.h"
#include "onoma/automaton/minimise.h"
#include "onoma/automaton/walker.h"
#include "onoma/base/error.h"

namespace onoma {
namespace {

/// Up to this many names, a regex that is no acceptor is tried on every one, which makes it as exact as the other
/// rules.
constexpr double kMostListed = 500'000;

/// A pool of this many names is never used up, so its filter cannot be left searching for the last few.
constexpr double kPlenty = 1e9;

Error too_large(const RuleSet& rules) {
  return Error{fmt::format(
      "This style is too large for names of up to {} letters. Lower the maximum length, or a chain's order.",
      rules.longest)};
}

}  // namespace

double count_words(const Automaton& fitting, const RuleSet& rules, const Task& task) {
  if (rules.shortest > rules.longest) return 0;
  const std::vector<double> counts = weight_by_length(fitting, rules.longest, Weighing::Even, task);
  double count = std::accumulate(counts.begin() + static_cast<ptrdiff_t>(rules.shortest), counts.end(), 0.0);
  const bool would_show = count > 0 && count < 0x1p64;
  for (size_t name = 0; would_show && rules.forbidden != nullptr && name < rules.forbidden->size(); ++name) {
    task.tick(name, rules.forbidden->size());
    const Word word = (*rules.forbidden)[name];
    if (word.size() >= rules.shortest && word.size() <= rules.longest && fitting.accepts(word)) --count;
  }
  return count;
}

Pool::Pool(std::shared_ptr<const Model> model, const Rules& rules, const Task& task)
    : model_(std::move(model)), given_rules_(rules), rules_(*model_, rules) {
  if (model_->make_sampler) return;
  const size_t all = rules_.acceptors.size();
  if (model_->outline) outline_ = intersect(model_->outline, rules_.acceptors, rules_.longest, kEdgeBudget, task);
  if (outline_) exact_count_ = count_words(*outline_, rules_, task);

  if (outline_ && (model_->outline == model_->odds || exact_count_ == 0)) {
    candidates_ = PathSums::make(outline_, rules_.length_weights(*model_), model_->weighing, task);
    built_in_ = all;
  } else if (outline_) {
    const bool plenty = *exact_count_ >= kPlenty;
    if (!(plenty && try_to_build_in(rules_.narrow_count, task) && filter_is_enough())) try_to_build_in(all, task);
  }
  // Over budget: keep as many of the narrow rules as fit.
  for (size_t kept = rules_.narrow_count; !candidates_ && !try_to_build_in(kept, task); kept /= 2) {
    if (kept == 0) throw too_large(rules_);
  }

  if (rules_.regex.empty() || exact_count_ == 0) return;
  const auto source_size = static_cast<double>(model_->source ? model_->source->size() : 0);
  if (exact_count_ && *exact_count_ <= std::max(kMostListed, source_size)) {
    apply_regex_to_each_name(task);
  } else {
    exact_count_.reset();
  }
}

bool Pool::try_to_build_in(size_t acceptors, const Task& task) {
  if (candidates_ && acceptors == built_in_) return true;
  const auto fitting =
      intersect(model_->odds, std::span(rules_.acceptors).first(acceptors), rules_.longest, kEdgeBudget, task);
  auto sums = fitting ? PathSums::make(fitting, rules_.length_weights(*model_), model_->weighing, task) : nullptr;
  if (!sums) return false;
  candidates_ = std::move(sums);
  built_in_ = acceptors;
  if (!outline_) outline_ = fitting;
  return true;
}

bool Pool::filter_is_enough() const {
  constexpr int kPassesNeeded = 6;  // of one batch: about one in ten
  Walker walker(*candidates_);
  Filter left_out(*model_, rules_, built_in_, false);
  Random random("trial");
  Walker::Batch batch;
  walker.draw(random, batch);
  int passes = 0;
  for (size_t lane = 0; lane < Walker::kBatchSize; ++lane) passes += left_out.passes(batch[lane]) ? 1 : 0;
  return passes >= kPassesNeeded;
}

void Pool::for_each_name(const std::function<void(Word, double)>& visit, const Task& task) const {
  const auto sums = PathSums::make(outline_, rules_.length_weights(*model_), Weighing::Even, task);
  if (!sums) throw too_large(rules_);
  Filter regex(*model_, rules_, rules_.acceptors.size(), check_regex_);
  size_t tried = 0;
  sums->for_each_word([&](Word word) {
    task.tick(++tried, static_cast<size_t>(*exact_count_));
    if (!regex.passes(word) || (rules_.forbidden != nullptr && rules_.forbidden->contains(word))) return;
    const Automaton& odds = *model_->odds;
    visit(word, model_->weighing == Weighing::Even ? 1
                : model_->ambiguous                ? weight_of_all_paths(odds, word, Weighing::ByOdds)
                                                   : odds.weight_of(word));
  });
}

std::vector<WeightedText> Pool::list_names(const Task& task) const {
  const std::vector<double> length_weights = rules_.length_weights(*model_);
  std::vector<WeightedText> listing;
  double total = 0;
  for_each_name(
      [&](Word word, double weight) {
        WeightedText& name =
            listing.emplace_back(WeightedText{"", std::max(weight * length_weights[word.size()], 1e-250)});
        model_->spell(word, name.text);
        total += name.weight;
      },
      task);
  for (WeightedText& name : listing) name.weight /= total;
  return listing;
}

void Pool::apply_regex_to_each_name(const Task& task) {
  WeightedWords matching;
  for_each_name([&](Word word, double weight) { matching.add(word, weight); }, task);
  exact_count_ = static_cast<double>(matching.size());
  outline_ = std::make_shared<const Automaton>(matching.trie(task));
  candidates_ = PathSums::make(outline_, rules_.length_weights(*model_), Weighing::ByOdds, task);
  if (!candidates_) throw too_large(rules_);
  built_in_ = rules_.acceptors.size();
  check_regex_ = false;
}

}  // namespace onoma
