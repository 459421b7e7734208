#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace onoma {

/// A project's changes to the screen. In both, commas or line ends separate words.
struct ScreenWords {
  std::string added;    ///< stopped anywhere in a name; _ stands for the edge of a word
  std::string allowed;  ///< excuse any stopped word that lies inside them

  bool operator==(const ScreenWords&) const = default;
};

/// The words of such a list. One with no letter would match every name, and is left out. Stars change nothing.
std::vector<std::string> screen_words_in(std::string_view text);

}  // namespace onoma
