#pragma once

#include <string>
#include <vector>

#include "onoma/project/project.h"
#include "onoma/text/error.h"
#include "onoma/text/task.h"

// A name set as a spreadsheet, out and back.
namespace onoma {

inline constexpr std::string_view kSheetHeadings = "name,id,style,tags,pronunciation,note,state,fingerprint";

/// The cells under those headings. The last tells a later reading which of the others have been edited.
void append_sheet_row(std::string& out, const KeptName& kept, std::string_view pronunciation);

struct SheetReading {
  Project project;
  std::vector<std::string> changes;  ///< a line for each row that differs
  std::vector<std::string> notes;    ///< what was left as it is, and why
};

/// The project with the edits of a spreadsheet that was exported from one of its sets. Rows are matched by id, and
/// columns by heading, in any order. A row with no id is added, and one that the sheet lacks stays. Throws Error,
/// placed in the file, for a faulty cell or a name that is taken.
SheetReading read_sheet(const TextFile& file, const Project& project, size_t set, const Task& task = {});

/// Whether a table has the headings of an exported set, as no ordinary word list would.
bool looks_like_sheet(const TextFile& file);

}  // namespace onoma
