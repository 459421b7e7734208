#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

// Where capitals and small letters do not pair off one to one.
namespace onoma {

/// Most languages pair i with I. Turkish and its kin pair i with İ, and ı with I.
enum class CaseRules : uint8_t {
  Usual,
  Mixed,  ///< the usual pairs, in a source that has a few Turkic names too
  Turkic,
};

/// Tells from the texts of a list or grammar which rules they follow.
class CaseEvidence {
 public:
  void add(std::string_view text);
  CaseRules rules() const;

 private:
  size_t plain_ = 0;     // i and I
  size_t turkic_ = 0;    // ı, İ and Ğ
  size_t cedillas_ = 0;  // Ş, which Romanian is often typed with too
  bool romanian_ = false;
};

std::string lower_case(std::string_view text, CaseRules rules);
std::string upper_case(std::string_view text, CaseRules rules);
std::string capital(std::string_view letter, CaseRules rules);

/// A name as a letter chain learns it, which is in lower case. Unless the rules are the usual ones, an I or İ that
/// starts a word stays a capital, since no one small letter would give it back.
std::string learned_form(std::string_view name, CaseRules rules);

/// Whether a word's capital goes on the letter after this one, as in ʻEwa and ǃXóõ.
bool passes_capital_on(std::string_view letter);

/// The letters that a typed one may stand for besides its own capital or small form: I for ı, ά for Α, ’ for '.
std::string_view also_stands_for(std::string_view typed);

/// A letter that is two in capitals, or that people type as two.
struct Ligature {
  std::string_view letter;
  std::string_view first;
  std::string_view second;
};

inline constexpr auto kLigatures = std::to_array<Ligature>({
    {"ß", "s", "s"},
    {"ĳ", "i", "j"},
    {"ǆ", "d", "ž"},
    {"ǳ", "d", "z"},
    {"ǉ", "l", "j"},
    {"ǌ", "n", "j"},
    {"ﬀ", "f", "f"},
    {"ﬁ", "f", "i"},
    {"ﬂ", "f", "l"},
    {"և", "ե", "ւ"},
});

}  // namespace onoma
