#include "onoma/text/alphabet.h"

#include <algorithm>
#include <utility>

#include "onoma/text/letters.h"

namespace onoma {

Letter Alphabet::number(std::string_view letter) {
  if (const auto found = numbers_.find(letter); found != numbers_.end()) return found->second;
  const auto next = static_cast<Letter>(letters_.size());
  letters_.emplace_back(letter);
  numbers_.emplace(letter, next);
  return next;
}

void Alphabet::read(std::string_view text, std::u32string& word) {
  word.clear();
  if (is_ascii(text)) {
    for (const char& byte : text) {
      Letter& successor = ascii_successors_[static_cast<unsigned char>(byte)];
      if (successor == 0) successor = number({&byte, 1}) + 1;
      word.push_back(successor - 1);
    }
    return;
  }
  split_letters(text, scratch_);
  for (const auto letter : scratch_) word.push_back(number(letter));
}

std::vector<Letter> Alphabet::sort() {
  std::vector<Letter> new_number(size());
  std::ranges::sort(letters_);
  for (Letter letter = 0; letter < size(); ++letter) {
    new_number[std::exchange(numbers_[letters_[letter]], letter)] = letter;
  }
  ascii_successors_ = {};
  return new_number;
}

}  // namespace onoma
