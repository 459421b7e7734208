#include "onoma/sets/sheet.h"

#include <charconv>
#include <map>
#include <set>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/compile/pronounce.h"
#include "onoma/lists/table.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/review/name_register.h"
#include "onoma/sets/set_edits.h"
#include "onoma/sets/sheet_format.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// Applies a sheet's rows to a copy of the project, one at a time.
class SheetMerger {
 public:
  SheetMerger(const TextFile& file, const SheetHeader& header, const Project& project, size_t set, const Task& task)
      : file_(file), header_(header), before_(project), set_(set), taken_(project, {}, task) {
    reading_.project = project;
    std::vector<KeptName> names;
    project.sets[set].names.for_each([&](size_t row, const KeptName& kept) {
      rows_[kept.id] = static_cast<uint32_t>(row);
      names.push_back(kept);
    });
    said_ = header.columns.contains(Column::Pronunciation) && !header.fingerprint
                ? pronounce(project, names, task)
                : std::vector<std::string>(names.size());
  }

  void take(Row row) {
    row_ = row;
    fingerprint_ = Fingerprint(text_at(row, header_.fingerprint.value_or(row.size())));
    if (cell(Column::Id).value_or("").empty()) return add_row();
    const uint32_t id = read_id();
    if (!met_.insert(id).second)
      fail(Column::Id, fmt::format("the id {} is in an earlier row too. Clear it to add a name.", id));
    const auto found = rows_.find(id);
    if (found == rows_.end()) return leave(fmt::format("the set has no id {}", id));
    const KeptName& old = before_.sets[set_].names[found->second];
    KeptName kept = edited(old);
    // A verdict or a pronunciation is for the name that the sheet shows.
    const bool moved_on = !same_name(kept.name, cell(Column::Name).value_or(""));
    if (moved_on && (edit(Column::State) || edit(Column::Pronunciation))) {
      note_on_line(fmt::format("{} has become {} since the export, so its state and sounds were left",
                               cell(Column::Name).value_or(""), old.name));
      kept.state = old.state;
    }
    if (!same_name(kept.name, old.name) && was_rejected(kept.name)) return leave(kept.name + " has been rejected");
    if (same_name(kept.name, old.name) && old.state == Standing::Rejected && kept.state != old.state) {
      note_on_line(old.name + " stays rejected");
      kept.state = old.state;
    }
    if (!same_name(kept.name, old.name) && kept.state == old.state) kept.state = Standing::Locked;  // it was chosen
    std::vector<std::string> changes = differences(old, kept);
    if (const auto ipa = moved_on ? std::nullopt : take_sounds(said_[found->second], kept))
      changes.push_back("said /" + *ipa + "/");
    if (changes.empty()) return;
    reading_.changes.push_back(fmt::format("{} {}: {}", id, old.name, join(changes, ", ")));
    if (!same_name(kept.name, old.name)) new_names_.push_back({kept.name, offset_of(Column::Name), found->second});
    if (kept.state == Standing::Rejected && old.state != Standing::Rejected) newly_rejected_.push_back(kept.name);
    changed_[found->second] = std::move(kept);
  }

  SheetReading finish() {
    Project& project = reading_.project;
    std::vector<uint32_t> rows;
    for (const auto& [row, kept] : changed_) rows.push_back(row);
    NameSet& set = project.sets[set_];
    set.names = set.names.changed(rows, [&](size_t row, KeptName& kept) {
      kept = changed_.at(static_cast<uint32_t>(row));
      return true;
    });
    append_kept(set, std::move(added_));
    project.rejected = project.rejected.appended(std::move(newly_rejected_));
    if (!sounds_.empty())
      project.phonetics.pronunciations.edit([&](auto& known) {
        for (const auto& [name, ipa] : sounds_) known[name] = ipa;
      });
    expect_new_names_free();

    size_t absent = 0;
    before_.sets[set_].names.for_each([&](size_t, const KeptName& kept) {
      absent += kept.state != Standing::Rejected && !met_.contains(kept.id) ? 1 : 0;
    });
    if (absent > 0) reading_.notes.push_back(fmt::format("Kept {} that the sheet lacks.", counted(absent, "name")));
    if (!header_.unknown.empty()) reading_.notes.push_back("Columns not read: " + join(header_.unknown, ", ") + ".");
    return std::move(reading_);
  }

 private:
  /// Nothing if the sheet has no such column.
  std::optional<std::string> cell(Column column) const {
    const auto found = header_.columns.find(column);
    return found != header_.columns.end() ? std::optional(std::string(text_at(row_, found->second))) : std::nullopt;
  }

  /// Nothing either if the row's fingerprint shows that the cell is as it was exported. The set may have changed since.
  std::optional<std::string> edit(Column column) const {
    const auto text = cell(column);
    return text && fingerprint_.was_exported(column, *text) ? std::nullopt : text;
  }

  size_t offset_of(Column column) const {
    return row_[std::min(header_.columns.find(column)->second, row_.size() - 1)].offset;
  }

  [[noreturn]] void fail(Column column, std::string_view what) const { file_.fail(offset_of(column), what); }

  void leave(std::string_view why) { note_on_line(fmt::format("skipped, as {}", why)); }

  void note_on_line(std::string_view what) {
    constexpr size_t kMostListed = 20;
    if (++left_ <= kMostListed)
      reading_.notes.push_back(fmt::format("Line {}: {}.", file_.line_at(row_[0].offset), what));
    if (left_ == kMostListed + 1) reading_.notes.emplace_back("There are more such lines.");
  }

  /// A spreadsheet may show 1234 as 1,234 or 1234.00.
  uint32_t read_id() const {
    std::string digits = cell(Column::Id).value_or("");
    const size_t mark = digits.find_last_of(".,");
    if (mark != std::string::npos && digits.size() - mark <= 3 &&
        digits.find_first_not_of('0', mark + 1) == std::string::npos)
      digits.resize(mark);
    for (size_t group = 4; digits.size() > group &&
                           std::string_view("., '").find(digits[digits.size() - group]) != std::string_view::npos;
         group += 3)
      digits.erase(digits.size() - group, 1);
    uint32_t id = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), id);
    if (problem != std::errc() || end != digits.data() + digits.size())
      fail(Column::Id,
           in_quotes(cell(Column::Id).value_or("")) + " is not an id. Leave the cell empty for a new name.");
    return id;
  }

  /// A new row, which has no id yet, takes every cell.
  KeptName edited(KeptName kept) const {
    const auto typed = [&](Column column) { return kept.id == 0 ? cell(column) : edit(column); };
    kept.name = typed(Column::Name).value_or(kept.name);
    if (kept.name.empty()) fail(Column::Name, "this row has no name. To reject it, set its state to rejected.");
    if (count_letters(kept.name) > kLongestText)
      fail(Column::Name, fmt::format("a name can have {} letters at most.", grouped(kLongestText)));
    if (const auto style = typed(Column::Style); style && !same_name(*style, kept.style)) {
      const Style* known = find_named(before_.styles, *style);
      kept.style = known != nullptr ? known->name : *style;
    }
    kept.note = typed(Column::Note).value_or(kept.note);
    if (const auto tags = typed(Column::Tags); tags && *tags != kept.tags.text()) kept.tags = Tags::parse(*tags);
    if (const std::string state = caseless(typed(Column::State).value_or("")); !state.empty()) {
      const auto is_one_of = [&](std::string_view words) { return std::ranges::count(split(words, " "), state) > 0; };
      const auto known = is_one_of("keep kept lock approve approved") ? Standing::Locked
                         : is_one_of("reject")                        ? Standing::Rejected
                                                                      : standing_named(state);
      if (!known) fail(Column::State, in_quotes(state) + " is not a state. Write proposed, locked or rejected.");
      kept.state = *known;
    }
    return kept;
  }

  static std::vector<std::string> differences(const KeptName& old, const KeptName& kept) {
    std::vector<std::string> changes;
    if (kept.name != old.name) changes.push_back("now " + kept.name);
    if (kept.state != old.state) changes.emplace_back(name_of(kept.state));
    if (kept.style != old.style) changes.push_back("style " + in_quotes(kept.style));
    if (kept.tags != old.tags) changes.push_back("tags " + in_quotes(kept.tags.text()));
    if (kept.note != old.note) changes.push_back(kept.note.empty() ? "note erased" : "note " + in_quotes(kept.note));
    return changes;
  }

  /// A cell that still holds the old name's sounds has not been edited, even if the name has.
  std::optional<std::string> take_sounds(const std::string& exported, const KeptName& kept) {
    const std::string typed = edit(Column::Pronunciation).value_or("");
    if (typed.empty()) return std::nullopt;

    if (typed == "/" + exported + "/") return std::nullopt;
    try {
      const std::string ipa = checked_ipa(typed);
      const auto stored = before_.phonetics.pronunciations->find(kept.name);
      if (ipa == exported || ipa.empty() ||
          (stored != before_.phonetics.pronunciations->end() && stored->second == ipa))
        return std::nullopt;
      sounds_[kept.name] = ipa;
      return ipa;
    } catch (const NotationError& error) {
      fail(Column::Pronunciation, error.cause + " Write the pronunciation in IPA, and anything else in the note.");
    }
  }

  void add_row() {
    const std::string name = cell(Column::Name).value_or("");
    if (!std::ranges::any_of(split_letters(name), is_alphabetic)) return leave("it has no id and no name");
    const KeptName kept = edited({});
    if (was_rejected(kept.name)) return leave(kept.name + " has been rejected");
    // The same sheet may be read again, before or after another export.
    if (const auto clash = taken_.clash(kept.name); clash && clash->with.set == &before_.sets[set_])
      return leave(fmt::format("it has no id, and {} is already in the set as {}", kept.name, clash->with.id));
    take_sounds({}, kept);
    reading_.changes.push_back("New: " + kept.name);
    new_names_.push_back({kept.name, offset_of(Column::Name), static_cast<uint32_t>(rows_.size() + added_.size())});
    if (kept.state == Standing::Rejected) newly_rejected_.push_back(kept.name);
    added_.push_back(kept);
  }

  bool was_rejected(const std::string& name) const {
    const auto clash = taken_.clash(name);
    return clash && clash->with.kind == NameRegister::Entry::Kind::Rejected;
  }

  /// Only once all rows are in, so that two may swap names.
  void expect_new_names_free() const {
    if (new_names_.empty()) return;
    std::vector<uint32_t> rows;
    for (const NewName& added : new_names_) rows.push_back(added.row);
    std::ranges::sort(rows);
    const NameSet& set = reading_.project.sets[set_];
    Project others = before_;
    others.sets[set_].names = set.names.without(rows);
    NameRegister taken(others, {});
    for (const auto& [name, offset, row] : new_names_) {
      const auto clash = taken.claim({.name = name, .set = &set, .id = set.names[row].id});
      if (!clash) continue;
      const NameSet* holder = clash->with.set;
      file_.fail(offset,
                 fmt::format(
                     "{} would be both id {} of {} and {}. Change one.", in_quotes(name), set.names[row].id, set.name,
                     holder != nullptr ? fmt::format("id {} of {}", clash->with.id, holder->name) : "a reserved name"));
    }
  }

  struct NewName {
    std::string name;
    size_t offset;  // in the file
    uint32_t row;
  };

  const TextFile& file_;
  const SheetHeader& header_;
  const Project& before_;
  size_t set_;
  std::vector<std::string> said_;      // by row
  std::map<uint32_t, uint32_t> rows_;  // by id
  NameRegister taken_;

  Row row_;
  Fingerprint fingerprint_{""};
  std::set<uint32_t> met_;
  size_t left_ = 0;
  std::map<uint32_t, KeptName> changed_;  // by row
  std::vector<KeptName> added_;
  std::vector<std::string> newly_rejected_;
  std::vector<NewName> new_names_;
  std::map<std::string, std::string> sounds_;
  SheetReading reading_;
};

}  // namespace

SheetReading read_sheet(const TextFile& file, const Project& project, size_t set, const Task& task) {
  const std::optional<SheetHeader> header = find_sheet_header(file);
  if (!header)
    throw Error(fmt::format(
        "{}: there is no row of headings with \"name\" and \"id\". Export the set as CSV, and edit that.", file.name));
  const Table table = split_table(file, header->delimiter, SIZE_MAX, task);
  if (header->repeated) {
    const Cell& heading = table[header->row][*header->repeated];
    file.fail(heading.offset, "an earlier column has the heading " + in_quotes(heading.text) + " too. Rename one.");
  }
  SheetMerger merger(file, *header, project, set, task);
  constexpr size_t kMostFaults = 10;
  std::vector<std::string> faults;
  for (size_t row = header->row + 1; row < table.size() && faults.size() < kMostFaults; ++row) {
    task.tick(row, table.size());
    try {
      merger.take(table[row]);
    } catch (const Error& fault) {
      faults.emplace_back(fault.what());
    }
  }
  if (!faults.empty()) throw Error(join(faults, "\n"));
  return merger.finish();
}

}  // namespace onoma
