#pragma once

#include <string>

#include "onoma/base/identity.h"
#include "onoma/base/shared.h"
#include "onoma/rules/method.h"

namespace onoma {

/// Eras of sound laws, and the names that its page follows through them.
struct SoundHistory {
  std::string name;
  Shared<std::string> laws;  ///< in the notation of law_reader.h
  bool letters = false;      ///< whether the laws work on letters as written, and not on sounds
  std::string spelling;  ///< the table that reads and writes names; if empty, that of the names' style or the project
  std::string follows;   ///< a style or a word list
  std::string names;     ///< typed, with commas between; they are followed first
  Identity identity;

  static void visit_fields(auto& history, auto visit) {
    visit("letters", history.letters);
    visit("spelling", history.spelling);
    visit("follows", history.follows);
    visit("typed_names", history.names);
    visit("laws", history.laws);
  }

  void visit_references(const ReferenceVisitor& visit) {
    if (!follows.empty()) visit(Refers::StyleOrList, follows);
    if (!spelling.empty()) visit(Refers::Spelling, spelling);
  }

  bool operator==(const SoundHistory&) const = default;
};

/// A daughter style: the names of a style or word list, after a history.
struct DaughterSettings {
  static constexpr MethodTraits kTraits{
      .key = "daughter", .source_label = "", .invents = true, .learns = false, .built_for_rules = false};
  static constexpr int kMostNames = 100'000;

  std::string parent;
  std::string history;
  int names = 2000;  ///< how many to take from the parent

  static void visit_fields(auto& settings, auto visit) {
    visit("parent", settings.parent);
    visit("history", settings.history);
    visit("names", settings.names, 1, kMostNames);
  }

  void visit_references(const ReferenceVisitor& visit) {
    visit(Refers::StyleOrList, parent);
    visit(Refers::History, history);
  }

  bool operator==(const DaughterSettings&) const = default;
};

}  // namespace onoma
