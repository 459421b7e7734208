#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "onoma/project/project.h"

namespace onoma {

enum class Format : uint8_t { Text, Csv, Json };

struct FormatInfo {
  Format format;
  const char* name;  ///< on the command line
  const char* label;
  const char* extension;
};

inline constexpr auto kFormats = std::to_array<FormatInfo>({
    {Format::Text, "text", "Text", ".txt"},
    {Format::Csv, "csv", "CSV", ".csv"},
    {Format::Json, "json", "JSON", ".json"},
});

/// Writes names one at a time, so that a stream of any length takes constant memory.
class Exporter {
 public:
  /// Names that are kept in a set have an id and a style; freshly drawn ones do not.
  enum class Columns : uint8_t { Name, NameIdStyle };

  /// Appends to `out`, which the caller may empty between names.
  Exporter(Format format, Columns columns, std::string& out);

  void add(const KeptName& kept);
  void finish();

 private:
  Format format_;
  bool kept_;
  std::string& out_;
  bool first_ = true;
};

/// The set's first `most` names as a whole file.
std::string export_set(const NameSet& set, Format format, size_t most = SIZE_MAX);

}  // namespace onoma
