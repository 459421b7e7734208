#include "onoma/rules/good_names.h"

#include <utility>

#include "onoma/base/strings.h"

namespace onoma {

GoodNames::GoodNames(const Pool& pool) : judged_(pool.model().good_names != nullptr) {
  if (!judged_) return;
  const Model& model = pool.model();
  const runtime::Spelling spelling = model.script.lettering->view();
  Filter filter(model.script, pool.rules());
  names_.reserve(model.good_names->size());
  for (size_t number = 0; number < model.good_names->size(); ++number) {
    const Word word = (*model.good_names)[number];
    if (!filter.passes(word)) continue;
    std::string name;
    spelling.append(word, name);
    names_.insert(std::move(name));
  }
}

std::string about_good_names(size_t count) {
  if (count == 0) return "no good names";
  size_t unit = 1;
  while (count / unit >= 100) unit *= 10;
  return "about " + counted((count + unit / 2) / unit * unit, "good name");
}

}  // namespace onoma
