#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "onoma/grammar/checked_grammar.h"

namespace onoma {

/// Makes an Expander's choices: at random, in turn, or so as to match a given name.
class Chooser {
 public:
  virtual ~Chooser() = default;

  virtual size_t option(uint32_t rule) = 0;

  /// One of the `count` values that a variable holds.
  virtual size_t value(size_t count) = 0;

  /// Appends a name of the import. `placed` is whether `text` is so far just as it will stand in the result.
  virtual bool append_import(uint32_t import, std::string& text, bool placed) = 0;

  /// Whether a result that starts with `text` is of any use.
  virtual bool wants([[maybe_unused]] std::string_view text) { return true; }
};

/// The meaning of a grammar: it expands parts from left to right, with variables and modifiers. For one thread.
class Expander {
 public:
  /// The grammar must be sound from wherever it is expanded, and must outlive this.
  Expander(const CheckedGrammar& grammar, size_t longest) : grammar_(grammar), longest_(static_cast<double>(longest)) {}

  /// False if the expansion was given up: too long, too deep, or not wanted. Throws Error if it reads an unset
  /// variable.
  bool expand(const Part& part, Chooser& chooser);

  /// Of the last expansion, before it is made tidy.
  const Anatomy& result() const { return result_; }
  size_t steps() const { return steps_; }

  /// Whether it was given up for its depth or its work, which says nothing of how long its name would have been.
  bool ran_out() const { return ran_out_; }

 private:
  bool expand_parts(const std::vector<Part>& parts, int depth);
  bool expand_part(const Part& part, int depth);
  bool expand_content(const Part& part, int depth);
  bool expand_rule(uint32_t index, int depth);
  bool set_variable(const Part& part, int depth);

  const CheckedGrammar& grammar_;
  double longest_;
  Chooser* chooser_ = nullptr;
  Anatomy result_;
  size_t steps_ = 0;
  bool ran_out_ = false;
  double least_letters_ = 0;  // that the result can have, given the choices so far
  int unplaced_ = 0;          // how many enclosing parts will move, change or hide what is written now
  int collapsing_ = 0;        // how many enclosing parts may drop letters of it
  std::vector<std::pair<uint32_t, std::vector<std::string>>> variables_;
  std::vector<std::pair<uint32_t, std::string>> same_picks_;
};

/// The part that stands for a whole rule.
inline Part part_for(uint32_t rule) { return {.kind = Part::Kind::Rule, .target = rule}; }

}  // namespace onoma
