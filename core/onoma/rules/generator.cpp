#include "onoma/rules/generator.h"

#include "onoma/rules/sampled_names.h"
#include "runtime/streams.h"

namespace onoma {
namespace {

using runtime::kMostMisses;

/// Draws through one of the runtime's streams.
template <class Stream>
class CompiledSource : public NameSource {
 public:
  CompiledSource(const runtime::Style& style, uint64_t key) : stream_(style, key) {}

  std::string_view draw(const Task& task) override {
    const auto is_cancelled = [](const void* its) { return static_cast<const Task*>(its)->stop.stop_requested(); };
    const std::string_view name = stream_.next({is_cancelled, &task});
    if (name.empty() && stream_.halt() == runtime::Halt::Interrupted) throw Cancelled();
    return name;
  }

  bool gave_up() const override { return stream_.halt() == runtime::Halt::GaveUp; }
  void expect(size_t count) override { stream_.expect(count); }

 private:
  Stream stream_;
};

/// Keeps those names of another source that match a regex which the runtime cannot hold.
class MatchingSource : public NameSource {
 public:
  MatchingSource(std::unique_ptr<NameSource> source, const std::string& regex)
      : source_(std::move(source)), regex_(regex) {}

  std::string_view draw(const Task& task) override {
    for (; misses_ < kMostMisses; ++misses_) {
      task.check();
      const std::string_view name = source_->draw(task);
      if (!name.empty() && !regex_.occurs_in(name)) continue;
      misses_ = 0;
      return name;
    }
    return {};
  }

  bool gave_up() const override { return misses_ == kMostMisses || source_->gave_up(); }

 private:
  std::unique_ptr<NameSource> source_;
  Regex regex_;
  size_t misses_ = 0;
};

/// Draws from a model that is no automaton until a name fits.
class SampledSource : public NameSource {
 public:
  SampledSource(const Pool& pool, Random random, Repeats repeats)
      : names_(pool.model(), pool.given_rules(), random, Weighing::ByOdds), repeats_(repeats) {}

  std::string_view draw(const Task& task) override {
    constexpr size_t kWorkOfAMiss = 10;
    for (size_t work = 0; work < kMostMisses * kWorkOfAMiss && !gave_up_;) {
      task.check();
      latest_ = names_.draw();
      work += latest_.work + kWorkOfAMiss;
      if (latest_.fits && (repeats_ == Repeats::Allowed || given_.insert(latest_.word).second)) return latest_.name;
    }
    gave_up_ = true;
    return {};
  }

  bool gave_up() const override { return gave_up_; }
  const Anatomy* latest_anatomy() const override { return &names_.anatomy(); }

 private:
  SampledNames names_;
  Repeats repeats_;
  SampledNames::Draw latest_{};
  WordSet given_;
  bool gave_up_ = false;
};

std::unique_ptr<NameSource> source_for(const Pool& pool, Random random, Repeats repeats) {
  if (pool.model().automata() == nullptr) return std::make_unique<SampledSource>(pool, random, repeats);
  std::unique_ptr<NameSource> source;
  if (repeats == Repeats::Never) {
    source = std::make_unique<CompiledSource<runtime::DistinctStream>>(pool.compiled(), random.bits());
  } else {
    source = std::make_unique<CompiledSource<runtime::RepeatingStream>>(pool.compiled(), random.bits());
  }
  if (!pool.needs_regex()) return source;
  return std::make_unique<MatchingSource>(std::move(source), pool.rules().regex);
}

}  // namespace

Generator::Generator(std::shared_ptr<const Pool> pool, Random random, Repeats repeats)
    : pool_(std::move(pool)), source_(source_for(*pool_, random, repeats)) {}

std::vector<std::string> Generator::take(size_t count, const Task& task) {
  expect(count);
  std::vector<std::string> names;
  while (names.size() < count) {
    task.tick(names.size(), count);
    const std::string_view name = draw(task);
    if (name.empty()) break;
    names.emplace_back(name);
  }
  return names;
}

std::optional<std::string> Generator::next(const Task& task) {
  const std::string_view name = draw(task);
  return name.empty() ? std::nullopt : std::optional(std::string(name));
}

}  // namespace onoma
