#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "onoma/project/name_set.h"

// The columns of a set: what each is called, how a row's cell is read and written, and where each one appears.
namespace onoma {

enum class Column : uint8_t { Name, Id, Style, Tags, Pronunciation, Note, State };

struct ColumnInfo {
  std::string_view key;             ///< its heading in a sheet, and its field in an export
  const char* label;                ///< its heading in the workbench
  std::string_view other_headings;  ///< by which a sheet may call it
  std::string_view mark;            ///< stands for it in a sheet's fingerprint, so it never changes
};

inline constexpr auto kColumns = std::to_array<ColumnInfo>({
    {"name", "Name", "names", "n"},
    {"id", "Id", "", "i"},
    {"style", "Style", "", "s"},
    {"tags", "Tags", "tag", "t"},
    {"pronunciation", "Pronunciation", "sounds ipa", "p"},
    {"note", "Note", "notes", "o"},
    {"state", "State", "status", "k"},
});

inline const ColumnInfo& info_of(Column column) { return kColumns[static_cast<size_t>(column)]; }

/// In a row of the project file, these lie between the id and the tags.
inline constexpr std::array kFileColumns{Column::Name, Column::Style, Column::State, Column::Note};
inline constexpr std::array kTableColumns{Column::Id,    Column::Name, Column::State,
                                          Column::Style, Column::Tags, Column::Note};
inline constexpr std::array kSheetColumns{Column::Name,          Column::Id,   Column::Style, Column::Tags,
                                          Column::Pronunciation, Column::Note, Column::State};
inline constexpr std::array kJsonColumns{Column::Name, Column::Id, Column::Style, Column::Tags};
inline constexpr std::array kLuaColumns{Column::Id, Column::Name, Column::Style, Column::Tags};
inline constexpr std::array kCppColumns{Column::Id, Column::Name, Column::Style};
inline constexpr std::array kUnrealColumns{Column::Style};  ///< after the key and the name

/// Empty for the pronunciation, which the project works out and the row does not hold.
std::string cell_text(const KeptName& kept, Column column);

/// Not for the id or the pronunciation. False, with the row unchanged, if the column cannot hold such a text.
[[nodiscard]] bool set_cell(KeptName& kept, Column column, std::string_view text);

}  // namespace onoma
