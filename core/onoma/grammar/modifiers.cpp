#include "onoma/grammar/modifiers.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "onoma/text/letters.h"

namespace onoma {
namespace {

using Kind = Modifier::Kind;

constexpr auto kModifiers = std::to_array<std::pair<std::string_view, Kind>>({
    {"capitalize", Kind::Capitalize},
    {"capitalise", Kind::Capitalize},
    {"capitalizeAll", Kind::CapitalizeAll},
    {"capitaliseAll", Kind::CapitalizeAll},
    {"uppercase", Kind::Uppercase},
    {"lowercase", Kind::Lowercase},
    {"a", Kind::Article},
    {"s", Kind::Plural},
    {"firstS", Kind::FirstPlural},
    {"ed", Kind::Past},
    {"replace", Kind::Replace},
    {"reverse", Kind::Reverse},
    {"hide", Kind::Hide},
});

std::string with_casing(Casing casing, std::string_view text) {
  std::string cased;
  for (const auto letter : split_letters(text)) {
    if (casing == Casing::Done) return cased.append(text.substr(letter.data() - text.data()));
    cased += recase(casing, letter).value();
  }
  return cased;
}

bool starts_with_vowel(std::string_view text) { return !text.empty() && is_vowel(split_letters(text).front()); }

bool ends_in_consonant_y(std::string_view text) {
  const auto letters = split_letters(text);
  return letters.size() > 1 && letters.back() == "y" && !is_vowel(letters[letters.size() - 2]);
}

std::string with_article(std::string_view text) {
  const bool sounds_like_you =
      text.size() > 2 && lower_case(text).starts_with('u') && (text[2] == 'i' || text[2] == 'I');
  return (starts_with_vowel(text) && !sounds_like_you ? "an " : "a ") + std::string(text);
}

std::string plural(std::string_view text) {
  if (ends_in_consonant_y(text)) return std::string(text.substr(0, text.size() - 1)) + "ies";
  const bool hisses =
      text.ends_with('s') || text.ends_with('x') || text.ends_with('z') || text.ends_with("ch") || text.ends_with("sh");
  return std::string(text) + (hisses ? "es" : "s");
}

std::string past(std::string_view text) {
  if (ends_in_consonant_y(text)) return std::string(text.substr(0, text.size() - 1)) + "ied";
  return std::string(text) + (text.ends_with('e') ? "d" : "ed");
}

}  // namespace

Kind modifier_named(std::string_view name) {
  const auto found = std::ranges::find(kModifiers, name, [](const auto& entry) { return entry.first; });
  return found != kModifiers.end() ? found->second : Kind::Unknown;
}

std::vector<std::string> modifier_names() {
  std::vector<std::string> names;
  for (const auto& [name, kind] : kModifiers) names.emplace_back(name);
  return names;
}

std::string Modifier::apply(std::string_view text) const {
  std::string changed;
  switch (kind) {
    case Kind::Capitalize:
    case Kind::CapitalizeAll:
      return with_casing(casing_for(kind), text);
    case Kind::Uppercase:
      return upper_case(text);
    case Kind::Lowercase:
      return lower_case(text);
    case Kind::Article:
      return with_article(text);
    case Kind::Plural:
      return plural(text);
    case Kind::FirstPlural: {
      const size_t space = std::min(text.find(' '), text.size());
      return plural(text.substr(0, space)).append(text.substr(space));
    }
    case Kind::Past:
      return past(text);
    case Kind::Replace:
      // The bound stops a chain of replacements from filling memory; text so long is no name, and is dropped anyway.
      for (size_t found = 0;
           (found = text.find(from)) != std::string_view::npos && changed.size() < 64 * kLongestText;) {
        changed.append(text.substr(0, found)).append(to);
        text.remove_prefix(found + from.size());
      }
      return changed.append(text);
    case Kind::Reverse:
      for (const auto letters = split_letters(text); const auto letter : std::views::reverse(letters))
        changed += letter;
      break;
    case Kind::Hide:
    case Kind::Unknown:
      break;
  }
  return changed;
}

Casing casing_for(Kind kind) {
  return kind == Kind::Capitalize      ? Casing::FirstLetter
         : kind == Kind::CapitalizeAll ? Casing::WordStart
         : kind == Kind::Uppercase     ? Casing::Upper
                                       : Casing::Lower;
}

std::optional<std::string> recase(Casing& casing, std::string_view letter) {
  const Casing before = casing;
  if (casing == Casing::Upper || casing == Casing::Lower) {
    std::string cased = casing == Casing::Upper ? upper_case(letter) : lower_case(letter);
    const bool stands_alone = letter != "Σ" && letter != "İ" && count_letters(cased) == 1;
    return stands_alone ? std::optional(std::move(cased)) : std::nullopt;
  }
  if (casing == Casing::FirstLetter) {
    if (letter != " ") casing = Casing::Done;
  } else if (casing != Casing::Done) {
    // An apostrophe starts a word in O'Brien, but not in King's.
    const bool in_word = is_alphabetic(letter) || (letter[0] >= '0' && letter[0] <= '9') ||
                         (casing == Casing::InWord && caseless(letter) == "'");
    casing = !in_word ? Casing::WordStart : casing == Casing::WordStart ? Casing::AfterInitial : Casing::InWord;
  }
  return before == Casing::FirstLetter || before == Casing::WordStart ? capital(letter) : std::string(letter);
}

std::string finish_name(std::string_view text) {
  std::string name = tidy(text);
  if (name.empty() || !is_ascii(name)) return with_casing(Casing::FirstLetter, name);
  return name.replace(0, 1, upper_case(name.substr(0, 1)));
}

}  // namespace onoma
