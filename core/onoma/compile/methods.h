#pragma once

#include "onoma/compile/compiler.h"
#include "onoma/taste/bias.h"

// The one place where each method is joined to the compiler.
namespace onoma {

Model compile_model(const StyleSpec& spec, Compiler& compiler, const Task& task);

/// The model of a spec that has no taste, with its odds moved by a bias.
Model compile_biased_model(const StyleSpec& spec, const Bias& bias, Compiler& compiler, const Task& task);

/// Throws Error for the grammar's first fault.
Model checked_model(const std::shared_ptr<const CheckedGrammar>& grammar, const StyleSpec& spec, const Task& task);

}  // namespace onoma
