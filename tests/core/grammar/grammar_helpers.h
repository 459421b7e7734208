#pragma once

#include "onoma/rules/count.h"
#include "tests/core/odds.h"

namespace onoma::testing {

inline StyleSpec grammar(const std::string& text, const Rules& rules = {}, Project project = {}) {
  return spec_of(project, project.styles.emplace_back(Style{"test", {}, GrammarSettings{text}, rules}));
}

inline std::string count_of(const StyleSpec& spec) { return count_names(Compiler().model(spec), spec.rules).plain(); }

inline std::string fault_in(const StyleSpec& spec) {
  return error_of([&] { Compiler().pool(spec); });
}

}  // namespace onoma::testing
