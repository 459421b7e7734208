#include "onoma/whole_names/affixes.h"

#include <numeric>

namespace onoma {

uint64_t AffixTable::grown(uint64_t hash, Word word, size_t length) const {
  if (side_ == Side::Head) return WordHash::extended(hash, word[length - 1]);
  return WordHash::joined(WordHash::extended(0, word[word.size() - length]), hash, length - 1);
}

AffixTable::AffixTable(std::span<const Example> examples, Side side) : side_(side) {
  size_t letters = 0;
  for (const Example& example : examples) letters += example.word.size();
  parts_.reserve(letters);
  numbers_.reserve(letters);
  at_cuts_.reserve(letters);

  for (const auto& [word, weight, role, ingredient] : examples) {
    const bool own = role == Example::Role::Own || (role == Example::Role::Kin && side == Side::Head);
    const size_t first_cut = at_cuts_.size();
    at_cuts_.resize(first_cut + word.size() - 1);
    Affix* shorter = nullptr;
    for (size_t length = 1; length <= word.size(); ++length) {
      const uint64_t hash = grown(shorter != nullptr ? shorter->hash : 0, word, length);
      const auto [found, is_new] = numbers_.try_emplace(hash, static_cast<uint32_t>(parts_.size()));
      if (is_new) {
        parts_.push_back({word.substr(side == Side::Head ? 0 : word.size() - length, length), hash, ingredient});
        if (shorter != nullptr) ++shorter->branches;
      }
      shorter = &parts_[found->second];
      if (own) shorter->own_weight += weight;
      if (length < word.size())
        at_cuts_[first_cut + (side == Side::Head ? length : word.size() - length) - 1] = found->second;
    }
    shorter->whole = true;
    ++shorter->branches;
  }
  group_cuts();
}

void AffixTable::group_cuts() {
  first_cuts_.assign(parts_.size() + 1, 0);
  for (const uint32_t part : at_cuts_) ++first_cuts_[part];
  std::partial_sum(first_cuts_.begin(), first_cuts_.end(), first_cuts_.begin());
  cuts_.resize(at_cuts_.size());
  for (auto cut = static_cast<uint32_t>(at_cuts_.size()); cut-- > 0;) cuts_[--first_cuts_[at_cuts_[cut]]] = cut;
}

void AffixTable::find_all(Word word, std::vector<const Affix*>& found) const {
  found.clear();
  uint64_t hash = 0;
  for (size_t length = 1; length <= word.size(); ++length) {
    hash = grown(hash, word, length);
    const Affix* part = find(hash);
    if (part == nullptr) return;
    found.push_back(part);
  }
}

}  // namespace onoma
