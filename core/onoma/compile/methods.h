#pragma once

#include "onoma/compile/compiler.h"

// The one place where each method is joined to the compiler.
namespace onoma {

Model compile_model(const StyleSpec& spec, Compiler& compiler, const Task& task);

/// Throws Error for the grammar's first fault.
Model checked_model(const std::shared_ptr<const CheckedGrammar>& grammar, const StyleSpec& spec, const Task& task);

}  // namespace onoma
