#pragma once

#include <string>
#include <string_view>

#include "onoma/text/twins.h"

namespace onoma {

/// Rejected names, which rule out their twins too: Tamara is not to come back as Tamarra. It ignores case.
class Rejections {
 public:
  void add(std::string_view name);
  bool rule_out(std::string_view name) const;

 private:
  TwinIndex twins_;
  bool empty_ = true;
};

}  // namespace onoma
