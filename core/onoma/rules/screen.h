#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <tsl/robin_map.h>

#include "onoma/automaton/acceptor.h"
#include "onoma/rules/screen_words.h"
#include "onoma/text/alphabet.h"

// The words of assets/screen.txt, with a project's changes. Case and accents are ignored.
namespace onoma {

/// Accepts the names that hold no stopped word. Throws Error if the project's words are over the limit.
Acceptor make_screen(const Alphabet& alphabet, const ScreenWords& words = {});

/// Says why a name is stopped. Constant, so threads may share it.
class Screen {
 public:
  explicit Screen(const ScreenWords& words = {});

  /// The first stopped word in the name, if there is one.
  std::optional<std::string> word_in(std::string_view name) const;

 private:
  struct Run {
    bool is_stopped = false;
    bool is_allowed = false;
  };

  tsl::robin_map<std::string, Run, Hash, std::equal_to<>> runs_;  // every start of every word
};

}  // namespace onoma
