#include "onoma/evolve/writers_changes.h"

#include <algorithm>
#include <array>
#include <span>

#include "onoma/base/strings.h"

namespace onoma {
namespace {

/// Any of the spaced choices `from` may become any of `to`. The tables are model-compiled, and the first row that
/// applies counts.
struct Swap {
  std::string_view from;
  std::string_view to;
  double cost;
};

constexpr auto kVowelRespellings = std::to_array<Swap>({
    {"i", "y", 0.3},
    {"y", "i", 1.4},
    {"ie", "ee", 1.0},
    {"ai ay ae ei ey", "ai ay ae ei ey", 1.8},
    {"ee ea ie", "ee ea ie", 2.4},
    {"ia", "ya", 0.8},
    {"ie", "ye", 1.2},
    {"io", "yo", 1.4},
    {"au", "o", 2.6},
    {"ou oo", "u", 2.2},
});
constexpr Swap kFinalRespelling{"y i ie ey ee", "y i ie ey ee", 1.8};
constexpr auto kVowelShifts = std::to_array<Swap>({
    {"a", "e", 1.8},        {"e", "y", 1.3},     {"e", "a", 1.8},           {"i", "e", 1.9},
    {"o", "a e", 2.0},      {"u", "o", 2.0},     {"a", "y ae", 1.8},        {"a", "o", 2.2},
    {"e", "i o", 2.2},      {"o", "y", 2.0},     {"o", "u i", 2.6},         {"u", "a e y i", 2.7},
    {"i y", "a e", 2.5},    {"a", "i", 2.6},     {"a e i y", "o u", 3.2},   {"a", "ai ay", 3.4},
    {"a", "ia ea", 4.4},    {"e", "ae", 3.0},    {"e", "ei ie ea ai", 4.0}, {"i", "ee ie ei ia", 3.6},
    {"o", "io oa ou", 4.0}, {"u", "ou oo", 3.8},
});
constexpr std::string_view kVowelGroups = "a e i o u y ae ai ay au ea ee ei eo ey ia ie io oa oo ou ua ue ya ye yo";

constexpr auto kConsonantRespellings = std::to_array<Swap>({
    {"c ck ch q", "k", 1.0},
    {"c", "s", 1.2},
    {"ph", "f", 1.8},
    {"k ck ch", "c", 2.4},
    {"c k ch", "ck", 2.8},
    {"c", "ss", 2.8},
    {"g", "j", 2.6},
    {"s", "z", 3.0},
    {"f", "ph", 3.2},
    {"s ss", "c", 3.6},
    {"j", "g", 3.6},
    {"z", "s", 2.6},
});
constexpr auto kConsonantShifts = std::to_array<Swap>({
    {"th", "t", 2.4},
    {"j", "y", 2.2},
    {"d", "t", 2.9},
    {"t", "d th", 2.9},
    {"ch", "ck k sh", 3.0},
    {"m", "n", 3.2},
    {"ph f s d", "th", 3.4},
    {"n", "m r l", 3.6},
    {"l r", "l r n", 3.7},
    {"s sh z", "s sh z", 3.7},
    {"f ph w b", "v", 3.7},
    {"v", "f w b", 4.0},
    {"y", "j", 3.8},
    {"th", "d s", 3.8},
    {"c k g", "k g", 4.2},
    {"d", "n", 4.2},
    {"x", "s", 4.0},
    {"b p", "b p", 4.8},
    {"nn ll rr", "nn ll rr", 4.2},
    {"tt dd ss", "tt dd ss th", 4.2},
    {"nn mm", "nn mm", 4.0},
});
constexpr std::string_view kConsonants = "b c d f g h j k l m n p r s t v w y z ch ck ph sh th ss ll nn rr tt dd mm";

// What is added at a word's end, by the kind of letter that it follows.
constexpr auto kEndings = std::to_array<Swap>({
    {"C", "a", 3.4},
    {"C", "e", 4.0},
    {"C", "o i is us on an en ia", 4.8},
    {"C", "ar or el as os in yn ys ic", 5.4},
    {"V", "n s", 3.8},
    {"V", "l r th", 4.6},
    {"V", "na ra la ne", 5.0},
});

constexpr double kImpossible = 2 * kFarChange;

bool is_among(std::string_view choices, std::string_view letters) {
  for (size_t at = choices.find(letters); !letters.empty() && at != std::string_view::npos;
       at = choices.find(letters, at + 1)) {
    const size_t end = at + letters.size();
    if ((at == 0 || choices[at - 1] == ' ') && (end == choices.size() || choices[end] == ' ')) return true;
  }
  return false;
}

double look_up(std::span<const Swap> table, std::string_view from, std::string_view to) {
  const auto row =
      std::ranges::find_if(table, [&](const Swap& swap) { return is_among(swap.from, from) && is_among(swap.to, to); });
  return row != table.end() ? row->cost : kFarChange;
}

bool has(std::string_view letters, char letter) { return letters.find(letter) != std::string_view::npos; }
bool has_vowel(std::string_view letters) { return letters.find_first_of("aeiouy") != std::string_view::npos; }
bool follows_vowel(const Site& site) { return !site.before.empty() && has("aeiouy", site.before.back()); }
bool precedes_vowel(const Site& site) { return !site.after.empty() && has("aeiouy", site.after.front()); }

bool is_vowel_site(const Site& site) {
  return site.own == "y" ? !precedes_vowel(site) : has("aeiouy", site.own.front());
}

bool is_silent_e(const Site& site) {
  return site.english && site.own == "e" && site.after.empty() && has_vowel(site.before);
}

/// What it costs besides to bring in a habit that the word's language may not have.
double foreignness(const Site& site, std::string_view letters) {
  constexpr double kForeign = 3;
  if (site.english) return 0;
  const auto is_foreign = [&](char letter) {
    return (has("hjqwxy", letter) || (letter == 'k' && has(site.own, 'c'))) && !has(site.own, letter);
  };
  const bool closes_open_end = site.after.empty() && (site.own.empty() ? follows_vowel(site) : is_vowel_site(site)) &&
                               (letters.empty() || !has("aeiouy", letters.back()));
  const bool is_english_group = is_among("ee oo ea oa ae ou ck ai ei ie", letters);
  return (std::ranges::any_of(letters, is_foreign) || is_english_group ? kForeign : 0) +
         (closes_open_end ? kForeign / 2 : 0);
}

double vowel_cost(const Site& site, std::string_view to) {
  constexpr double kFirstVowel = 0.7;  // which mostly has the stress
  constexpr double kShortened = 2;
  constexpr double kWithinGroup = 0.7;
  constexpr double kOtherVowel = 3.6;
  constexpr double kOtherGroup = 5.2;
  const std::string_view from = site.own;
  double respelled = look_up(kVowelRespellings, from, to);
  if (site.after.empty() && site.english) respelled = std::min(respelled, look_up({&kFinalRespelling, 1}, from, to));
  if (respelled < kFarChange) return respelled;

  double cost = std::min(look_up(kVowelShifts, from, to), to.size() == 1 ? kOtherVowel : kOtherGroup);
  if (from.size() > to.size() && (from.starts_with(to) || from.ends_with(to))) cost = kShortened;
  if (from.size() > 1 && to == "y") cost = std::min(cost, kShortened + kWithinGroup);
  if (from.size() == 2 && to.size() == 2 && (from[0] == to[0] || from[1] == to[1])) {
    const size_t at = from[0] == to[0] ? 1 : 0;
    cost = std::min(cost, kWithinGroup + look_up(kVowelShifts, from.substr(at, 1), to.substr(at, 1)));
  }
  // Any other vowel in place of a silent e makes a new syllable.
  if (is_silent_e(site) && to != "a") cost += kFirstVowel;
  return cost + (has_vowel(site.before) ? 0 : kFirstVowel);
}

Rewrite consonant_rewrite(const Site& site, std::string_view to) {
  constexpr double kUndoubled = 1.5;
  constexpr double kDoubled = 2.1;
  constexpr double kSeldomDoubled = 3.8;
  constexpr double kInitial = 2.4;
  constexpr double kCluster = 0.6;
  const std::string_view from = site.own;
  Rewrite rewrite{std::string(to), look_up(kConsonantRespellings, from, to)};
  const bool is_double = to.size() == 2 && (to[0] == to[1] || to == "ck");
  if (is_double && (!follows_vowel(site) || (!site.after.empty() && !precedes_vowel(site)))) {
    rewrite.cost = kImpossible;
  } else if (from.size() == 2 && from[0] == from[1] && to == from.substr(1)) {
    rewrite.cost = kUndoubled;
  } else if (is_double && from == to.substr(1) && from != "k") {
    const bool is_usual = has(site.after.empty() ? (site.english ? "lsnt" : "") : "lnrsdtm", to[0]);
    const bool may_double = site.after.empty() ? site.english && has("dfmrz", to[0]) : has("bfgpz", to[0]);
    rewrite.cost = is_usual ? kDoubled : may_double ? kSeldomDoubled : kFarChange;
  } else if (rewrite.cost < kFarChange) {
    rewrite.keeps_sound = true;
  } else {
    // A name is known by its first sound, and a cluster seldom bears a change.
    const bool is_in_cluster = !follows_vowel(site) || (!site.after.empty() && !precedes_vowel(site));
    rewrite.cost = look_up(kConsonantShifts, from, to) + (site.before.empty() ? kInitial
                                                          : is_in_cluster     ? kCluster
                                                                              : 0);
  }
  return rewrite;
}

double drop_cost(const Site& site) {
  if (is_silent_e(site)) return 1.2;
  if (is_vowel_site(site)) {
    if (!has_vowel(site.before)) return kImpossible;
    return site.after.empty() ? 3.2 : has_vowel(site.after) ? 3.2 : kImpossible;
  }
  const bool is_faint = site.own == "h" || site.own == "w";
  if (site.before.empty()) return is_faint ? 5.5 : kImpossible;
  if (site.after.empty()) return is_faint ? 1.5 : follows_vowel(site) ? 5.4 : 4.2;
  if (follows_vowel(site) && precedes_vowel(site)) return kImpossible;
  return is_faint ? 2.2 : has_vowel(site.before) ? 5.6 : kFarChange;
}

std::vector<Rewrite> additions(const Site& site) {
  std::vector<Rewrite> rewrites;
  const auto add = [&](std::string_view choices, double cost) {
    for (const std::string_view letters : split(choices, " ")) rewrites.push_back({std::string(letters), cost});
  };
  if (site.after.empty()) {
    if (site.before.ends_with("ah")) return rewrites;
    // A long name has no room for an ending.
    const double length_cost = 0.5 * std::max(static_cast<double>(site.before.size()) - 4, -1.0);
    if (site.before.ends_with('a')) add("h", 2.2);
    if (site.english && has("lns", site.before.back())) add("e", 2.8);
    for (const Swap& ending : kEndings) {
      if ((ending.from == "V") == follows_vowel(site)) add(ending.to, ending.cost + length_cost);
    }
  } else if (site.before.empty()) {
    add(precedes_vowel(site) ? "h" : "a e i", kFarChange);
  } else if (follows_vowel(site)) {
    add("r l n", 5.6);
  } else if (precedes_vowel(site)) {
    add("r", has_vowel(site.before) ? 4.6 : 5.8);
    add("l d", has_vowel(site.before) ? 5.2 : kFarChange);
    if (has("dgjkrt", site.before.back())) add("h", 4.0);
  } else {
    add("a e i", has_vowel(site.before) ? 5.0 : 6.0);
  }
  return rewrites;
}

}  // namespace

bool is_plain_vowel(std::string_view word, size_t at) {
  if (word[at] != 'y') return has("aeiou", word[at]);
  const bool precedes = at + 1 < word.size() && has("aeiou", word[at + 1]);
  return !precedes || (at > 0 && !has("aeiou", word[at - 1]));
}

std::vector<std::string_view> segments_of(std::string_view word) {
  std::vector<std::string_view> segments;
  for (size_t at = 0; at < word.size(); at += segments.back().size()) {
    size_t end = at + 1;
    if (is_plain_vowel(word, at)) {
      while (end < word.size() && is_plain_vowel(word, end)) ++end;
    } else if (end < word.size() &&
               (word[end] == word[at] || is_among("ch ck dh gh kh ph qu sh th zh", word.substr(at, 2)))) {
      ++end;
    }
    segments.push_back(word.substr(at, end - at));
  }
  return segments;
}

std::vector<Rewrite> usual_rewrites(const Site& site) {
  std::vector<Rewrite> rewrites;
  if (site.own.empty()) {
    rewrites = additions(site);
  } else if (is_vowel_site(site)) {
    for (const std::string_view to : split(kVowelGroups, " "))
      rewrites.push_back({std::string(to), vowel_cost(site, to)});
  } else {
    for (const std::string_view to : split(kConsonants, " ")) rewrites.push_back(consonant_rewrite(site, to));
    const std::string own(site.own);
    const std::string other = own.size() == 1 ? own + own : own.substr(0, 1);
    if (!is_among(kConsonants, other)) rewrites.push_back(consonant_rewrite(site, other));
  }
  if (!site.own.empty()) rewrites.push_back({"", drop_cost(site)});
  std::erase_if(rewrites, [&](const Rewrite& rewrite) { return rewrite.letters == site.own; });
  for (Rewrite& rewrite : rewrites) rewrite.cost += foreignness(site, rewrite.letters);
  return rewrites;
}

double rewrite_cost(const Site& site, std::string_view letters) {
  constexpr double kSameSound = 2;
  constexpr double kSegmentMoreOrLess = 4.5;
  if (letters == site.own) return kSameSound;
  const std::vector<std::string_view> from = segments_of(site.own);
  const std::vector<std::string_view> to = segments_of(letters);
  // Segments are paired from the end, where a syllable has its vowel.
  const size_t pairs = std::min(from.size(), to.size());
  double cost = kSegmentMoreOrLess * static_cast<double>(std::max(from.size(), to.size()) - pairs);
  if (from.size() != to.size() && site.before.empty()) cost += kSegmentMoreOrLess / 2;
  for (size_t back = 1; back <= pairs; ++back) {
    const std::string_view own = from[from.size() - back];
    const std::string_view other = to[to.size() - back];
    if (own == other) continue;
    const auto offset = static_cast<size_t>(own.data() - site.own.data());
    const std::string before = std::string(site.before).append(site.own.substr(0, offset));
    const std::string after = std::string(site.own.substr(offset + own.size())).append(site.after);
    const Site inner{before, own, after, site.english};
    if (is_vowel_site(inner) != is_plain_vowel(letters, static_cast<size_t>(other.data() - letters.data()))) {
      cost += kImpossible;
    } else {
      cost += is_vowel_site(inner) ? vowel_cost(inner, other) : consonant_rewrite(inner, other).cost;
    }
  }
  return cost;
}

}  // namespace onoma
