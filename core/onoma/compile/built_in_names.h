#pragma once

#include "onoma/whole_names/borrowing.h"

namespace onoma {

/// The starter world's names and the built-in given names, for short lists to borrow from.
const Lenders& built_in_lenders();

}  // namespace onoma
