#include "onoma/rules/syllable_rule.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "onoma/phonetics/syllable_counter.h"
#include "onoma/text/named.h"

namespace onoma {

Acceptor syllable_acceptor(const Rules& rules, const Alphabet& alphabet) {
  std::vector<std::string> letters;
  for (Letter letter = 0; letter < alphabet.size(); ++letter) letters.push_back(alphabet[letter]);
  const bool has_table = !rules.syllable_table.name.empty();
  const SyllableCounter counter(has_table ? rules.syllable_table : *find_named(built_in_spellings(), kPlainSpelling),
                                letters);
  const auto fewest = static_cast<size_t>(rules.min_syllables);
  const bool has_most = rules.max_syllables > 0;
  const size_t highest = has_most ? rules.max_syllables : fewest;  // beyond which counts need not be told apart

  // A state is a count so far, and one of the counter's.
  const size_t states = counter.at_end.size();
  Acceptor acceptor{.class_of = counter.class_of, .classes = counter.classes};
  for (size_t count = 0; count <= highest; ++count) {
    for (size_t state = 0; state < states; ++state) {
      const size_t total = count + counter.at_end[state];
      acceptor.accepting.push_back(total >= fewest && (!has_most || total <= highest) ? 1 : 0);
      for (const auto& step : std::span(counter.steps).subspan(state * counter.classes, counter.classes)) {
        const size_t next = count + step.syllables;
        acceptor.table.push_back(has_most && next > highest
                                     ? Acceptor::kDead
                                     : static_cast<State>(std::min(next, highest) * states + step.to));
      }
    }
  }
  acceptor.cut_dead_ends();
  return acceptor;
}

}  // namespace onoma
