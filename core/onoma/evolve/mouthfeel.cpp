#include "onoma/evolve/mouthfeel.h"

#include <algorithm>

#include "onoma/base/assets.h"
#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/text/letters.h"

namespace onoma {

Mouthfeel::Mouthfeel(const Entries& like, const Speller& speller, const Task& task) {
  constexpr size_t kSampleSize = 3000;
  for (size_t row = 0; row < like.size(); row += 1 + like.size() / kSampleSize)
    names.push_back(lower_case(like[row].name));
  if (like.empty()) {
    for (const auto& row : data_rows(assets::given_names())) names.insert(names.end(), row.begin(), row.end());
  }
  std::ranges::sort(names);
  size_t unread = 0;
  for (const std::string& name : names) {
    task.check();
    letters.add(letter_tokens(name));
    try {
      const Sounds read = sounds_of(speller.read(name));
      sounds.add(sound_tokens(read));
      classes.add(class_tokens(read));
    } catch (const Error&) {
      if (++unread == names.size() && !like.empty()) throw;
    }
  }
}

}  // namespace onoma
