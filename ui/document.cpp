#include "ui/document.h"

#include "onoma/base/files.h"

namespace onoma::ui {

std::string Document::title() const { return origin.path.empty() ? "Untitled" : to_text(origin.path.stem()); }

}  // namespace onoma::ui
