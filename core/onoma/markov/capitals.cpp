#include "onoma/markov/capitals.h"

#include <algorithm>
#include <bit>

#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr size_t kMaskBits = 64;
constexpr size_t kLongestOpening = 4;

}  // namespace

template <class Visit>
void Capitals::for_each_part(Word name, Visit visit) const {
  size_t previous_size = 0;
  for (size_t start = 0, end = 0; start < name.size(); start = end + 1) {
    for (end = start; end < name.size() && alphabetic_[name[end]] != 0;) ++end;
    if (end == start) continue;
    visit(Part{name.substr(start, end - start), start, previous_size == 0, start > 0 ? name[start - 1] : 0,
               previous_size == 1});
    previous_size = end - start;
  }
}

/// Calls visit(part, its mask, whether it is the whole name) for each name that the source writes in mixed case.
template <class Visit>
void Capitals::for_each_written_part(Visit visit) const {
  for (size_t index = 0; index < corpus_->names.size(); ++index) {
    const Word name = corpus_->names[index];
    if (corpus_->capitals[index] == 0 || name.size() >= kMaskBits) continue;
    for_each_part(name, [&](const Part& part) {
      const Mask mask = (corpus_->capitals[index] >> part.start) & ((Mask{1} << part.letters.size()) - 1);
      visit(part, mask, part.letters.size() == name.size());
    });
  }
}

Capitals::Capitals(std::shared_ptr<const Corpus> corpus) : corpus_(std::move(corpus)) {
  for (Letter letter = 0; letter < corpus_->alphabet.size(); ++letter) {
    const std::string& lower = corpus_->alphabet[letter];
    capital_letters_.push_back(capital(lower));
    alphabetic_.push_back(is_alphabetic(lower) ? 1 : 0);
  }
  source_has_case_ = std::ranges::any_of(corpus_->capitals, [](Mask mask) { return mask != 0; });
  learn_whole_parts();
  learn_openings();
  only_the_first_ = openings_.empty() && std::ranges::count(alphabetic_, 0) == 0;
}

void Capitals::learn_whole_parts() {
  std::map<std::pair<bool, Word>, std::map<Mask, int>> votes;
  for_each_written_part([&](const Part& part, Mask mask, bool is_alone) {
    if (is_alone) return;
    const bool is_first_vote = votes[{part.opens_name, part.letters}][mask]++ == 0;
    if (is_first_vote && !part.opens_name)
      votes_after_separator_[{part.separator, part.after_initial}] += mask != 0 ? 1 : -1;
  });
  for (const auto& [part, tally] : votes) {
    whole_parts_[part] =
        std::ranges::max_element(tally, {}, [](const auto& vote) { return std::pair(vote.second, vote.first); })->first;
  }
}

void Capitals::learn_openings() {
  std::map<std::pair<bool, Word>, int> lead;
  for_each_written_part([&](const Part& part, Mask mask, bool) {
    const auto size = static_cast<size_t>(std::countr_zero(mask & ~Mask{1}));
    if (size > kLongestOpening) return;
    openings_[{part.opens_name, part.letters.substr(0, size)}] = mask & ((Mask{2} << size) - 1);
  });
  if (openings_.empty()) return;
  for_each_written_part([&](const Part& part, Mask mask, bool) {
    for (size_t size = 1; size <= kLongestOpening && size < part.letters.size(); ++size) {
      const auto opening = openings_.find({part.opens_name, part.letters.substr(0, size)});
      if (opening != openings_.end())
        lead[opening->first] += (mask & ((Mask{2} << size) - 1)) == opening->second ? 1 : -1;
    }
  });
  std::erase_if(openings_, [&](const auto& opening) { return lead[opening.first] <= 0; });
}

bool Capitals::is_unwritten_mc(Word part) const {
  using namespace std::string_view_literals;
  return !source_has_case_ && part.size() > 3 && corpus_->alphabet[part[1]] == "c"sv &&
         corpus_->alphabet[part[0]] == "m"sv;
}

Capitals::Mask Capitals::mask_for(const Part& part, bool is_alone) const {
  const Alphabet& alphabet = corpus_->alphabet;
  if (!is_alone) {
    if (const auto known = whole_parts_.find({part.opens_name, part.letters}); known != whole_parts_.end())
      return known->second;
  }
  for (size_t size = std::min(kLongestOpening, part.letters.size() - 1); size > 0 && !openings_.empty(); --size) {
    if (const auto known = openings_.find({part.opens_name, part.letters.substr(0, size)}); known != openings_.end())
      return known->second;
  }
  if (is_unwritten_mc(part.letters)) return 0b101;
  if (part.opens_name) return 1;
  if (const auto votes = votes_after_separator_.find({part.separator, part.after_initial});
      votes != votes_after_separator_.end()) {
    return votes->second >= 0 ? 1 : 0;
  }
  return caseless(alphabet[part.separator]) != "'" || part.after_initial ? 1 : 0;
}

bool Capitals::is_regular() const {
  bool regular =
      openings_.empty() && std::ranges::all_of(whole_parts_, [](const auto& part) { return part.second == 1; });
  for (size_t index = 0; index < corpus_->names.size() && regular; ++index) {
    const std::string name = caseless(corpus_->alphabet.spell(corpus_->names[index]));
    regular = name.find('\'') == std::string::npos && (source_has_case_ || name.find("mc") == std::string::npos);
  }
  return regular;
}

void Capitals::append(Word name, std::string& text) const {
  const Alphabet& alphabet = corpus_->alphabet;
  if (only_the_first_ && !name.empty() && !is_unwritten_mc(name)) {
    Alphabet::append_letter(capital_letters_[name[0]], text);
    return alphabet.append(name.substr(1), text);
  }
  size_t written = 0;
  for_each_part(name, [&](const Part& part) {
    for (Mask mask = mask_for(part, part.letters.size() == name.size()); mask != 0; mask &= mask - 1) {
      const size_t at = part.start + std::countr_zero(mask);
      alphabet.append(name.substr(written, at - written), text);
      Alphabet::append_letter(capital_letters_[name[at]], text);
      written = at + 1;
    }
  });
  alphabet.append(name.substr(written), text);
}

}  // namespace onoma
