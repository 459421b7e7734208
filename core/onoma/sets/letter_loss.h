#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

namespace onoma {

/// What a sheet's letters suffered on their way through a code page, as in Excel's plain CSV: Łukasz comes back as
/// ?ukasz, as the best fit Lukasz, or misread as Åukasz. A writer may also have meant Lukasz, so the whole sheet is
/// asked: a letter can have been fitted only if the letters that came back whole suit a code page that lacks it.
class LetterLoss {
 public:
  struct Trip {
    std::string exported;
    std::string_view returned;
  };

  /// From all of a sheet's cells whose exported text is known. Those in ASCII tell nothing.
  explicit LetterLoss(std::span<const Trip> trips);

  /// Whether some cell differs by lost letters alone.
  bool happened() const { return happened_; }

  /// The returned text with the exported letters put back. Any real edit in it stays.
  std::string undo(std::string_view exported, std::string_view returned);

 private:
  bool explains(std::string_view exported, std::string_view returned);
  bool may_become(char32_t exported, char32_t returned);
  bool page_lacks(char32_t letter);

  const char* page_ = nullptr;  // none if the sheet stayed in Unicode
  bool happened_ = false;
  std::map<char32_t, bool> lacking_;
};

/// How many of the text's characters could stand for a lost letter.
size_t count_loss_marks(std::string_view text);

}  // namespace onoma
