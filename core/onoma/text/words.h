#pragma once

#include "onoma/base/random.h"
#include "runtime/words.h"

namespace onoma {

using runtime::Letter;
using runtime::Word;
using runtime::Words;
using runtime::WordSet;

}  // namespace onoma
