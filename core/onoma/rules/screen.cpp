#include "onoma/rules/screen.h"

#include "onoma/rules/patterns.h"
#include "onoma/text/assets.h"
#include "onoma/text/letters.h"
#include "onoma/text/strings.h"

namespace onoma {
namespace {

/// The key of everything between words, and of a name's two ends.
constexpr std::string_view kBreak = " ";

std::vector<Pattern> read_patterns() {
  std::vector<Pattern> patterns;
  for (const auto& row : data_rows(assets::screen_words())) {
    for (const auto word : row) {
      Pattern& pattern = patterns.emplace_back();
      if (!word.starts_with('*')) pattern.emplace_back(kBreak);
      for (const auto letter : split_letters(word)) {
        if (letter != "*") pattern.push_back(unaccented(letter));
      }
      if (!word.ends_with('*')) pattern.emplace_back(kBreak);
    }
  }
  return patterns;
}

const std::vector<Pattern>& screen_patterns() {
  static const std::vector<Pattern> patterns = read_patterns();
  return patterns;
}

std::string key_of(std::string_view letter) { return is_alphabetic(letter) ? unaccented(letter) : std::string(kBreak); }

}  // namespace

Acceptor make_screen(const Alphabet& alphabet) {
  std::vector<std::string> keys;
  for (Letter letter = 0; letter < alphabet.size(); ++letter) {
    keys.push_back(key_of(alphabet[letter]));
  }
  return find_patterns(screen_patterns(), keys, kBreak, Wanted::None);
}

std::optional<std::string> offensive_word_in(std::string_view name) {
  static const std::vector<std::string> words = [] {
    std::vector<std::string> joined;
    for (const Pattern& pattern : screen_patterns()) joined.push_back(join(pattern, ""));
    return joined;
  }();
  std::string keys(kBreak);
  for (const auto letter : split_letters(name)) keys += key_of(letter);
  keys += kBreak;
  for (const std::string& word : words) {
    if (keys.find(word) != std::string::npos) return std::string(trim(word));
  }
  return std::nullopt;
}

}  // namespace onoma
