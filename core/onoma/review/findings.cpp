#include "onoma/review/findings.h"

#include <array>

#include <fmt/format.h>

#include "onoma/review/roster.h"
#include "onoma/rules/screen.h"

namespace onoma {

std::string_view Finding::kind_name() const {
  return std::array{"offensive", "duplicate", "confusable"}[static_cast<size_t>(kind)];
}

std::string Finding::text() const {
  if (kind == Kind::Offensive) return fmt::format("{} holds the word \"{}\"", name, with);
  return fmt::format("{} {} {}{}", name, kind == Kind::Duplicate ? "repeats" : "may be confused with",
                     with_reserved ? "the reserved name " : "", with);
}

std::vector<Finding> review(std::span<const std::string> names, const Project& project, const Task& task) {
  const Screen screen(project.screen);
  Roster reserved(project.phonetics);
  for_each_reserved(project, [&](const std::string& name) {
    task.check();
    reserved.add(name, reserved.keys_of(name));
  });
  Roster earlier(project.phonetics);
  std::vector<Finding> findings;
  for (size_t index = 0; index < names.size(); ++index) {
    task.tick(index, names.size());
    const std::string& name = names[index];
    const auto note = [&](Finding::Kind kind, const std::string* with, bool with_reserved) {
      if (with != nullptr) findings.push_back({kind, name, *with, with_reserved});
      return with != nullptr;
    };
    if (note(Finding::Kind::Duplicate, earlier.repeated_by(name), false)) continue;
    if (const auto word = screen.word_in(name)) note(Finding::Kind::Offensive, &*word, false);
    const Roster::Keys keys = earlier.keys_of(name);
    if (!note(Finding::Kind::Duplicate, reserved.repeated_by(name), true) &&
        !note(Finding::Kind::Confusable, reserved.resembled_by(keys), true))
      note(Finding::Kind::Confusable, earlier.resembled_by(keys), false);
    earlier.add(name, keys);
  }
  return findings;
}

std::vector<Finding> review_sets(const Project& project, const Task& task) {
  std::vector<std::string> names;
  for (const NameSet& set : project.sets) {
    set.names.for_each([&](size_t, const KeptName& kept) {
      if (kept.state != Standing::Rejected) names.push_back(kept.name);
    });
  }
  return review(names, project, task);
}

}  // namespace onoma
