#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "onoma/automaton/seen_words.h"
#include "onoma/automaton/urn.h"
#include "onoma/automaton/walk_ahead.h"
#include "onoma/rules/name_table.h"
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

  /// The next name, which lasts until the one after is drawn. Empty, at once, when there are no more.
  std::string_view draw(const Task& task = {}) { return table_ ? table_->draw(random_) : draw_and_spell(task); }

  std::optional<std::string> next(const Task& task = {});

  /// The next `count` names, or as many as there are.
  std::vector<std::string> take(size_t count, const Task& task = {});

  /// Puts a second thread to work, which repays its start over some hundred thousand names. The names are the same.
  void use_second_thread() { second_thread_ = true; }

  /// Of the latest name, if the model is one that is sampled.
  const Anatomy* latest_anatomy() const { return sampled_ ? &sampled_->anatomy() : nullptr; }

  /// True if the stream ended because kMostMisses draws in a row failed a filter, so more names may exist.
  bool gave_up() const { return gave_up_; }

  static constexpr size_t kMostMisses = 1'000'000;

 private:
  std::string_view draw_and_spell(const Task& task);
  std::string_view draw_sampled(const Task& task);
  std::optional<Word> draw_word(const Task& task);
  std::pair<Word, uint64_t> next_candidate();
  void walk();
  void take_shortcuts(const Task& task);
  void note_waste(const Task& task);

  std::shared_ptr<const Pool> pool_;
  Random random_;
  Repeats repeats_;
  Filter filter_;
  std::optional<SampledNames> sampled_;
  std::optional<Walker> walker_;
  Walker::Batch batch_;
  std::optional<WalkAhead> ahead_;
  std::shared_ptr<const PathSums> even_sums_;
  std::optional<Urn> urn_;
  size_t next_lane_ = Walker::kBatchSize;
  std::u32string from_urn_;
  std::optional<NameTable> table_;
  std::string text_;
  Packing packing_;
  SeenWords seen_;
  const WordSet* forbidden_;  // until they are among the seen
  size_t given_ = 0;
  size_t shortcuts_at_;
  size_t crowding_ = 0;
  size_t wasted_in_urn_ = 0;
  bool gave_up_ = false;
  bool second_thread_ = false;
};

}  // namespace onoma
