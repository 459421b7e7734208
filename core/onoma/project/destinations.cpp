#include "onoma/project/destinations.h"

#include "onoma/base/files.h"

namespace onoma {

namespace fs = std::filesystem;

std::optional<fs::path> destination_of(const NameSet& set, const std::string& format, const fs::path& file) {
  const auto known = set.destinations.find(format);
  if (known == set.destinations.end() || known->second.empty()) return std::nullopt;
  return fs::absolute(file.parent_path() / to_path(known->second)).lexically_normal();
}

void set_destination(NameSet& set, const std::string& format, const fs::path& destination, const fs::path& file) {
  const fs::path kept =
      file.empty() ? destination : destination.lexically_proximate(fs::absolute(file).lexically_normal().parent_path());
  const std::u8string text = kept.generic_u8string();
  set.destinations[format].assign(text.begin(), text.end());
}

Project moved(Project project, const fs::path& from, const fs::path& to) {
  for (NameSet& set : project.sets) {
    for (const auto& [format, text] : set.destinations) {
      if (const auto destination = destination_of(set, format, from)) set_destination(set, format, *destination, to);
    }
  }
  return project;
}

}  // namespace onoma
