#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "onoma/automaton/seen_words.h"
#include "onoma/automaton/urn.h"
#include "onoma/automaton/walker.h"
#include "onoma/rules/pool.h"
#include "onoma/rules/sampled_names.h"

namespace onoma {

enum class Repeats : uint8_t { Never, Allowed };

/// A stream of names from a pool. It depends on the pool and the random stream alone, so drawing more names only adds
/// to the earlier ones. For one thread; give each thread its own.
class Generator {
 public:
  Generator(std::shared_ptr<const Pool> pool, Random random, Repeats repeats = Repeats::Never);

  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;

  /// Appends the next name to `text`. False, at once, when there are no more.
  bool append_next(std::string& text, const Task& task = {});

  std::optional<std::string> next(const Task& task = {});

  /// The next `count` names, or as many as there are.
  std::vector<std::string> take(size_t count, const Task& task = {});

  /// Of the latest name, if the model is one that is sampled.
  const Anatomy* latest_anatomy() const { return sampled_ ? &sampled_->anatomy() : nullptr; }

  /// The letters in the latest name.
  size_t latest_length() const { return word_.size(); }

  /// True if the stream ended because kMostMisses draws in a row failed a filter, so more names may exist.
  bool gave_up() const { return gave_up_; }

  static constexpr size_t kMostMisses = 1'000'000;

 private:
  bool draw(const Task& task);
  bool draw_sampled(std::string& text, const Task& task);
  Word next_candidate();
  void note_waste(const Task& task);

  std::shared_ptr<const Pool> pool_;
  Random random_;
  Repeats repeats_;
  Filter filter_;
  std::optional<SampledNames> sampled_;
  std::optional<Walker> walker_;
  std::shared_ptr<const PathSums> even_sums_;
  std::optional<Urn> urn_;
  std::span<const Word> walked_;  // the rest of the walker's batch
  std::u32string from_urn_;
  Word word_;
  SeenWords seen_;
  size_t given_ = 0;
  size_t crowding_ = 0;
  size_t wasted_in_urn_ = 0;
  bool gave_up_ = false;
};

}  // namespace onoma
