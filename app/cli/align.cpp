#include <fmt/format.h>

#include "commands.h"
#include "console.h"
#include "onoma/base/json.h"
#include "onoma/lists/table.h"
#include "onoma/phonetics/alignment.h"
#include "sounds.h"
#include "source.h"

namespace onoma::cli {
namespace {

void append_json(std::string& out, const AlignmentTable& table) {
  out += fmt::format(R"({{"score": {}, "similarity": {}, "columns": [)", score_text(table.score()),
                     score_text(to_points(table.similarity())));
  const auto append_side = [&](const Sounds& sounds, std::optional<size_t> at) {
    at ? append_json_string(out, sounds[*at].written) : static_cast<void>(out += "null");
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
std::vector<Sounds> read_pairs(const Options& options, const Phonetics& phonetics) {
  const std::string text = read_text(options.pairs, options);
  const TextFile file{options.pairs, text};
  const Table table = split_table(file, '\t');
  std::vector<std::string> names;
  for (size_t index = 0; index < table.size(); ++index) {
    const Row row = table[index];
    if (row.size() < 2 || row[0].text.empty() || row[1].text.empty())
      file.fail(row[0].offset, "this line should hold two names with a tab between them.");
    for (const Cell& cell : row.first(2)) {
      try {
        if (is_notation(cell.text, options)) read_names({&cell.text, 1}, options, phonetics);
      } catch (const NotationError& error) {
        file.fail(cell.offset + error.offset, error.cause);
      }
      names.push_back(cell.text);
    }
  }
  return read_names(names, options, phonetics);
}

}  // namespace

Exit align(const Options& options) {
  if (options.pairs.empty() ? !options.second_name : options.first_name.has_value())
    throw UsageError("Give two names, or --pairs FILE.");
  const Project project = sound_project(options);
  const auto scorer = Scoring(project).scorer();
  std::vector<Sounds> names = options.pairs.empty() ? read_names(std::array{*options.first_name, *options.second_name},
                                                                 options, project.phonetics)
                                                    : read_pairs(options, project.phonetics);

  const bool is_array = options.json && !options.pairs.empty();
  std::string out = is_array ? "[" : "";
  for (size_t at = 0; at < names.size(); at += 2) {
    const AlignmentTable table(scorer, std::move(names[at]), std::move(names[at + 1]));
    if (is_array) out += at > 0 ? ",\n  " : "\n  ";
    if (options.json) {
      append_json(out, table);
    } else {
      out += fmt::format("{}{}score {}, similarity {:.3f}\n", at > 0 ? "\n" : "", table.diagram(table.best()),
                         score_text(table.score()), table.similarity());
    }
  }
  write_all({}, out + (is_array ? "\n]\n" : options.json ? "\n" : ""));
  return Exit::Done;
}

}  // namespace onoma::cli
