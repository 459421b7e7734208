#pragma once

#include "onoma/base/budgets.h"

namespace onoma::testing {

/// Replaces the budgets for as long as it lives.
class WithBudgets {
 public:
  explicit WithBudgets(const Budgets& small) { budgets = small; }
  ~WithBudgets() { budgets = {}; }
  WithBudgets(const WithBudgets&) = delete;
  WithBudgets& operator=(const WithBudgets&) = delete;
};

}  // namespace onoma::testing
