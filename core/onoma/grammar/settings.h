#pragma once

#include <string>

#include "onoma/base/shared.h"

namespace onoma {

using SharedText = Shared<std::string>;

struct GrammarSettings {
  SharedText text;
  std::string start;  ///< empty for [name], or else the first rule
  bool even = false;  ///< whether every distinct name is equally likely, whatever the weights

  bool operator==(const GrammarSettings&) const = default;
};

}  // namespace onoma
