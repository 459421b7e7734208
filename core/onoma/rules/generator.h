#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "onoma/rules/pool.h"

namespace onoma {

enum class Repeats : uint8_t { Never, Allowed };

/// One way to draw a pool's names. Generator says what each call means.
class NameSource {
 public:
  virtual ~NameSource() = default;
  virtual std::string_view draw(const Task& task) = 0;
  virtual bool gave_up() const = 0;
  virtual void expect(size_t /*count*/) {}
  virtual const Anatomy* latest_anatomy() const { return nullptr; }
};

/// A stream of names from a pool. It depends on the pool and the random stream alone, so drawing more names only adds
/// to the earlier ones; docs/drawing.md has the algorithm. For one thread; give each thread its own.
class Generator {
 public:
  Generator(std::shared_ptr<const Pool> pool, Random random, Repeats repeats = Repeats::Never);

  /// The next name, which lasts until the one after is drawn. Empty, at once, when there are no more.
  std::string_view draw(const Task& task = {}) { return source_->draw(task); }

  std::optional<std::string> next(const Task& task = {});

  /// The next `count` names, or as many as there are.
  std::vector<std::string> take(size_t count, const Task& task = {});

  /// Says that `count` more names will be drawn. It saves time, and changes no name.
  void expect(size_t count) { source_->expect(count); }

  /// Of the latest name, if the model is one that is sampled.
  const Anatomy* latest_anatomy() const { return source_->latest_anatomy(); }

  /// True if the stream ended because very many draws in a row failed a rule, so more names may exist.
  bool gave_up() const { return source_->gave_up(); }

 private:
  std::shared_ptr<const Pool> pool_;
  std::unique_ptr<NameSource> source_;
};

}  // namespace onoma
