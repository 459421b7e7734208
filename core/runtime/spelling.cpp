#include "runtime/spelling.h"

#include <algorithm>

namespace onoma::runtime {
namespace {

using Mask = Spelling::Mask;

void append_form(const Spelling& spelling, Spelling::Form form, std::string& text) {
  for (const char byte : Span<char>(&spelling.bytes[form.start], form.size)) text.push_back(byte);
}

void append_plain(const Spelling& spelling, Word word, std::string& text) {
  const Spelling::Form last = spelling.glyphs[spelling.glyphs.size - 1].plain;
  const bool a_byte_each = last.start + last.size == spelling.glyphs.size;
  if (!a_byte_each) {
    for (const Letter letter : word) append_form(spelling, spelling.glyphs[letter].plain, text);
    return;
  }
  const size_t start = text.size();
  text.append(word.size(), ' ');
  std::transform(word.begin(), word.end(), text.data() + start,
                 [bytes = spelling.bytes.data](Letter letter) { return bytes[letter]; });
}

bool starts_with_mc(const Spelling& spelling, Word part) {
  return part.size() > 3 && part[1] == spelling.mc[1] && part[0] == spelling.mc[0];
}

Mask mask_for(const Spelling& spelling, const Spelling::Part& part, bool is_alone) {
  const auto look_up = [&](const Spelling::Masks& known, Word run) {
    const uint32_t number = known.runs.find(run);
    return number == WordTable::kAbsent ? Spelling::kNoMask : known.masks[2 * number + (part.opens_name ? 1 : 0)];
  };
  Mask mask = is_alone ? Spelling::kNoMask : look_up(spelling.whole_parts, part.letters);
  size_t size = std::min(Spelling::kLongestOpening, part.letters.size() - 1);
  for (; size > 0 && mask == Spelling::kNoMask; --size) mask = look_up(spelling.openings, part.letters.substr(0, size));
  if (mask != Spelling::kNoMask) return mask;
  if (starts_with_mc(spelling, part.letters)) return 0b101;
  return part.opens_name || spelling.glyphs[part.separator].capital_after[part.after_initial ? 1 : 0] ? 1 : 0;
}

}  // namespace

void Spelling::append(Word word, std::string& text) const {
  if (word.empty()) return;
  size_t written = 0;
  if (capitals == Capitals::First && !starts_with_mc(*this, word)) {
    append_form(*this, glyphs[word[0]].capital, text);
    written = 1;
  } else if (capitals != Capitals::AsTheyAre) {
    for_each_part(word, [&](const Part& part) {
      Mask mask = mask_for(*this, part, part.letters.size() == word.size());
      for (size_t at = part.start; mask != 0; mask >>= 1U, ++at) {
        if ((mask & 1U) == 0) continue;
        append_plain(*this, word.substr(written, at - written), text);
        append_form(*this, glyphs[word[at]].capital, text);
        written = at + 1;
      }
    });
  }
  append_plain(*this, word.substr(written), text);
}

}  // namespace onoma::runtime
