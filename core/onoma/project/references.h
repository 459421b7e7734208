#pragma once

#include <string>
#include <string_view>

#include "onoma/project/project.h"

namespace onoma {

/// What [@name] stands for. At most one is set.
struct Referent {
  const Style* style = nullptr;
  const WordList* list = nullptr;
};

/// A style other than `from`, or else a word list. "list:name" is always a list.
Referent resolve(const Project& project, std::string_view name, std::string_view from);

/// Rewrites the references in `after`'s grammars so that each stands for the same style or list as it did in `before`.
/// `after` must have all of the items of `before`.
void keep_references(const Project& before, Project& after);

}  // namespace onoma
