#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <tsl/robin_map.h>

#include "onoma/base/random.h"
#include "onoma/project/name_set.h"

namespace onoma {

/// Puts off a style's names while their initial or ending is crowded in a cast. It does not seek out rare ones, which
/// are mostly odd, and an ending that the style leans to stays commoner than the others.
class Spread {
 public:
  /// Counts the set's names, apart from the rejected ones.
  explicit Spread(const NameSet& set);

  /// Whether to offer another name before one is taken.
  bool wants_more() const;

  void offer(std::string name);

  /// The earliest of the least crowded names on offer, which is then no longer so. Empty if there is none.
  std::string take();

  /// Counts a name that has joined the cast.
  void count(const std::string& name);

 private:
  static constexpr size_t kFacets = 3;  // the initial, and the last two and three letters

  struct Tally {
    double in_cast = 0;
    double offered = 0;
  };
  using Facets = std::array<uint32_t, kFacets>;  // places among the tallies
  struct Offer {
    std::string name;
    Facets facets{};
  };

  bool is_crowd() const;
  Facets facets_of(const std::string& name);
  double crowding(const Offer& offer) const;

  tsl::robin_map<std::string, uint32_t, Hash> places_;
  std::vector<Tally> tallies_;
  Tally total_;
  std::vector<Offer> waiting_;
};

}  // namespace onoma
