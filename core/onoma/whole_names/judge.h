#pragma once

#include <array>
#include <string>
#include <string_view>

#include "onoma/whole_names/evidence.h"

namespace onoma {

/// Two opinions of a word, each as the logarithm of its odds.
struct Verdict {
  float real;   ///< that a longer list of the same kind would have it. Only differences within a source have meaning
  float ships;  ///< that a designer would ship it
};

/// A small neural network, with one layer of rectified units. `./dev fit` gives it its weights.
struct Judge {
  static constexpr size_t kHiddenUnits = 30;

  /// A weight for each hidden unit, and then one straight to each opinion.
  using Row = std::array<float, kHiddenUnits + 2>;

  /// From the text that `write` gives.
  static Judge read(std::string_view text);
  std::string write() const;

  static const Judge& built_in();

  Verdict judge(const Evidence& evidence) const { return verdict_of(units_for(evidence)); }

  Row units_for(const Evidence& evidence) const;
  Verdict verdict_of(const Row& units) const;

  std::array<Row, std::tuple_size_v<Evidence>> weights{};
  Row biases{};
  Row to_real{};   ///< from each hidden unit
  Row to_ships{};  ///< likewise
};

}  // namespace onoma
