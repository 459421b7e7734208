#include <algorithm>
#include <array>

#include "onoma/base/strings.h"
#include "onoma/import/list_formats.h"
#include "onoma/lists/weights.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

struct NameBase {
  std::string_view title;
  std::string_view names;
};

/// A line is: title|min|max|letters that may double|unused|Name,Name,…
std::optional<NameBase> parse_base(std::string_view line) {
  std::array<std::string_view, 5> fields;
  for (auto& field : fields) {
    const size_t bar = line.find('|');
    if (bar == std::string_view::npos) return std::nullopt;
    field = trim(line.substr(0, bar));
    line.remove_prefix(bar + 1);
  }
  if (!looks_like_number(fields[1]) || !looks_like_number(fields[2])) return std::nullopt;
  return NameBase{fields[0], line};
}

}  // namespace

std::optional<ListReading> read_azgaar_list(const TextFile& file) {
  constexpr size_t kLinesToLookAt = 4;
  if (file.text.find('|') == std::string_view::npos) return std::nullopt;
  const auto lines = split(file.text, "\r\n");
  const auto is_base = [](std::string_view line) { return parse_base(line).has_value(); };
  if (std::ranges::none_of(std::span(lines).first(std::min(lines.size(), kLinesToLookAt)), is_base))
    return std::nullopt;

  ListReading reading;
  const auto offset_of = [&](std::string_view part) { return static_cast<size_t>(part.data() - file.text.data()); };
  for (const std::string_view line : lines) {
    const auto base = parse_base(line);
    if (!base) {
      if (split(tidy(line), "|").empty() || line.starts_with('#')) continue;
      if (!reading.entries.empty() || split(line, "|").size() > 2) {
        file.fail(offset_of(line),
                  "this is not a name base. Each line should read title|min|max|doubles|0|Name,Name,…");
      }
      reading.notes.push_back(file.locate(offset_of(line), "skipped the title " + in_quotes(line) + "."));
      continue;
    }
    const Tags tags = Tags::parse(base->title);
    for (const std::string_view written : split(base->names, ",|")) {
      std::string name = tidy(written);
      if (name.empty()) continue;
      check_name(file, offset_of(written), name);
      reading.entries.push_back({std::move(name), 1, tags});
    }
  }
  return reading;
}

}  // namespace onoma
