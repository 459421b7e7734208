#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "onoma/project/project.h"

// What keeping and rejecting names teaches their styles. A style is given by its index.
namespace onoma {

/// Each row tells its style that its name is liked if it is locked, disliked if it is rejected, and otherwise neither.
void teach_styles(Project& project, std::span<const KeptName> rows);

/// The rows to teach when one changes. A name that has given up its row is no longer liked, but is still disliked.
std::vector<KeptName> lessons_of_change(const KeptName& before, const KeptName& after);

/// Teaches the styles those locked and rejected rows that they have never been told of, as in an older project.
void catch_up_styles(Project& project);

/// Rejects a name that is in no set. Throws Error, saying where, if it is.
void reject_name(Project& project, size_t style, const std::string& name);

/// Takes a name out of the project's rejected ones, and no style dislikes it any longer.
void take_back_rejection(Project& project, uint32_t row);

/// The style no longer learns from any name so far, though each stays locked or rejected. Its strength is as at first.
void reset_taste(Project& project, size_t style);

}  // namespace onoma
