// onoma-fit FOLDER: fits assets/common-letters.txt and assets/judge-weights.txt to the lists in a folder, and to
// labels.txt. `./dev fit` gathers the lists and runs this.

#include <cmath>
#include <exception>

#include <fmt/format.h>

#include "onoma/base/assets.h"
#include "onoma/base/strings.h"
#include "onoma/compile/built_in_names.h"
#include "onoma/whole_names/candidates.h"
#include "onoma/whole_names/whole_name_model.h"
#include "tests/fit/training.h"
#include "tests/name_lists.h"

namespace onoma::testing {
namespace {

using Lists = std::map<std::string, Names>;

constexpr std::string_view kCredit =
    R"(# Made by ./dev fit; docs/whole-names.md has the method. It holds no names. It is fitted to the name bases of Azgaar's
# Fantasy Map Generator (Max Haniyeu, Dopu and Avengium; MIT) and the locales of Faker (the faker-js contributors; MIT).
)";

/// From the lists whose titles do not start with `left_out`, so that a list is not judged by what was learned from it.
CommonLetters common_letters_of(const Lists& lists, char left_out = '\0') {
  constexpr double kNamesOfAList = 200;
  std::vector<double> counts(CommonLetters::kTriples);
  for (const auto& [title, names] : lists) {
    if (lower_case(title).front() == left_out) continue;
    const double weight = std::min(kNamesOfAList / static_cast<double>(names.size()), 1.0);
    for (const std::string& name : names) {
      std::vector<Plain> letters;
      for (const std::string_view letter : split_letters(name)) letters.push_back(plain_letter(letter));
      if (std::ranges::count(letters, kNotPlain) > 0) continue;
      letters.push_back(0);
      uint64_t plain = 0;
      for (const Plain letter : letters) {
        plain = with_letter(plain, letter);
        counts[plain % CommonLetters::kTriples] += weight;
      }
    }
  }
  return CommonLetters(counts);
}

/// Learns from the first `size` names, and marks the candidates that are among the rest. `kin` are in the source's
/// list under another tag.
Trial real_trial(const Names& names, size_t size, const Names& kin, const CommonLetters& common, Random& random) {
  constexpr size_t kMostHeldOut = 800;
  constexpr uint32_t kMissesForEachKept = 16;
  const Tags tag = Tags::parse("picked");
  std::vector<Entry> entries = first_entries(names, size, tag);
  std::ranges::copy(first_entries(kin, size), std::back_inserter(entries));
  const SourceIndex index(Borrowing({{"list", Entries(entries), tag}}, built_in_lenders), common);
  const std::span rest = std::span(names).subspan(size, std::min(kMostHeldOut, names.size() - size));
  const std::set<std::string> held_out(rest.begin(), rest.end());

  Trial trial{.offset = std::log(static_cast<float>(held_out.size() * kMissesForEachKept) / 200)};
  Examiner examiner(index);
  const Words words = gather_candidates(index, fallback_chain(index, {}), {});
  for (size_t word = 0; word < words.size(); ++word) {
    const bool is_real = held_out.contains(index.corpus().alphabet.spell(words[word]));
    if (is_real || random.below(kMissesForEachKept) == 0)
      trial.cases.push_back({examiner.examine(words[word]), is_real});
  }
  return trial;
}

/// Designers' lists are often of everyday words put together, as few public ones are. These stand in for them: in each,
/// any first word may go with any last, and common words do so more often.
Lists compound_lists() {
  constexpr int kLists = 6;
  constexpr size_t kWordsOfEachKind = 100;
  constexpr double kCommonness = 25;
  Names words;
  for (const auto& row : data_rows(assets::everyday_words())) words.insert(words.end(), row.begin(), row.end());
  Lists lists;
  for (int list = 0; list < kLists; ++list) {
    const std::string title = fmt::format("{} compounds", list);
    words = shuffled(words, Random(title));
    Random random(title);
    for (size_t first = 0; first < kWordsOfEachKind; ++first) {
      for (size_t last = 0; last < kWordsOfEachKind; ++last) {
        const double chance = kCommonness / std::pow(static_cast<double>((first + 2) * (last + 2)), 0.8);
        if (random.fraction() < chance)
          lists[title].push_back(words[first] + (list % 2 == 0 ? " " : "") + words[kWordsOfEachKind + last]);
      }
    }
  }
  return lists;
}

/// The men's list of the same people for a women's list, and the other way round. Empty if there is none.
Names other_sex(const Lists& lists, const std::string& title) {
  const std::string people = title.substr(0, title.rfind('-'));
  const auto other = lists.find(people + (title.ends_with("-male") ? "-female" : "-male"));
  return title.ends_with("male") && other != lists.end() ? other->second : Names();
}

std::vector<Trial> real_trials(const Lists& lists) {
  constexpr size_t kLargestSource = 1500;
  std::vector<Trial> trials;
  for (const auto& [title, names] : lists) {
    const CommonLetters common = common_letters_of(lists, lower_case(title).front());
    Random random("trials", title);
    const auto fresh = [&](const Names& from) { return shuffled(from, Random(std::to_string(random.bits()))); };
    for (const size_t size : {8, 12, 15, 20, 30, 50, 79})
      trials.push_back(real_trial(fresh(names), size, {}, common, random));
    for (const size_t tenths : {3, 4, 5, 5, 5, 6, 7, 7, 8, 8})
      trials.push_back(
          real_trial(fresh(names), std::min(names.size() * tenths / 10, kLargestSource), {}, common, random));
    const Names kin = other_sex(lists, title);
    for (const size_t size : {6, 10, 30}) {
      if (kin.empty()) break;
      const Names source = fresh(names);
      trials.push_back(real_trial(source, size, fresh(kin), common, random));
    }
  }
  const CommonLetters common = common_letters_of(lists);
  for (const auto& [title, names] : compound_lists()) {
    Random random("trials", title);
    for (const size_t size : {10, 15, 20, 40, 150, 400})
      trials.push_back(real_trial(shuffled(names, Random(title, std::to_string(size))), size, {}, common, random));
  }
  return trials;
}

/// labels.txt says how it is laid out.
std::vector<Trial> ship_trials(const Lists& lists, const CommonLetters& common) {
  std::vector<Trial> trials;
  std::optional<SourceIndex> index;
  const std::string text = read_file(ONOMA_SOURCE_DIR "/tests/fit/labels.txt");
  for (const std::string_view line : split(text, "\n")) {
    const std::vector<std::string_view> cells = split(line.substr(1), ",");
    if (line.front() == '@' || line.front() == '=') {
      Names source(cells.begin(), cells.end());
      if (line.front() == '@') {
        source = shuffled(lists.at(source[0]), Random("labels"));
        source.resize(std::min<size_t>(source.size(), std::stoul(std::string(cells[1]))));
      }
      index.emplace(Borrowing({{"list", Entries(first_entries(source, source.size()))}}, built_in_lenders), common);
      trials.emplace_back();
    } else if (line.front() != '#') {
      Examiner examiner(*index);
      Alphabet alphabet = index->corpus().alphabet;
      std::u32string word;
      for (const std::string_view name : cells) {
        alphabet.read(name, word);
        if (std::ranges::max(word) < index->corpus().alphabet.size())
          trials.back().cases.push_back({examiner.examine(word), line.front() == '+'});
      }
    }
  }
  return trials;
}

void fit(const std::filesystem::path& folder) {
  const Lists lists = lists_in(folder);
  const CommonLetters common = common_letters_of(lists);
  const Judge judge = train_judge(real_trials(lists), ship_trials(lists, common));
  write_file(ONOMA_SOURCE_DIR "/assets/common-letters.txt",
             fmt::format("# What each letter costs after each pair of letters, from a (nothing) to z (most).\n{}{}",
                         kCredit, common.write()));
  write_file(ONOMA_SOURCE_DIR "/assets/judge-weights.txt",
             fmt::format("# The judge of whole names. Its second opinion is fitted to model-labelled names.\n{}{}",
                         kCredit, judge.write()));
  fmt::println("Fitted to {}.", counted(lists.size(), "list"));
}

}  // namespace
}  // namespace onoma::testing

int main(int count, char** arguments) {
  try {
    onoma::testing::fit(count > 1 ? arguments[1] : ".");
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
  return 0;
}
