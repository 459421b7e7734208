#pragma once

namespace onoma::cli {

/// Asks for the start of the heap in large pages, where the system has them. A short command otherwise spends a
/// quarter of its time on page faults.
void prepare_heap();

}  // namespace onoma::cli
