#pragma once

#include <string>
#include <utility>

#include "onoma/lists/blend.h"
#include "onoma/project/project.h"

namespace onoma {

/// Everything that decides a style's names, gathered from its project. Equal specs give equal pools.
struct StyleSpec {
  Blend blend;
  Method method;
  Rules rules;

  std::string name;  ///< only if the method needs it, as a grammar does for its messages and references
  Project library;   ///< as much of the project as the method draws on, besides the blend
  Taste taste;       ///< as set_taste leaves it

  /// Puts its dislikes among the rules too.
  void set_taste(Taste its_taste) {
    taste = std::move(its_taste);
    taste.forgotten = {};
    rules.disliked = taste.disliked;
  }

  StyleSpec without_taste() const {
    StyleSpec plain = *this;
    plain.set_taste({});
    return plain;
  }

  bool operator==(const StyleSpec&) const = default;
};

/// Throws Error if the style picks from a list that the project lacks.
StyleSpec spec_of(const Project& project, const Style& style);

}  // namespace onoma
