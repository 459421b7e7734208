#include "onoma/phonetics/phonetics.h"

#include <algorithm>

#include "onoma/phonetics/espeak.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/text/named.h"

namespace onoma {
namespace {

bool is_english_voice(const std::string& voice) {
  return caseless(voice) == "en" || caseless(voice).starts_with("en-");
}

std::vector<Sounds> read_all(const Phonetics& phonetics, std::span<const std::string> names,
                             const std::string& language) {
  if (names.empty()) return {};
  const std::vector<Spelling> tables = phonetics.all_spellings();
  try {
    if (find_named(tables, language) == nullptr) return espeak_read(names, language);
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

Sounds Phonetics::hear(const std::string& name, const Speller& speller) const {
  try {
    if (auto stored = stored_sounds(name)) return *std::move(stored);
    // A table skips digits, so names that differ only in a number would sound the same.
    return name.find_first_of("0123456789") == std::string::npos ? sounds_of(speller.read(name)) : Sounds();
  } catch (const Error&) {
    return {};
  }
}

std::vector<Spelling> Phonetics::all_spellings() const {
  std::vector<Spelling> all = built_in_spellings();
  for (const Spelling& own : spellings) {
    Spelling* replaced = find_named(all, own.name);
    (replaced != nullptr ? *replaced : all.emplace_back()) = own;
  }
  return all;
}

Spelling Phonetics::spelling_for(const std::string& table_or_voice) const {
  const std::vector<Spelling> all = all_spellings();
  const Spelling* table = find_named(all, table_or_voice);
  return *(table != nullptr ? table
                            : find_named(all, is_english_voice(table_or_voice) ? kEnglishSpelling : kPlainSpelling));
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
