#pragma once

#include <functional>
#include <span>
#include <vector>

#include "tests/fit_grid/examples.h"

namespace onoma::fit_grid {

/// The weights that best serve three ends, weighed as the examples' job needs: linguists' alignments are likely (as in
/// a conditional random field), similarity follows the ratings, and the preferences hold. It uses only the families and
/// the sets that are let in.
std::vector<double> fit(const Examples& examples, const std::function<bool(size_t)>& uses_family,
                        const std::function<bool(size_t)>& uses_ratings);

/// Each of the examples' costs, under these weights.
std::vector<double> costs_under(const Examples& examples, std::span<const double> weights);

bool aligns_exactly(const Aligned& example, std::span<const double> costs);

/// Pearson's r between similarity and the ratings.
double correlation(std::span<const Rated> set, std::span<const double> costs);

}  // namespace onoma::fit_grid
