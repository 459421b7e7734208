#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "onoma/project/name_set.h"

// The columns of a set: what each is called, how a row's cell is read and written, and where each one appears.
namespace onoma {

enum class SetColumn : uint8_t { Name, Id, Style, Tags, Pronunciation, Note, State, Respelling };

struct SetColumnInfo {
  std::string_view key;             ///< its heading in a sheet, and its field in an export
  const char* label;                ///< its heading in the workbench
  std::string_view other_headings;  ///< by which a sheet may call it
  std::string_view mark;            ///< stands for it in a sheet's fingerprint, so it never changes
};

inline constexpr auto kSetColumns = std::to_array<SetColumnInfo>({
    {"name", "Name", "names", "n"},
    {"id", "Id", "", "i"},
    {"style", "Style", "", "s"},
    {"tags", "Tags", "tag", "t"},
    {"pronunciation", "Pronunciation", "sounds ipa", "p"},
    {"note", "Note", "notes", "o"},
    {"state", "State", "status", "k"},
    {"respelling", "Say", "", "r"},
});

inline const SetColumnInfo& info_of(SetColumn column) { return kSetColumns[static_cast<size_t>(column)]; }

/// In a row of the project file, these lie between the id and the tags.
inline constexpr std::array kFileColumns{SetColumn::Name, SetColumn::Style, SetColumn::State, SetColumn::Note};
inline constexpr std::array kTableColumns{SetColumn::Id,    SetColumn::Name, SetColumn::Respelling, SetColumn::State,
                                          SetColumn::Style, SetColumn::Tags, SetColumn::Note};
inline constexpr std::array kSheetColumns{
    SetColumn::Name,          SetColumn::Id,   SetColumn::Style, SetColumn::Tags,
    SetColumn::Pronunciation, SetColumn::Note, SetColumn::State, SetColumn::Respelling};
inline constexpr std::array kJsonColumns{
    SetColumn::Name, SetColumn::Id, SetColumn::Style, SetColumn::Tags, SetColumn::Pronunciation, SetColumn::Respelling};
inline constexpr std::array kLuaColumns{SetColumn::Id, SetColumn::Name, SetColumn::Style, SetColumn::Tags};
inline constexpr std::array kCppColumns{SetColumn::Id, SetColumn::Name, SetColumn::Style};
inline constexpr std::array kUnrealColumns{SetColumn::Style};  ///< after the key and the name

/// Of one of kFileColumns, or of the first tag.
constexpr size_t place_in_file(SetColumn column) {
  return 1 + (std::ranges::find(kFileColumns, column) - kFileColumns.begin());
}

/// Whether a column shows how the name is said, which the project works out and the row does not hold.
constexpr bool is_spoken(SetColumn column) {
  return column == SetColumn::Pronunciation || column == SetColumn::Respelling;
}

/// Empty for a spoken column.
std::string cell_text(const KeptName& kept, SetColumn column);

/// Not for the id or a spoken column. False, with the row unchanged, if the column cannot hold such a text.
[[nodiscard]] bool set_cell(KeptName& kept, SetColumn column, std::string_view text);

}  // namespace onoma
