#include "onoma/text/named.h"

#include "onoma/base/edit_distance.h"

namespace onoma {

std::string likeliest(std::string_view written, const std::vector<std::string>& known) {
  constexpr size_t kLongestCompared = 60;
  const std::string wanted = caseless(written);
  std::string best;
  size_t fewest = 1 + std::min<size_t>((wanted.size() + 1) / 3, 3);
  for (const std::string& name : known) {
    if (wanted.size() > kLongestCompared || name.size() >= wanted.size() + fewest + 1 ||
        name.size() + fewest < wanted.size())
      continue;
    const size_t edits = edit_distance(wanted, caseless(name));
    if (edits < fewest) best = name;
    fewest = std::min(fewest, edits);
  }
  return best;
}

}  // namespace onoma
