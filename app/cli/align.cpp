#include <fmt/format.h>

#include "commands.h"
#include "console.h"
#include "onoma/base/json.h"
#include "onoma/compile/scoring.h"
#include "onoma/lists/table.h"
#include "onoma/phonetics/alignment.h"
#include "onoma/phonetics/ipa.h"
#include "sounds.h"

namespace onoma::cli {
namespace {

void append_json(std::string& out, const AlignmentTable& table) {
  out += fmt::format(R"({{"score": {}, "similarity": {}, "columns": [)", score_text(table.score()),
                     score_text(to_points(table.similarity())));
  const auto append_side = [&](const Sounds& sounds, std::optional<size_t> at) {
    if (at) return append_json_string(out, sounds[*at].written);
    out += "null";
  };
  for (const Column& column : table.best().columns) {
    out += out.ends_with('[') ? "[" : ", [";
    append_side(table.seed(), column.seed);
    out += ", ";
    append_side(table.variant(), column.variant);
    out += ']';
  }
  out += "]}";
}

/// Two names for each line of the file. Those that are notation are read here, so that a fault is placed in the file.
std::vector<std::string> read_pairs(const std::string& path, SoundOptions& sounds, const Phonetics& phonetics) {
  const std::string text = sounds.inputs.text(path);
  const TextFile file{path, text};
  const Table table = split_table(file, '\t');
  std::vector<std::string> names;
  for (size_t index = 0; index < table.size(); ++index) {
    const Row row = table[index];
    if (row.size() < 2 || row[0].text.empty() || row[1].text.empty())
      file.fail(row[0].offset, "this line should hold two names with a tab between them.");
    for (const Cell& cell : row.first(2)) {
      try {
        if (sounds.is_notation(cell.text)) sounds.read({&cell.text, 1}, phonetics);
      } catch (const NotationError& error) {
        file.fail(cell.offset + error.offset, error.cause);
      }
      names.push_back(cell.text);
    }
  }
  return names;
}

}  // namespace

Exit align(Options& options) {
  std::optional<std::string> seed;
  std::optional<std::string> variant;
  std::string pairs;
  bool json = false;
  options.text("A", seed, "NAME", "The seed: a spelling, or /IPA/");
  options.text("B", variant, "NAME", "The variant");
  options.text("--pairs", pairs, "FILE", "Two names a line, with a tab between them");
  add_json(options, json);
  SoundOptions sounds(options);
  options.parse();
  if (pairs.empty() ? !variant : seed.has_value()) throw UsageError("Give two names, or --pairs FILE.");

  const Project project = sounds.project();
  const auto scorer = Scoring(project).scorer();
  const auto given = pairs.empty() ? std::vector{*seed, *variant} : read_pairs(pairs, sounds, project.phonetics);
  std::vector<Seed> names = sounds.read(given, project.phonetics);
  const bool is_array = json && !pairs.empty();
  std::string out = is_array ? "[" : "";
  for (size_t at = 0; at < names.size(); at += 2) {
    const AlignmentTable table(scorer, std::move(names[at].sounds), std::move(names[at + 1].sounds));
    if (is_array) out += at > 0 ? ",\n  " : "\n  ";
    if (json) {
      append_json(out, table);
    } else {
      out += fmt::format("{}{}score {}, similarity {:.3f}\n", at > 0 ? "\n" : "", table.diagram(table.best()),
                         score_text(table.score()), table.similarity());
    }
  }
  if (json) out += is_array ? "\n]\n" : "\n";
  write_all({}, out);
  return Exit::Done;
}

}  // namespace onoma::cli
