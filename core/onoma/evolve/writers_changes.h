#pragma once

#include <string>
#include <string_view>
#include <vector>

// The changes that writers make to a name, and what each costs: about the negative logarithm of its odds. All text
// here is plain: the letters a to z, into which any other script is first transliterated.
namespace onoma {

/// The runs of letters that are changed as one: a group of vowels, or a consonant, doubled or as a digraph.
std::vector<std::string_view> segments_of(std::string_view word);

/// Whether the letter is a vowel there. Y is one unless it opens a syllable.
bool is_plain_vowel(std::string_view word, size_t at);

/// A segment of a word, or the empty place between two.
struct Site {
  std::string_view before;
  std::string_view own;
  std::string_view after;
  bool english = true;  ///< whether English habits of spelling suit the word
};

struct Rewrite {
  std::string letters;  ///< empty to drop the segment
  double cost = 0;
  bool keeps_sound = false;  ///< the cost is for where it does, as k for c does in Marcus and not in Alice
};

/// The cost of a change that writers hardly ever make. One that costs more is not made at all, unless it is asked for.
inline constexpr double kFarChange = 7;

/// What writers put in place of a segment, or add where there is none.
std::vector<Rewrite> usual_rewrites(const Site& site);

/// The cost of any letters in place of the site's own, which may be several segments, as a kana is.
double rewrite_cost(const Site& site, std::string_view letters);

}  // namespace onoma
