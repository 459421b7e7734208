#include "onoma/compile/drift_plan.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/compile/compiler.h"
#include "onoma/compile/pronounce.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/project/references.h"
#include "onoma/rules/generator.h"

namespace onoma {
namespace {

/// The style of that name, or the first that draws on the list of that name. Null if there is none.
const Style* speaker_of(const Project& project, const std::string& source) {
  const Referent named = resolve(project, source, "");
  if (named.list == nullptr) return named.style;
  const auto found = std::ranges::find_if(project.styles, [&](const Style& style) {
    return !style.source.empty() && same_name(style.source.front().list, named.list->name);
  });
  return found != project.styles.end() ? &*found : nullptr;
}

/// With no sounds yet.
OldName split_into_words(const std::string& name) {
  OldName split;
  size_t done = 0;
  const auto take_up_to = [&](size_t end) {
    if (end > done && split.words.empty()) split.words.emplace_back();
    if (end > done) split.words.back().after = name.substr(done, end - done);
  };
  for (const std::string_view word : words_of(name)) {
    const auto start = static_cast<size_t>(word.data() - name.data());
    take_up_to(start);
    split.words.push_back({std::string(word)});
    done = start + word.size();
  }
  take_up_to(name.size());
  return split;
}

/// Shares out sounds that were stored for a whole name in one run, by the letters that the table finds for them.
void share_among_words(OldName& name, const std::string& written, const Sounds& sounds, const WornSpeller& speller) {
  auto word = std::ranges::find_if(name.words, [](const OldName::Word& each) { return !each.written.empty(); });
  for (const KeptLetters& run : speller.first(written, sounds).runs) {
    if (word == name.words.end()) break;
    std::ranges::copy(std::span(sounds).subspan(run.first, run.sounds), std::back_inserter(word->sounds));
    if (run.letters.find_first_of(" -") != std::string::npos && word + 1 != name.words.end()) ++word;
  }
}

OldName old_name(const std::string& written, const Pronunciation& said, const WornSpeller& speller) {
  OldName name;
  if (is_transcription(written)) {
    for (const SpokenWord& word : said.words) name.words.push_back({"", word.sounds, " "});
    return name;
  }
  name = split_into_words(written);
  if (name.words.size() != said.words.size()) {
    share_among_words(name, written, said.sounds(), speller);
    return name;
  }
  for (size_t at = 0; at < said.words.size(); ++at) name.words[at].sounds = said.words[at].sounds;
  return name;
}

}  // namespace

DriftPlan::DriftPlan(const Project& project, const SoundHistory& history, const std::string& source, Voices voices)
    : phonetics_(project.phonetics),
      reader_(history.spelling),
      medium_(history.letters ? Medium::Letters : Medium::Speech),
      voices_(voices) {
  const Style* style = speaker_of(project, source);
  if (reader_.empty()) reader_ = style != nullptr ? reader_of(project, *style) : phonetics_.language;
}

std::vector<OldName> DriftPlan::read(std::span<const std::string> names, const Task& task) const {
  std::vector<OldName> read;
  if (medium_ == Medium::Letters) {
    for (const std::string& name : names) {
      read.push_back(split_into_words(tidy(name)));
      for (OldName::Word& word : read.back().words) word.sounds = letters_as_sounds(word.written);
    }
    return read;
  }
  const std::vector<Pronunciation> said = pronounce(phonetics_, names, reader_, voices_, task);
  if (!said.empty() && std::ranges::all_of(said, [](const Pronunciation& each) { return each.words.empty(); }))
    throw Error(said.front().problem.empty() ? fmt::format("The name {} has no sounds.", in_quotes(names.front()))
                                             : said.front().problem);
  const WornSpeller speller(phonetics_.spelling_for(reader_));
  for (size_t row = 0; row < names.size(); ++row) read.push_back(old_name(tidy(names[row]), said[row], speller));
  return read;
}

std::vector<std::vector<Stage>> DriftPlan::follow(std::vector<Era> eras, std::span<const OldName> names,
                                                  const Task& task) const {
  const Drift drift(std::move(eras), medium_, phonetics_.spelling_for(reader_));
  std::vector<std::vector<Stage>> rows;
  size_t overgrown = 0;
  for (const OldName& name : names) {
    task.report(rows.size(), names.size());
    try {
      rows.push_back(drift.follow(name));
    } catch (const Error&) {
      if (++overgrown == names.size()) throw;
      rows.emplace_back(drift.eras().size() + 1,
                        Drift({}, medium_, phonetics_.spelling_for(reader_)).follow(name).front());
    }
  }
  return rows;
}

Entries DriftPlan::late_names(const std::vector<Era>& eras, const Entries& entries, const Task& task) const {
  // A batch at a time, since every stage of a long list would take much memory.
  constexpr size_t kBatch = 500;
  const std::vector<OldName> names = read(names_in(entries), task);
  std::vector<Entry> late;
  while (late.size() < names.size()) {
    const size_t left = names.size() - late.size();
    for (const auto& stages :
         follow(eras, std::span(names).subspan(late.size(), left < 2 * kBatch ? left : kBatch), task)) {
      Entry& entry = late.emplace_back(entries[late.size()]);
      if (name_problem(stages.back().name).empty()) entry.name = stages.back().name;
      if (const std::string problem = name_problem(entry.name); !problem.empty()) throw Error(problem);
    }
  }
  return Entries(std::move(late));
}

Entries names_from(const Project& project, const std::string& source, size_t most, const std::string& seed,
                   const Task& task) {
  const auto [style, list] = resolve(project, source, "");
  if (style == nullptr && list == nullptr)
    throw Error(fmt::format("There is no style or word list called {} to take names from.", in_quotes(source)));
  std::vector<Entry> entries;
  if (list != nullptr) {
    for (size_t row = 0; row < std::min(most, list->entries.size()); ++row) entries.push_back(list->entries[row]);
  } else {
    Generator generator(Compiler().pool(spec_of(project, *style), task), Random(seed, style->name));
    for (std::string& name : generator.take(most, task)) entries.push_back({std::move(name)});
  }
  return Entries(std::move(entries));
}

Entries followed_names(const Project& project, const SoundHistory& history, size_t most, const Task& task) {
  std::vector<Entry> entries;
  for (const std::string_view typed : split(history.names, ",")) {
    if (!tidy(typed).empty()) entries.push_back({tidy(typed)});
  }
  if (!history.follows.empty())
    names_from(project, history.follows, most, "", task).for_each([&](size_t, const Entry& entry) {
      entries.push_back(entry);
    });
  return Entries(std::move(entries));
}

std::vector<std::string> names_in(const Entries& entries) {
  std::vector<std::string> names;
  entries.for_each([&](size_t, const Entry& entry) { names.push_back(entry.name); });
  return names;
}

Entries daughter_names(const Project& project, const DaughterSettings& settings, const Task& task) {
  if (settings.parent.empty() || settings.history.empty()) throw Error("Choose a parent style and a history.");
  const SoundHistory& history = history_named(project, settings.history);
  const DriftPlan plan(project, history, settings.parent);
  return plan.late_names(read_faultless_laws({history.name, *history.laws}, plan.medium()),
                         names_from(project, settings.parent, static_cast<size_t>(settings.names), "", task), task);
}

}  // namespace onoma
