#include "onoma/project/project.h"

#include <array>

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

template <class Item>
const Item& named(const std::vector<Item>& items, std::string_view name, std::string_view kind) {
  if (const Item* item = find_named(items, tidy(name))) return *item;
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const Item& item : items) names.push_back(item.name);
  throw Error(fmt::format("There is no {} called {}. The project has {}.", kind, in_quotes(name),
                          names.empty() ? "none" : join(names, ", ")));
}

}  // namespace

std::string_view Style::method_name() const {
  return std::array{"markov", "list", "grammar", "evolve"}[method.index()];
}

const Style& style_named(const Project& project, std::string_view name) { return named(project.styles, name, "style"); }

const NameSet& set_named(const Project& project, std::string_view name) {
  return named(project.sets, name, "name set");
}

}  // namespace onoma
