#include "onoma/compile/pronounce.h"

#include <map>
#include <string_view>

#include "onoma/compile/word_origins.h"
#include "onoma/phonetics/ipa.h"

namespace onoma {

std::vector<Pronunciation> pronounce(const Project& project, const Style& style, std::span<const std::string> names,
                                     const Task& task) {
  const WordOrigins origins(project, &style, task);
  const ReaderOf reader = [&](size_t, std::string_view word) -> const std::string& { return origins.reader_for(word); };
  return pronounce(project.phonetics, names, reader, Voices::Used, task);
}

std::vector<Pronunciation> pronounce(const Project& project, std::span<const KeptName> names, const Task& task) {
  std::vector<std::string> texts;
  std::map<std::string_view, WordOrigins> by_style;
  for (const KeptName& kept : names) {
    // A kept name is a spelling, even one that starts with a bracket. A comma is not said.
    const bool looks_like_ipa = is_transcription(kept.name) && !project.phonetics.pronunciations->contains(kept.name);
    texts.push_back(looks_like_ipa ? "," + kept.name : kept.name);
    if (!by_style.contains(kept.style))
      by_style.try_emplace(kept.style, project, find_named(project.styles, kept.style), task);
  }
  const ReaderOf reader = [&](size_t name, std::string_view word) -> const std::string& {
    return by_style.at(names[name].style).reader_for(word);
  };
  return pronounce(project.phonetics, texts, reader, Voices::Used, task);
}

}  // namespace onoma
