#pragma once

#include <memory>
#include <string>

#include "onoma/automaton/model.h"
#include "onoma/rules/rules.h"

namespace onoma {

/// Whether a rule is called by its command-line option as well as in words.
enum class Wording : uint8_t { Workbench, CommandLine };

struct Shortfall {
  size_t wanted = 0;
  size_t found = 0;
  bool gave_up = false;  ///< as Generator::gave_up
};

/// Says why only some of the wanted names were found: which rules are in the way and what lifting each would give, or
/// that the style itself holds no more.
std::string explain(const Shortfall& shortfall, const std::shared_ptr<const Model>& model, const Rules& rules,
                    Wording wording, const Task& task = {});

}  // namespace onoma
