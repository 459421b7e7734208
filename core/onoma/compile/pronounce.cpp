#include "onoma/compile/pronounce.h"

#include <map>

#include "onoma/base/strings.h"
#include "onoma/phonetics/espeak.h"

namespace onoma {
namespace {

/// Unspaced IPA by word.
using Lexicon = std::map<std::string_view, std::string>;

std::string language_of(const Project& project, const std::string& style_name) {
  const Style* found = find_named(project.styles, style_name);
  if (found == nullptr) return project.phonetics.language;
  // The table that the style is said by comes before any that its method spells with.
  std::string table;
  Style(*found).visit_references([&](Refers kind, const std::string& name) {
    if (kind == Refers::Spelling && table.empty()) table = name;
  });
  return table.empty() ? project.phonetics.language : table;
}

std::vector<std::string_view> words_of(const std::string& name) { return split(name, " -,"); }

/// Where espeak-ng is absent, the built-in table stands in for an English voice.
void read_words(const Phonetics& phonetics, const std::string& language, Lexicon& lexicon, const Task& task) {
  constexpr size_t kWordsBetweenChecks = 1000;
  const Spelling table = phonetics.spelling_for(language);
  const Speller speller(table);
  bool by_table = same_name(table.name, language);
  size_t done = 0;
  for (auto next = lexicon.begin(); next != lexicon.end();) {
    task.report(done, lexicon.size());
    std::vector<std::string> words;
    for (auto word = next; word != lexicon.end() && words.size() < kWordsBetweenChecks; ++word)
      words.emplace_back(word->first);
    std::vector<Sounds> spoken;
    try {
      if (!by_table) spoken = espeak_read(words, language);
    } catch (const EspeakMissing&) {
      if (!same_name(table.name, kEnglishSpelling)) throw;
      by_table = true;
    }
    for (size_t index = 0; index < words.size(); ++index, ++next, ++done) {
      const bool heard = by_table || phonetics.pronunciations->contains(words[index]);
      for (const Sound& sound : heard ? phonetics.hear(words[index], speller) : spoken[index])
        next->second += sound.symbol;
    }
  }
}

}  // namespace

std::vector<std::string> pronounce(const Project& project, std::span<const KeptName> names, const Task& task) {
  const auto& stored = *project.phonetics.pronunciations;
  std::map<std::string, Lexicon> by_language;
  std::map<std::string_view, Lexicon*> by_style;
  for (const KeptName& kept : names) {
    Lexicon*& lexicon = by_style[kept.style];
    if (lexicon == nullptr) lexicon = &by_language[language_of(project, kept.style)];
    if (stored.contains(kept.name) || count_letters(kept.name) > kLongestName) continue;
    for (const auto word : words_of(kept.name)) lexicon->try_emplace(word);
  }
  for (auto& [language, lexicon] : by_language) read_words(project.phonetics, language, lexicon, task);

  std::vector<std::string> said;
  said.reserve(names.size());
  for (const KeptName& kept : names) {
    std::vector<std::string> words;
    for (const auto word : words_of(kept.name)) words.push_back((*by_style[kept.style])[word]);
    const auto own = stored.find(kept.name);
    said.push_back(own != stored.end() ? own->second : std::ranges::count(words, "") > 0 ? "" : join(words, " "));
  }
  return said;
}

}  // namespace onoma
