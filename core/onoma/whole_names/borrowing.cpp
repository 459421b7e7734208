#include "onoma/whole_names/borrowing.h"

#include <algorithm>
#include <set>

#include "onoma/base/portable_math.h"
#include "onoma/base/strings.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// Visits each letter, pair and triple of a name, counting its edges as letters.
template <class Visit>
void for_each_run(const std::string& name, Visit visit) {
  const std::string lower = lower_case(name);
  std::vector<std::string_view> letters = split_letters(lower);
  letters.emplace_back();
  uint64_t single = 0;
  uint64_t pair = 0;
  for (const std::string_view letter : letters) {
    const uint64_t hash = Hash{}(letter);
    visit(scramble(pair + 1) ^ hash);
    pair = scramble(single + 2) ^ hash;
    visit(pair);
    single = hash;
    visit(single);
  }
}

/// Whether a name is the head of one of `models` and the tail of another. To borrow it would keep it from being made.
bool is_made_of(const std::string& name, const std::vector<std::string>& models) {
  ptrdiff_t head = 0;
  ptrdiff_t tail = 0;
  for (const std::string& model : models) {
    head = std::max(head, std::ranges::mismatch(name, model).in1 - name.begin());
    tail =
        std::max(tail, std::mismatch(name.rbegin(), name.rend(), model.rbegin(), model.rend()).first - name.rbegin());
  }
  return head + tail >= std::ssize(name);
}

/// The names that a blend picks, if they are too few, and those that its tags pass over.
struct Picking {
  std::set<std::string> caseless_names;
  std::vector<std::string> picked;
  std::vector<std::string> passed_over;

  explicit Picking(const Blend& blend) {
    for (const Ingredient& ingredient : blend) {
      ingredient.entries.for_each([&](size_t, const Entry& entry) {
        if (picked.size() < kEnoughNames && picks(ingredient, entry) && is_new(entry.name))
          picked.push_back(entry.name);
      });
    }
    if (picked.size() == kEnoughNames) return;
    for (const Ingredient& ingredient : blend) {
      ingredient.entries.for_each([&](size_t, const Entry& entry) {
        if (ingredient.share > 0 && entry.weight > 0 && is_new(entry.name)) passed_over.push_back(entry.name);
      });
    }
  }

  bool is_new(const std::string& name) { return caseless_names.insert(caseless(name)).second; }
};

}  // namespace

Lenders::Lenders(std::vector<std::string> names) : names_(std::move(names)), first_runs_{0} {
  std::ranges::sort(names_);
  names_.erase(std::ranges::unique(names_).begin(), names_.end());
  for (const std::string& name : names_) {
    for_each_run(name, [&](uint64_t run) {
      const auto [known, is_new] = run_numbers_.try_emplace(run, static_cast<uint32_t>(run_counts_.size()));
      if (is_new) run_counts_.push_back(0);
      run_counts_[known->second] += 1;
      runs_.push_back(known->second);
    });
    first_runs_.push_back(static_cast<uint32_t>(runs_.size()));
  }
}

std::vector<Entry> Lenders::most_like(const std::vector<std::string>& names, size_t count, float least) const {
  constexpr float kRunsOfDoubt = 6;  // so that a very short name does not win by luck
  std::vector<float> evidence(run_counts_.size());
  float all_runs = 0;
  for (const std::string& name : names) {
    for_each_run(name, [&](uint64_t run) {
      all_runs += 1;
      if (const auto known = run_numbers_.find(run); known != run_numbers_.end()) evidence[known->second] += 1;
    });
  }
  for (size_t run = 0; run < evidence.size(); ++run) {
    const float expected = run_counts_[run] * all_runs / static_cast<float>(runs_.size());
    evidence[run] = portable::rough_log((evidence[run] + 1) / (expected + 1));
  }

  std::vector<std::pair<float, size_t>> ranking;
  for (size_t name = 0; name < names_.size(); ++name) {
    float likeness = 0;
    for (uint32_t at = first_runs_[name]; at < first_runs_[name + 1]; ++at) likeness += evidence[runs_[at]];
    likeness /= static_cast<float>(first_runs_[name + 1] - first_runs_[name]) + kRunsOfDoubt;
    if (likeness >= least) ranking.emplace_back(-likeness, name);
  }
  std::ranges::sort(ranking);
  std::vector<Entry> likeliest;
  for (size_t rank = 0; rank < std::min(count, ranking.size()); ++rank)
    likeliest.push_back({names_[ranking[rank].second]});
  return likeliest;
}

Borrowing::Borrowing(const Blend& source, const Lenders& (*lenders)()) : blend(source) {
  constexpr float kAnyLikeness = -1e9F;
  constexpr float kLeastLikeness = 0.2F;
  constexpr double kWeightOfKin = 0.6;  // of one name, against one of the source's own
  constexpr double kWeightOfStranger = 0.3;
  Picking picking(source);
  const size_t own = picking.picked.size();
  if (own == 0 || own == kEnoughNames) return;

  double shares = 0;
  for (const Ingredient& ingredient : source) shares += std::max(ingredient.share, 0.0);
  const auto add = [&](std::vector<Entry> entries, double weight) {
    const size_t count = entries.size();
    const double share = shares * std::min(weight * static_cast<double>(count) / static_cast<double>(own), 1.0);
    if (count > 0) blend.push_back({"borrowed names", Entries(std::move(entries)), {}, share});
    return count;
  };

  std::vector<std::string> models = picking.picked;
  const auto kin_entries = Lenders(picking.passed_over).most_like(models, kEnoughNames - own, kAnyLikeness);
  for (const Entry& entry : kin_entries) models.push_back(entry.name);
  kin = add(kin_entries, kWeightOfKin);
  if (own + kin == kEnoughNames) return;

  auto others = lenders().most_like(models, kEnoughNames, kLeastLikeness);
  for (std::string& model : models) model = lower_case(model);
  const std::string own_letters = join(models, "");
  const auto is_out_of_place = [&](std::string_view letter) {
    return !is_ascii(letter) && own_letters.find(letter) == std::string::npos;
  };
  std::erase_if(others, [&](const Entry& entry) {
    return std::ranges::any_of(split_letters(entry.name), is_out_of_place) || is_made_of(entry.name, models) ||
           !picking.is_new(entry.name);
  });
  others.resize(std::min(others.size(), kEnoughNames - own - kin));
  strangers = add(std::move(others), kWeightOfStranger);
}

}  // namespace onoma
