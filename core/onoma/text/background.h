#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What is known of names at large, which a short list cannot teach. It is known only for the Latin alphabet.
namespace onoma {

/// A letter without its accents: 1 to 26 for a to z, and then a gap between words, and an apostrophe.
using Plain = uint8_t;
inline constexpr Plain kPlainGap = 27;
inline constexpr Plain kNotPlain = 31;
inline constexpr size_t kPlainBits = 5;

Plain plain_letter(std::string_view letter);

/// Up to twelve plain letters as one number, to which each is added with `with_letter`.
inline uint64_t with_letter(uint64_t plain_word, Plain letter) { return plain_word << kPlainBits | letter; }
inline constexpr size_t kLongestPlainWord = 12;

/// Whether it is in assets/everyday-words.txt.
bool is_everyday_word(uint64_t plain_word);

/// The odds of each letter after each pair, over many languages' names. 0 stands for a name's edge.
class CommonLetters {
 public:
  static constexpr size_t kTriples = size_t{1} << (3 * kPlainBits);

  /// From how often each triple was seen.
  explicit CommonLetters(const std::vector<double>& counts);

  /// From the rows that `write` gives.
  explicit CommonLetters(std::string_view text);
  std::string write() const;

  static const CommonLetters& built_in();

  /// For the last letter of a plain word.
  float log_odds(uint64_t plain_word) const { return -kStep * static_cast<float>(costs_[plain_word % kTriples]); }

 private:
  static constexpr float kStep = 0.4F;

  std::vector<uint8_t> costs_ = std::vector<uint8_t>(kTriples);
};

}  // namespace onoma
