#include "onoma/project/readers.h"

#include <algorithm>
#include <array>
#include <set>
#include <string_view>
#include <variant>
#include <vector>

#include "onoma/base/assets.h"
#include "onoma/base/strings.h"
#include "onoma/grammar/syntax.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// Runs of letters that tell for and against a language, with _ for a word's edge. Model-compiled.
struct Signs {
  std::string_view table;
  double enough;  ///< the share of names with a sign for it, less the share with one against
  std::string_view in_favour;
  std::string_view against;
};

constexpr auto kSigns = std::to_array<Signs>({
    {"", 0.22,
     "ton_ ley_ ford_ ham_ bury_ field_ wood worth_ bridge_ ck ee oo ey_ ly_ ry_ ny_ ie_ lyn son_ wh ght _the_ _of_",
     "sch aa uu zh q' x' 's_a ä ö ü ø å á í ó ú ð"},
    {"German", 0.2, "sch berg_ burg_ heim_ bach_ dorf_ ingen_ hausen_ stein tz ß wald ich_ hard_ bert_ hild",
     "á é í ó ú y_ sh"},
    {"Italian", 0.3, "cc zz gli ell ett ino_ ano_ one_ gia gio cia esc", "k w x y j sh th um_ us_ ñ á í ó s_ n_"},
    {"Spanish", 0.25, "ñ ez_ ón_ án_ ín_ ía ío és_ que ill io_ do_ ada_ era_ os_ ero_ ejo",
     "k w th sh ss tt dh bh ão ç ð"},
    {"Welsh", 0.35, "_ll dd wy _aber ff yn_ _gw wn rh cw", "k v z x q sh"},
    {kJapaneseSpelling, 0.35, "shi tsu ko_ ki kawa yama ō ū zu chi suke ro_ mi_ ka_",
     "l v q x th kh gh nd rr r_ k_ t_ s_ m_ d_ h_"},
    {kChineseSpelling, 0.55, "zh _x _q ang eng ong ing uan iao ian", "v r_ s_ t_ k_ m_ l_ d_ th tr"},
});

double share_with(std::span<const std::string> names, std::string_view signs) {
  const auto runs = split(signs, " ");
  const auto has_one = [&](const std::string& name) {
    return std::ranges::any_of(runs, [&](std::string_view run) { return name.find(run) != std::string::npos; });
  };
  return static_cast<double>(std::ranges::count_if(names, has_one)) / static_cast<double>(names.size());
}

bool are_english_given_names(std::span<const std::string> edged) {
  constexpr size_t kOneKnownIn = 3;
  static const std::set<std::string> known = [] {
    std::set<std::string> names;
    for (const auto& row : data_rows(assets::given_names())) {
      for (const auto name : row) names.insert("_" + lower_case(name) + "_");
    }
    return names;
  }();
  const auto count = std::ranges::count_if(edged, [](const std::string& name) { return known.contains(name); });
  return static_cast<size_t>(count) * kOneKnownIn >= edged.size();
}

/// Of at most so many, evenly spread.
template <class Rows, class NameOf>
std::vector<std::string> sample_of(const Rows& rows, NameOf name_of) {
  constexpr size_t kMost = 500;
  std::vector<std::string> names;
  for (size_t row = 0; row < rows.size(); row += 1 + rows.size() / kMost) names.push_back(name_of(rows[row]));
  return names;
}

/// A grammar of single sounds makes an invented language, and one of whole words or pieces shows its own.
std::string suggest_for_grammar(const GrammarSettings& settings) {
  constexpr size_t kLettersInAWord = 3;
  std::vector<std::string> pieces;
  size_t letters = 0;
  for (const Grammar grammar = parse_grammar(*settings.text); const Rule& rule : grammar.rules) {
    for_each_part(rule.options, [&](const Part& part) {
      if (part.kind != Part::Kind::Text) return;
      pieces.push_back(part.text);
      letters += count_letters(part.text);
    });
  }
  if (letters < kLettersInAWord * pieces.size()) return std::string(kPlainSpelling);
  const std::string suggested = suggest_reader(pieces);
  const bool has_phrases =
      std::ranges::any_of(pieces, [](const std::string& piece) { return piece.find(' ') != std::string::npos; });
  return has_phrases && suggested == kPlainSpelling ? "" : suggested;
}

}  // namespace

std::string reader_of(const Project& project, const Style& style) {
  if (!style.said_as.empty()) return style.said_as;
  const auto* evolved = std::get_if<EvolveSettings>(&style.method);
  return evolved != nullptr && !evolved->spelling.empty() ? evolved->spelling : project.phonetics.language;
}

std::string suggest_reader(std::span<const std::string> names) {
  constexpr size_t kOneAccentedIn = 20;
  if (names.empty()) return {};
  const std::vector<std::string> sample = sample_of(names, [](const std::string& name) {
    std::string edged = "_" + lower_case(name) + "_";
    std::ranges::replace(edged, ' ', '_');
    return edged;
  });
  const bool has_accents =
      std::ranges::count_if(sample, is_ascii) * kOneAccentedIn < sample.size() * (kOneAccentedIn - 1);
  std::string_view best = has_accents ? kInternationalSpelling : kPlainSpelling;
  if (are_english_given_names(sample)) best = "";
  double strongest = 1;
  for (const Signs& signs : kSigns) {
    const double strength = (share_with(sample, signs.in_favour) - share_with(sample, signs.against)) / signs.enough;
    if (strength <= strongest) continue;
    strongest = strength;
    best = signs.table;
  }
  return std::string(best);
}

void choose_reader(const Project& project, Style& style) {
  if (!style.said_as.empty() || std::holds_alternative<EvolveSettings>(style.method)) return;
  if (const auto* grammar = std::get_if<GrammarSettings>(&style.method)) {
    if (!grammar->may_refer()) style.said_as = suggest_for_grammar(*grammar);
    return;
  }
  const WordList* list = style.source.empty() ? nullptr : find_named(project.lists, style.source.front().list);
  if (list == nullptr) return;
  const auto sibling = std::ranges::find_if(project.styles, [&](const Style& other) {
    return other.source.size() == 1 && same_name(other.source[0].list, list->name) && !other.said_as.empty();
  });
  style.said_as = sibling != project.styles.end()
                      ? sibling->said_as
                      : suggest_reader(sample_of(list->entries, [](const Entry& entry) { return entry.name; }));
}

}  // namespace onoma
