#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/rules/patterns.h"
#include "onoma/text/alphabet.h"

namespace onoma {

/// Something that a name has or lacks: that some patterns end at `times` of its places or more. The name is read with
/// Pieces::kEdge before and after it.
struct Trait {
  enum class Kind : uint8_t {
    Beginning,
    Ending,
    Piece,
    Length,
    Syllables,
    Vowels,
    Spaces,
    VowelFirst,
    VowelLast,
    DoubledLetter,
    Cluster,
    VowelPair,
    Accent,
  };

  /// What the patterns see of a letter.
  enum class View : uint8_t { Letter, Mould, Accent };

  Kind kind;
  std::vector<Pattern> patterns;  ///< none for Length, which counts every letter
  size_t times = 1;

  View view() const;

  /// For people: "fewer in -ra", "shorter".
  std::string in_words(bool wanted) const;

  bool operator==(const Trait&) const = default;
};

std::string key_of(std::string_view letter, Trait::View view);

/// The traits that are no particular letters, as far as some of `names` might have them.
std::vector<Trait> traits_of_form(std::span<const std::string> names);

/// The beginnings, endings and pieces that `least` of the names share.
std::vector<Trait> shared_pieces(std::span<const std::string> names, size_t least);

/// Names, read once so that it is quick to tell which have a trait.
class TraitFinder {
 public:
  explicit TraitFinder(std::span<const std::string> names);

  /// The ascending places of those names that have it.
  std::vector<uint32_t> holders(const Trait& trait);

 private:
  Letter number(const std::string& key);

  tsl::robin_map<std::string, Letter, Hash> numbers_;
  std::array<Words, 3> views_;
};

}  // namespace onoma
