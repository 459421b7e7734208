#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "commands.h"
#include "console.h"
#include "onoma/base/strings.h"
#include "onoma/compile/pronounce.h"
#include "onoma/export/literals.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/phonetics/respelling.h"
#include "onoma/phonetics/speech.h"
#include "sounds.h"

namespace onoma::cli {
namespace {

/// As --language, the reader that a new style of the names would be given.
constexpr std::string_view kGuessedLanguage = "auto";

std::string json_of(const std::string& name, const Pronunciation& said) {
  std::vector<std::string> syllables = said.syllables();
  for (std::string& syllable : syllables) syllable = json_string(syllable);
  return fmt::format(R"({{"name": {}, "ipa": {}, "respelling": {}, "syllables": [{}], "reader": {}{}}})",
                     json_string(name), json_string(said.ipa), json_string(respell(said)), join(syllables, ", "),
                     json_string(said.reader),
                     said.problem.empty() ? "" : R"(, "problem": )" + json_string(said.problem));
}

std::string listing(const std::vector<std::string>& names, const std::vector<Pronunciation>& said, bool json) {
  std::string out;
  for (size_t index = 0; index < names.size(); ++index) {
    if (json) {
      out.append(index == 0 ? "[\n  " : ",\n  ").append(json_of(names[index], said[index]));
    } else if (said[index].problem.empty()) {
      out += fmt::format("{}\t{}\t/{}/\n", names[index], respell(said[index]), said[index].ipa);
    } else {
      out += names[index] + "\t\t\n";
    }
  }
  if (json) out += names.empty() ? "[]\n" : "\n]\n";
  return out;
}

std::string key_listing(const std::vector<KeyEntry>& key) {
  std::string out;
  for (const KeyEntry& entry : key) out += fmt::format("{}\t/{}/\t{}\n", entry.spellings, entry.ipa, entry.example);
  return out;
}

std::string recording(const std::vector<Pronunciation>& said) {
  std::vector<Sounds> names;
  for (const Pronunciation& name : said) {
    if (name.problem.empty()) names.push_back(name.sounds_with_breaks());
  }
  return record_in_turn(names);
}

/// By a style's readers, or with no style in the project's language.
std::vector<Pronunciation> say_all(const Project& project, const std::string& style,
                                   const std::vector<std::string>& names) {
  if (style.empty()) return pronounce(project.phonetics, names, project.phonetics.language);
  return pronounce(project, style_named(project, style), names);
}

}  // namespace

Exit say(Options& options) {
  std::vector<std::string> names;
  std::string list;
  std::string style;
  std::string wav;
  std::string path;
  bool respelled = false;
  bool key = false;
  bool json = false;
  options.text("name", names, "NAME", "Names as they are spelled, or IPA between slashes");
  options.text("--list", list, "FILE", "Say each name of a word list");
  options.text("--style", style, "NAME", "Say them as a style of the project, or of the starter project, does");
  options.flag("--respelled", respelled, "The names are respellings, such as ish-ee-REH");
  options.flag("--key", key, "Print the key to respellings, or as much of it as the names need");
  options.text("--wav", wav, "FILE", "Also record the names, one after another");
  add_json(options, json);
  add_output(options, path);
  SoundOptions sounds(options);
  options.parse();
  if (names.empty() && list.empty() && !key) throw UsageError("Give a name, or --list FILE.");
  if (key && json) throw UsageError("--key is printed only as text.");
  if (wav == "-" && is_standard_output(path)) throw UsageError("With --wav -, give -o FILE for the text.");

  Project project = sounds.project();
  if (!style.empty() && sounds.inputs.project_path.empty()) {
    const std::string language = project.phonetics.language;
    project = sounds.inputs.project();
    project.phonetics.language = language;
  }
  if (!list.empty()) {
    for (std::string& name : sounds.inputs.names(list)) names.push_back(std::move(name));
  }
  if (project.phonetics.language == kGuessedLanguage) {
    const std::string suggested = suggest_reader(names);
    project.phonetics.language = suggested.empty() ? Phonetics().language : suggested;
  }
  sounds.inputs.check_output(path);
  sounds.inputs.check_output(wav);

  std::vector<std::string> asked = names;
  for (std::string& name : asked) {
    if (respelled) {
      // Any word shows the reader's accent.
      name = "/" + read_respelling(name, say_all(project, style, {"/a/"}).front()) + "/";
    } else if (sounds.is_notation(name) && !is_transcription(name)) {
      name = "/" + ipa_of(sounds.read({&name, 1}, project.phonetics).front().sounds) + "/";
    }
  }
  const std::vector<Pronunciation> said = say_all(project, style, asked);

  size_t unread = 0;
  for (const Pronunciation& name : said) {
    if (name.problem.empty()) continue;
    tell(name.problem);
    ++unread;
  }
  if (!wav.empty() && unread < said.size()) write_all(wav, recording(said));
  if (key) {
    write_all(path, key_listing(names.empty() ? respelling_key() : respelling_key(said)));
  } else {
    write_all(path, listing(names, said, json));
  }
  return unread == 0 ? Exit::Done : Exit::BadInput;
}

}  // namespace onoma::cli
