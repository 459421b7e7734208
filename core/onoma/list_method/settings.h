#pragma once

#include "onoma/rules/method.h"

namespace onoma {

/// Names come straight from the source.
struct ListMethod {
  static constexpr MethodTraits kTraits{
      .key = "list", .source_label = "Picks from", .invents = false, .learns = false, .built_for_rules = false};

  static void visit_fields(auto& /*settings*/, auto /*visit*/) {}
  void visit_references(const ReferenceVisitor& /*visit*/) {}

  bool operator==(const ListMethod&) const = default;
};

}  // namespace onoma
