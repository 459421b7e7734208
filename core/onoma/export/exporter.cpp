#include "onoma/export/exporter.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/base/json.h"
#include "onoma/compile/pronounce.h"
#include "onoma/export/literals.h"
#include "onoma/lists/table.h"
#include "onoma/sets/sheet_format.h"

namespace onoma {

const FormatInfo& format_named(std::string_view name) {
  for (const FormatInfo& format : kFormats) {
    if (format.name == name) return format;
  }
  return kFormats.front();
}

Exporter::Exporter(Format format, const NameSet* set, std::string& out)
    : format_(format),
      kept_(set != nullptr),
      key_(identifier_for(!kept_             ? "names"
                          : set->key.empty() ? set->name
                                             : set->key)),
      out_(out) {
  switch (format) {
    case Format::Text:
      break;
    case Format::Csv:
      out_.append(kByteOrderMark).append(kept_ ? kSheetHeadings : "name").append("\r\n");
      break;
    case Format::Json:
      out_ += '[';
      break;
    case Format::Unreal:
      out_ += "Name,DisplayName,Style\r\n";
      break;
    case Format::Godot:
      out_ += "keys,en\n";
      break;
    case Format::Unity:
      out_ += "Key,Id,English(en)\r\n";
      break;
    case Format::Foundry:
      out_ += "{\n  \"name\": ";
      append_json_string(out_, kept_ ? set->name : "Names");
      out_ += ",\n  \"replacement\": true,\n  \"results\": [";
      break;
    case Format::Lua:
      out_ += "return {\n";
      break;
    case Format::Cpp:
      out_ += fmt::format(
          "#pragma once\n\n#include <array>\n#include <string_view>\n\nnamespace names_{} {{\n\n"
          "struct Entry {{\n  unsigned long long id;\n  std::string_view name;\n  std::string_view style;\n}};\n\n",
          key_);
      break;
  }
}

void Exporter::add(const KeptName& kept, std::string_view pronunciation) {
  const bool first = ++count_ == 1;
  const uint64_t id = kept_ ? kept.id : count_;
  const auto out = std::back_inserter(out_);
  switch (format_) {
    case Format::Text:
      out_.append(kept.name).push_back('\n');
      break;
    case Format::Csv:
      kept_ ? append_sheet_row(out_, kept, pronunciation) : append_cell(out_, kept.name);
      out_ += "\r\n";
      break;
    case Format::Json:
      out_.append(first ? "\n" : ",\n").append(R"(  {"name": )");
      append_json_string(out_, kept.name);
      if (kept_) {
        fmt::format_to(out, R"(, "id": {}, "style": )", id);
        append_json_string(out_, kept.style);
        out_ += R"(, "tags": [)";
        for (const std::string& tag : kept.tags.all()) append_json_string(out_ += out_.ends_with('[') ? "" : ", ", tag);
        out_ += ']';
      }
      out_ += '}';
      break;
    case Format::Unreal:
      fmt::format_to(out, "{}_{},{},{}\r\n", key_, id, exact_cell(kept.name), exact_cell(kept.style));
      break;
    case Format::Godot:
      fmt::format_to(out, "{}_{},{}\n", key_, id, exact_cell(kept.name));
      break;
    case Format::Unity:
      fmt::format_to(out, "{}_{},,{}\r\n", key_, id, exact_cell(kept.name));
      break;
    case Format::Foundry:
      out_.append(first ? "\n" : ",\n").append(R"(    {"type": "text", "name": )");
      append_json_string(out_, kept.name);
      fmt::format_to(out, R"(, "weight": 1, "range": [{0}, {0}], "drawn": false}})", count_);
      break;
    case Format::Lua:
      fmt::format_to(out, "  {{ id = {}, name = {}, style = {}, tags = {{", id, lua_string(kept.name),
                     lua_string(kept.style));
      for (const std::string& tag : kept.tags.all())
        out_.append(out_.ends_with('{') ? "" : ", ").append(lua_string(tag));
      out_ += "} },\n";
      break;
    case Format::Cpp:
      if (first) out_ += "inline constexpr Entry entries[] = {\n";
      fmt::format_to(out, "    {{{}, {}, {}}},\n", id, cpp_string(kept.name), cpp_string(kept.style));
      break;
  }
}

void Exporter::finish() {
  if (format_ == Format::Json) out_ += count_ == 0 ? "]\n" : "\n]\n";
  if (format_ == Format::Foundry)
    out_ += fmt::format("\n  ],\n  \"formula\": \"1d{}\"\n}}\n", std::max<uint64_t>(count_, 1));
  if (format_ == Format::Lua) out_ += "}\n";
  if (format_ == Format::Cpp)
    out_.append(count_ == 0 ? "inline constexpr std::array<Entry, 0> entries{" : "").append("};\n\n}\n");
}

std::string export_set(const Project& project, const NameSet& set, Format format, size_t most, const Task& task) {
  std::vector<KeptName> names;
  set.names.for_each([&](size_t, const KeptName& kept) {
    if (is_exported(set, kept) && names.size() < most) names.push_back(kept);
  });
  const std::vector<std::string> said =
      format == Format::Csv ? pronounce(project, names, task) : std::vector<std::string>(names.size());
  std::string text;
  Exporter exporter(format, &set, text);
  for (size_t row = 0; row < names.size(); ++row)
    exporter.add(names[row], said[row].empty() ? "" : "/" + said[row] + "/");
  exporter.finish();
  return text;
}

}  // namespace onoma
