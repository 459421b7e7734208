#pragma once

#include <atomic>
#include <cstdint>

namespace onoma {

/// Unique while the program runs. It is never saved.
// NOLINTNEXTLINE(performance-enum-size): its values are counted out, not listed
enum class ItemId : uint64_t { None };

/// The member that says which item this is, wherever it has moved and whatever it is now called. A new item has a new
/// id, and a copy keeps it. It is no part of the item's value, so any two compare equal.
class Identity {
 public:
  ItemId id() const { return id_; }

  bool operator==(const Identity& /*other*/) const { return true; }

 private:
  static inline std::atomic<uint64_t> issued_ = 0;
  ItemId id_ = static_cast<ItemId>(++issued_);
};

ItemId id_of(const auto& item) { return item.identity.id(); }

}  // namespace onoma
