#pragma once

#include "onoma/rules/count.h"
#include "tests/core/odds.h"

namespace onoma::testing {

inline Recipe grammar(const std::string& text, const Rules& rules = {}, Project project = {}) {
  return recipe_of(project, project.styles.emplace_back(Style{"test", {}, GrammarSettings{text}, rules}));
}

inline std::string count_of(const Recipe& recipe) {
  return count_names(Compiler().model(recipe), recipe.rules).plain();
}

inline std::string fault_in(const Recipe& recipe) {
  return error_of([&] { Compiler().pool(recipe); });
}

}  // namespace onoma::testing
