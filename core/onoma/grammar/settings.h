#pragma once

#include <memory>
#include <string>

namespace onoma {

/// Text that is cheap to copy, and to compare with its copies.
class SharedText {
 public:
  SharedText(std::string text = {}) : text_(std::make_shared<const std::string>(std::move(text))) {}

  const std::string& operator*() const { return *text_; }
  const std::string* operator->() const { return text_.get(); }
  bool operator==(const SharedText& other) const { return text_ == other.text_ || *text_ == *other.text_; }

 private:
  std::shared_ptr<const std::string> text_;
};

struct GrammarSettings {
  SharedText text;
  std::string start;  ///< empty for [name], or else the first rule
  bool even = false;  ///< whether every distinct name is equally likely, whatever the weights

  bool operator==(const GrammarSettings&) const = default;
};

}  // namespace onoma
