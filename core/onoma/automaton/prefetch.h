#pragma once

namespace onoma {

/// Starts loading memory that will be read soon, so that the waits of several walks or look-ups overlap.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace onoma
