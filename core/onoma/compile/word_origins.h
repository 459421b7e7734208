#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/base/task.h"
#include "onoma/project/project.h"

namespace onoma {

/// Tells which of the styles that a grammar draws on a word came from, and so how it is said. A kept name does not
/// record that, and may have been edited, so it is judged from the word: by who has it written down, or else by whose
/// letters it is most like.
class WordOrigins {
 public:
  /// With no style, every word is read in the project's language.
  WordOrigins(const Project& project, const Style* style, const Task& task);

  const std::string& reader_for(std::string_view word) const;

 private:
  /// A style or a list, and the words or pieces of words that it has written down.
  struct Origin {
    std::string reader;
    bool joins = false;    // as a grammar does its pieces
    bool invents = false;  // words that are like its own
    std::set<std::string, std::less<>> words;
    std::map<std::string, int, std::less<>> runs;  // how often each run of up to three bytes occurs

    void add(std::string_view text);
    size_t fewest_pieces(std::string_view word) const;
    double log_odds(const std::string& word) const;
  };

  void add_style(const Project& project, const Style& style, std::vector<const Style*>& met, const Task& task);
  void add_list(const WordList& list, size_t origin, const Task& task);

  /// For a word that the grammar has joined from its own pieces, as Ulfs-dottir: the origin that has a name like the
  /// first, or else the grammar.
  const Origin& lender_of_stem(std::string_view word) const;

  std::vector<Origin> origins_;  // the style's own first
  bool has_own_reader_ = false;
};

}  // namespace onoma
