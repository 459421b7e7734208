#include "onoma/export/exporter.h"

#include <algorithm>

#include "onoma/lists/table.h"
#include "onoma/text/json.h"

namespace onoma {

Exporter::Exporter(Format format, Columns columns, std::string& out)
    : format_(format), kept_(columns == Columns::NameIdStyle), out_(out) {
  // Without the byte order mark, spreadsheets read CSV in the system's legacy encoding.
  if (format == Format::Csv) out_.append("\xEF\xBB\xBF").append(kept_ ? "name,id,style\r\n" : "name\r\n");
  if (format == Format::Json) out_ += '[';
}

void Exporter::add(const KeptName& kept) {
  switch (format_) {
    case Format::Text:
      out_.append(kept.name).push_back('\n');
      break;
    case Format::Csv:
      append_cell(out_, kept.name);
      if (kept_) {
        out_ += ',' + std::to_string(kept.id) + ',';
        append_cell(out_, kept.style);
      }
      out_ += "\r\n";
      break;
    case Format::Json:
      out_.append(first_ ? "\n" : ",\n").append(R"(  {"name": )");
      append_json_string(out_, kept.name);
      if (kept_) {
        out_ += R"(, "id": )" + std::to_string(kept.id) + R"(, "style": )";
        append_json_string(out_, kept.style);
      }
      out_ += '}';
      break;
  }
  first_ = false;
}

void Exporter::finish() {
  if (format_ == Format::Json) out_ += first_ ? "]\n" : "\n]\n";
}

std::string export_set(const NameSet& set, Format format, size_t most) {
  std::string text;
  Exporter exporter(format, Exporter::Columns::NameIdStyle, text);
  for (size_t row = 0; row < std::min(most, set.names.size()); ++row) exporter.add(set.names[row]);
  exporter.finish();
  return text;
}

}  // namespace onoma
