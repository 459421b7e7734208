#pragma once

#include <optional>
#include <string>

#include "common.h"
#include "onoma/compile/compiler.h"

namespace onoma::cli {

/// Names that are liked and disliked, besides any that a project's style has learned.
class TasteOptions {
 public:
  explicit TasteOptions(Options& options);

  void teach_to(StyleSpec& spec, Inputs& inputs) const;

  /// The same, and tells the user what is learned from them.
  void apply_to(StyleSpec& spec, Inputs& inputs, Compiler& compiler) const;

 private:
  std::string liked_;
  std::string disliked_;
  std::optional<double> strength_;
};

}  // namespace onoma::cli
