#include "onoma/rules/screen.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "onoma/base/assets.h"
#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/rules/patterns.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// The key of everything between words, and of a name's two ends.
constexpr std::string_view kBreak = " ";

/// Most letters have one key, and ß has two.
void append_keys(std::string_view letter, Pattern& keys) {
  std::string plain = is_alphabetic(letter) ? unaccented(letter) : std::string(kBreak);
  if (plain.size() == 1) return keys.push_back(std::move(plain));
  for (const auto key : split_letters(plain)) keys.emplace_back(key);
}

/// From an acceptor whose letters are the keys of each of `letters` in turn, makes one that takes a letter in one move.
Acceptor by_letter(const Acceptor& by_key, std::span<const Pattern> letters) {
  WordSet runs;  // of classes
  Acceptor acceptor{.accepting = by_key.accepting, .start = by_key.start};
  auto key = by_key.class_of.begin();
  for (const Pattern& keys : letters) {
    acceptor.class_of.push_back(runs.insert(std::u32string(key, key + std::ssize(keys))).first);
    key += std::ssize(keys);
  }
  acceptor.classes = runs.size();
  for (State from = 0; from < by_key.accepting.size(); ++from) {
    for (size_t run = 0; run < runs.size(); ++run) {
      State state = from;
      for (const uint32_t own : runs[run])
        state = state != Acceptor::kDead ? by_key.table[state * by_key.classes + own] : state;
      acceptor.table.push_back(state);
    }
  }
  return acceptor;
}

Pattern pattern_of(std::string_view letters, bool starts_word = false, bool ends_word = false) {
  Pattern pattern;
  pattern.reserve(letters.size() + 2);
  if (starts_word) pattern.emplace_back(kBreak);
  for (const auto letter : split_letters(letters)) append_keys(letter, pattern);
  if (ends_word) pattern.emplace_back(kBreak);
  return pattern;
}

/// A word does not count where it lies wholly inside an excuse.
struct Lists {
  std::vector<Pattern> stopped;
  std::vector<Pattern> excuses;
};

const Lists& built_in_lists() {
  static const Lists lists = [] {
    Lists read;
    for (const auto& row : data_rows(assets::screen_words())) {
      const bool spares = row.front() == "+";
      for (const auto word : std::span(row).subspan(spares ? 1 : 0)) {
        (spares ? read.excuses : read.stopped)
            .push_back(pattern_of(split(word, "*").front(), !word.starts_with('*'), !word.ends_with('*')));
      }
    }
    return read;
  }();
  return lists;
}

std::vector<std::string> typed_words(std::string_view text) {
  constexpr size_t kLongestList = 100'000;
  if (text.size() > kLongestList)
    throw Error(
        fmt::format("The screen's added or allowed words are over the limit of {} bytes.", grouped(kLongestList)));
  return screen_words_in(text);
}

Lists lists_with(const ScreenWords& words) {
  Lists lists = built_in_lists();
  for (const std::string& word : typed_words(words.added)) {
    const Pattern& added = lists.stopped.emplace_back(pattern_of(word));
    // Only the project may excuse its own words.
    std::erase_if(lists.excuses, [&](const Pattern& excuse) { return !std::ranges::search(excuse, added).empty(); });
  }
  // A stopped word may reach to the break on either side, so each allowed word comes with and without them.
  for (const std::string& word : typed_words(words.allowed)) {
    for (const bool starts_word : {false, true}) {
      for (const bool ends_word : {false, true}) lists.excuses.push_back(pattern_of(word, starts_word, ends_word));
    }
  }
  return lists;
}

/// An edit seldom changes which letters a style has, and building the screen again would be a good part of its preview.
Acceptor screen_for(const std::vector<Pattern>& letters, const ScreenWords& words) {
  struct Built {
    std::vector<Pattern> letters;
    ScreenWords words;
    Acceptor acceptor;
  };
  static std::mutex mutex;
  static std::optional<Built> latest;
  if (const std::scoped_lock lock(mutex); latest && latest->letters == letters && latest->words == words)
    return latest->acceptor;
  std::vector<std::string> keys;
  for (const Pattern& letter : letters) keys.insert(keys.end(), letter.begin(), letter.end());
  const auto build = [&](const Lists& lists) {
    return by_letter(find_patterns(lists.stopped, keys, kBreak, Wanted::None, lists.excuses), letters);
  };
  Acceptor acceptor = words == ScreenWords() ? build(built_in_lists()) : build(lists_with(words));
  const std::scoped_lock lock(mutex);
  latest = {letters, words, acceptor};
  return acceptor;
}

}  // namespace

std::vector<std::string> screen_words_in(std::string_view text) {
  std::vector<std::string> words;
  for (const auto piece : split(text, ",;\t\r\n")) {
    std::string word = tidy(piece);
    std::erase(word, '*');
    if (std::ranges::any_of(split_letters(word), is_alphabetic)) words.push_back(std::move(word));
  }
  return words;
}

Acceptor make_screen(const Alphabet& alphabet, const ScreenWords& words) {
  std::vector<Pattern> letters(alphabet.size());
  for (Letter letter = 0; letter < alphabet.size(); ++letter) append_keys(alphabet[letter], letters[letter]);
  // Neither the letters' order nor their case and accents call for another screen.
  const std::set<Pattern> unique(letters.begin(), letters.end());
  const std::vector<Pattern> distinct(unique.begin(), unique.end());
  Acceptor acceptor = screen_for(distinct, words);
  const std::vector<uint32_t> class_of_distinct = std::exchange(acceptor.class_of, {});
  for (const Pattern& letter : letters)
    acceptor.class_of.push_back(class_of_distinct[std::ranges::lower_bound(distinct, letter) - distinct.begin()]);
  return acceptor;
}

Screen::Screen(const ScreenWords& words) {
  const auto add = [&](const Pattern& pattern) -> Run& {
    const std::string text = join(pattern, "");
    for (size_t size = 1; size < text.size(); ++size) runs_.try_emplace(text.substr(0, size));
    return runs_[text];
  };
  const Lists lists = lists_with(words);
  for (const Pattern& pattern : lists.stopped) add(pattern).is_stopped = true;
  for (const Pattern& pattern : lists.excuses) add(pattern).is_allowed = true;
}

std::optional<std::string> Screen::word_in(std::string_view name) const {
  const std::string joined = join(pattern_of(name, true, true), "");
  const std::string_view keys = joined;
  size_t allowed_to = 0;
  for (size_t start = 0; start < keys.size(); ++start) {
    size_t stopped_to = 0;
    for (size_t end = start + 1; end <= keys.size(); ++end) {
      const auto run = runs_.find(keys.substr(start, end - start));
      if (run == runs_.end()) break;
      if (run->second.is_stopped) stopped_to = end;
      if (run->second.is_allowed) allowed_to = std::max(allowed_to, end);
    }
    if (stopped_to > allowed_to) return std::string(trim(keys.substr(start, stopped_to - start)));
  }
  return std::nullopt;
}

}  // namespace onoma
