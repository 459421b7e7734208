#include <algorithm>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/evolve/sound_law.h"

namespace onoma {
namespace {

using Texts = std::vector<std::string>;

std::string listed(Texts items) {
  if (items.size() == 1) return items.front();
  const std::string last = items.back();
  items.pop_back();
  return join(items, ", ") + " and " + last;
}

bool is_edge(const Slot& slot) { return slot.options == std::vector<Slot::Option>{{Slot::Option::Kind::Edge, ""}}; }

std::string words_for(const Slots& pattern) {
  Texts words;
  for (const Slot& slot : pattern) {
    if (!is_edge(slot)) words.push_back((slot.optional ? "perhaps " : "") + slot.words);
  }
  return join(words, " + ");
}

std::string setting_in_words(const SoundLaw& law) {
  const std::string left = words_for(law.left);
  const std::string right = words_for(law.right);
  const bool starts = !law.left.empty() && is_edge(law.left.front());
  const bool ends = !law.right.empty() && is_edge(law.right.back());
  const std::string after = left + (starts ? " that starts a word" : "");
  const std::string before = right + (ends ? " that ends a word" : "");
  std::string words;
  if (law.left.size() == 1 && law.right.size() == 1 && !starts && !ends) {
    const bool same_class = after == before && law.left[0].options.size() == 1 && left.starts_with("a ");
    return same_class ? fmt::format(" between {}s", left.substr(2)) : fmt::format(" between {} and {}", after, before);
  }
  if (starts && left.empty()) words += " at the start of a word";
  if (ends && right.empty()) words += words.empty() ? " at the end of a word" : " that has nothing else";
  if (!left.empty()) words += (words.empty() ? " after " : ", after ") + after;
  if (!right.empty()) words += (words.empty() ? " before " : ", before ") + before;
  return words.empty() ? " everywhere" : words;
}

}  // namespace

std::string SoundLaw::text() const {
  Texts from;
  Texts to;
  for (const Shift& shift : shifts) {
    from.push_back(shift.from_text);
    to.push_back(shift.to_text);
  }
  if (std::ranges::count(to, to.front()) == std::ssize(to)) to.resize(1);
  return fmt::format("{} > {}{}{}", join(from, " "), join(to, " "), setting_text.empty() ? "" : " / ", setting_text);
}

std::string SoundLaw::in_words() const {
  Texts added;
  Texts lost;
  Texts from;
  Texts to;
  for (const Shift& shift : shifts) {
    if (shift.from.empty()) {
      added.push_back(shift.to_text);
    } else if (shift.to.empty() && shift.to_class.empty()) {
      lost.push_back(words_for(shift.from));
    } else {
      from.push_back(words_for(shift.from));
      to.push_back(shift.to_class.empty() ? shift.to_text : "the nearest " + shift.to_class + " sound");
    }
  }
  if (!to.empty() && std::ranges::count(to, to.front()) == std::ssize(to)) to.resize(1);
  Texts clauses;
  if (!from.empty())
    clauses.push_back(fmt::format("{} {} {}", listed(from), from.size() == 1 ? "becomes" : "become", listed(to)));
  if (!lost.empty()) clauses.push_back(listed(lost) + (lost.size() == 1 ? " is lost" : " are lost"));
  if (!added.empty()) clauses.push_back(listed(added) + " is added");
  return join(clauses, ", and ") + setting_in_words(*this);
}

}  // namespace onoma
