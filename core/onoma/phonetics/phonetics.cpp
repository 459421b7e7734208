#include "onoma/phonetics/phonetics.h"

#include <algorithm>

#include "onoma/phonetics/espeak.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

bool is_english_voice(const std::string& voice) {
  return caseless(voice) == "en" || caseless(voice).starts_with("en-");
}

const Spelling* find_table(const std::vector<Spelling>& tables, std::string_view name) {
  const auto found =
      std::ranges::find_if(tables, [&](const Spelling& table) { return caseless(table.name) == caseless(name); });
  return found != tables.end() ? &*found : nullptr;
}

std::vector<Sounds> read_all(const Phonetics& phonetics, std::span<const std::string> names,
                             const std::string& language) {
  if (names.empty()) return {};
  try {
    if (find_table(phonetics.all_spellings(), language) == nullptr) return espeak_read(names, language);
  } catch (const EspeakMissing&) {
    if (!is_english_voice(language)) throw;
  }
  const Speller speller(phonetics.spelling_for(language));
  std::vector<Sounds> read;
  for (const std::string& name : names) read.push_back(sounds_of(speller.read(name)));
  return read;
}

}  // namespace

std::optional<Sounds> Phonetics::stored_sounds(const std::string& name) const {
  const auto stored = pronunciations->find(name);
  return stored != pronunciations->end() ? std::optional(read_ipa(stored->second)) : std::nullopt;
}

std::vector<Spelling> Phonetics::all_spellings() const {
  std::vector<Spelling> all = built_in_spellings();
  for (const Spelling& own : spellings) {
    const Spelling* replaced = find_table(all, own.name);
    replaced != nullptr ? static_cast<void>(all[replaced - all.data()] = own) : all.push_back(own);
  }
  return all;
}

Spelling Phonetics::spelling_for(const std::string& table_or_voice) const {
  const std::vector<Spelling> all = all_spellings();
  const Spelling* table = find_table(all, table_or_voice);
  return *(table != nullptr ? table
                            : find_table(all, is_english_voice(table_or_voice) ? kEnglishSpelling : kPlainSpelling));
}

std::vector<Sounds> transcribe(const Phonetics& phonetics, std::span<const std::string> names,
                               const std::string& language) {
  std::vector<Sounds> sounds(names.size());
  std::vector<size_t> unknown;
  std::vector<std::string> spelled;
  for (size_t index = 0; index < names.size(); ++index) {
    if (is_transcription(names[index])) {
      sounds[index] = read_ipa(names[index]);
    } else if (auto stored = phonetics.stored_sounds(tidy(names[index]))) {
      sounds[index] = *std::move(stored);
    } else {
      unknown.push_back(index);
      spelled.push_back(names[index]);
    }
  }
  std::vector<Sounds> read = read_all(phonetics, spelled, language);
  for (size_t index = 0; index < unknown.size(); ++index) sounds[unknown[index]] = std::move(read[index]);
  return sounds;
}

Sounds transcribe(const Phonetics& phonetics, const std::string& name) {
  return transcribe(phonetics, {&name, 1}, phonetics.language).front();
}

}  // namespace onoma
