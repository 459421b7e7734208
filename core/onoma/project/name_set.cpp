#include "onoma/project/name_set.h"

#include <fmt/format.h>

#include "onoma/base/random.h"

namespace onoma {

std::string serial_for(std::string_view set_name, std::string_view first_name) {
  return fmt::format("{:08x}", Random(set_name, first_name).bits() >> 32U);
}

}  // namespace onoma
