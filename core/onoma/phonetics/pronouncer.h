#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/phonetics/phonetics.h"
#include "onoma/phonetics/pronunciation.h"

// The one answer to how a name is said. A reader is the name of a spelling table, or else an espeak-ng voice.
namespace onoma {

/// `name` must be that of a built-in table.
const Speller& built_in_speller(std::string_view name);

/// Whether espeak-ng is asked. Without it the nearest table stands in for a voice, so that a reading is quick, and the
/// same on every machine.
enum class Voices : uint8_t { Used, Unused };

/// The reader for one word of the name with that index.
using ReaderOf = std::function<const std::string&(size_t name, std::string_view word)>;

/// IPA between slashes is taken as it is, and a stored pronunciation, of a name or of a word, outranks any reading.
/// A word that its reader cannot say goes to one that suits its script: it is never spelled out. A name that nothing
/// can read has a problem, and no words. Throws Error only for a faulty reader, or faulty IPA between slashes.
std::vector<Pronunciation> pronounce(const Phonetics& phonetics, std::span<const std::string> names,
                                     const ReaderOf& reader_of, Voices voices = Voices::Used, const Task& task = {});

/// With one reader for all.
std::vector<Pronunciation> pronounce(const Phonetics& phonetics, std::span<const std::string> names,
                                     const std::string& reader, Voices voices = Voices::Used, const Task& task = {});

/// Throws Error if the name cannot be read.
Pronunciation pronounce(const Phonetics& phonetics, const std::string& name, const std::string& reader,
                        Voices voices = Voices::Used);

/// One word as Voices::Unused reads it, for a caller that has its table ready. No sounds if nothing can read it.
struct TableReading {
  SpokenWord word;
  std::string table;
};
TableReading read_by_table(std::string_view word, const Speller& speller);

/// The runs of a name between its spaces, hyphens and commas.
std::vector<std::string_view> words_of(std::string_view name);

}  // namespace onoma
