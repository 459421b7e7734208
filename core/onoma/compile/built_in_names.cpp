#include "onoma/compile/built_in_names.h"

#include <algorithm>

#include "onoma/base/assets.h"
#include "onoma/base/strings.h"
#include "onoma/project/file/project_file.h"

namespace onoma {

const Lenders& built_in_lenders() {
  static const Lenders lenders = [] {
    std::vector<std::string> names;
    for (const auto& row : data_rows(assets::given_names())) names.insert(names.end(), row.begin(), row.end());
    for (const WordList& list : starter_project().lists)
      list.entries.for_each([&](size_t, const Entry& entry) { names.push_back(lower_case(entry.name)); });
    // A name of several parts would teach its capitals and punctuation too.
    std::erase_if(names, [](const std::string& name) { return name.find_first_of(" -'") != std::string::npos; });
    return Lenders(std::move(names));
  }();
  return lenders;
}

}  // namespace onoma
