#include "runtime/streams.h"

namespace onoma::runtime {

RepeatingStream::RepeatingStream(const Style& style, uint64_t key, uint64_t place, const Tuning& tuning)
    : style_(style),
      key_(key),
      place_(place),
      table_at_(place + tuning.walks_before_table + tuning.walks_for_each_tabled_name * style.names),
      tuning_(tuning),
      rows_(style.graph, Rows::Paths::Apart, tuning),
      walker_(style.graph, key, tuning.lanes) {
  if (style.graph.empty() || style.names == 0) halt_ = Halt::UsedUp;
}

std::string_view RepeatingStream::search(Interrupt interrupt) {
  if (halt_ == Halt::Interrupted) halt_ = Halt::None;
  if (halt_ != Halt::None) return {};
  if (style_.names <= tuning_.tabled_names && table_.empty() && place_ >= table_at_) table_ = NameTable(style_, rows_);

  const uint64_t last = place_ + kWalksForAName;
  for (uint64_t walk = place_; walk != last; ++walk) {
    std::string_view name;
    if (table_.empty() || !table_.look_up(subkey(key_, walk), name)) {
      const Word word = walker_.word(rows_, walk, !table_.empty());
      text_.clear();
      if (style_.fits(word)) style_.spelling.append(word, text_);
      name = text_;
    }
    if (name.empty()) continue;
    place_ = walk + 1;
    return name;
  }
  Race race(style_, subkey(key_, last), tuning_);
  text_ = race.next(rows_, interrupt);
  halt_ = race.halt();
  if (halt_ == Halt::None) place_ = last + 1;
  return text_;
}

}  // namespace onoma::runtime
