#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "onoma/automaton/model.h"
#include "onoma/rules/rules.h"
#include "onoma/taste/taste.h"
#include "onoma/taste/trait.h"

// What a designer's likes and dislikes show of their taste. docs/taste.md has the method.
namespace onoma {

/// A trait, and by how much it multiplies a name's odds at a strength of 1.
struct Leaning {
  Trait trait;
  double factor = 1;

  bool operator==(const Leaning&) const = default;
};

/// The best supported first.
using Leanings = std::vector<Leaning>;

/// Whether the taste has enough names for anything to be learned from them.
bool has_evidence(const Taste& taste);

/// Names as a designer would meet them in a style that has no taste, to tell how common each trait is there.
std::vector<std::string> usual_names(const std::shared_ptr<const Model>& model, const Rules& rules,
                                     const Task& task = {});

/// The few traits in which the taste's names differ from the usual ones by more than chance.
Leanings learn(const Taste& taste, std::span<const std::string> usual, const Task& task = {});

/// "fewer in -ra; shorter".
std::string in_words(const Leanings& leanings);

}  // namespace onoma
