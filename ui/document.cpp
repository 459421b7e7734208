#include "ui/document.h"

#include "onoma/base/files.h"
#include "onoma/project/destinations.h"

namespace onoma::ui {

std::string Document::title() const { return origin.path.empty() ? "Untitled" : to_text(origin.path.stem()); }

Project Document::project_for(const std::filesystem::path& path) const {
  return path.parent_path() == opened_from.parent_path() ? project() : moved(project(), opened_from, path);
}

}  // namespace onoma::ui
