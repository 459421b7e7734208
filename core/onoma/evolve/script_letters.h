#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace onoma {

/// Lower-case text of any script in the letters a to z. What has no such form, as a space has none, is left out.
std::string plain_form(std::string_view text);

/// The letters in everyday use in the scripts of some names, other than Latin, from which their variants are written.
class ScriptLetters {
 public:
  struct Entry {
    std::string letter;  ///< in lower case
    std::string plain;   ///< never empty
    bool is_marked;      ///< whether it takes a mark in Latin letters, as the rarer of two like letters does
  };

  explicit ScriptLetters(std::span<const std::string> names);

  /// Those of this letter's script. None for a Latin letter.
  std::span<const Entry> beside(std::string_view letter) const;

  const std::map<int, std::vector<Entry>>& by_script() const { return by_script_; }

 private:
  std::map<int, std::vector<Entry>> by_script_;
};

}  // namespace onoma
