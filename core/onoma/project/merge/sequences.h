#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "onoma/project/merge/versions.h"

// Three-way merging of the order of things, which are known here only by text that stands for them.
namespace onoma::merging {

using Keys = std::vector<std::string>;

/// Every key of either side, once. The order is ours, unless only theirs has changed it; keys that the other side added
/// keep their neighbours. No key may come twice in a version.
Keys merged_order(const Versions<Keys>& keys);

/// Lines `begin` up to `end` of a version.
struct Lines {
  size_t begin = 0;
  size_t end = 0;
};

/// Cuts three versions of a text into stretches that correspond, wherever a boundary between the base's lines is still
/// one on both sides. Unlike diff3, this keeps changes to neighbouring lines apart.
std::vector<Versions<Lines>> corresponding_stretches(const Versions<Keys>& lines);

}  // namespace onoma::merging
