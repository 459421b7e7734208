#pragma once

#include <memory>
#include <utility>

namespace onoma {

/// An immutable value that is cheap to copy, and to compare with its copies.
template <class Value>
class Shared {
 public:
  Shared(Value value = {}) : value_(std::make_shared<const Value>(std::move(value))) {}

  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return value_.get(); }
  bool operator==(const Shared& other) const { return value_ == other.value_ || *value_ == *other.value_; }

  /// Replaces the value with a copy that has been through `change`.
  template <class Change>
  void edit(Change change) {
    Value changed = *value_;
    change(changed);
    *this = std::move(changed);
  }

 private:
  std::shared_ptr<const Value> value_;
};

}  // namespace onoma
