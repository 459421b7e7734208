#include "onoma/automaton/lettering.h"

namespace onoma {

void Lettering::Masks::set(Word run, bool opens_name, Mask mask) {
  const size_t number = runs.insert(run).first;
  masks.resize(2 * runs.size(), runtime::Spelling::kNoMask);
  masks[2 * number + (opens_name ? 1 : 0)] = mask;
}

Lettering::Lettering(const Alphabet& alphabet) {
  for (Letter letter = 0; letter < alphabet.size(); ++letter) {
    const std::string& text = alphabet[letter];
    glyphs.push_back({.plain = {static_cast<uint32_t>(bytes.size()), static_cast<uint32_t>(text.size())}});
    bytes.insert(bytes.end(), text.begin(), text.end());
  }
}

runtime::Spelling Lettering::view() const {
  return {.bytes = bytes,
          .glyphs = glyphs,
          .capitals = capitals,
          .whole_parts = {whole_parts.runs.table(), whole_parts.masks},
          .openings = {openings.runs.table(), openings.masks},
          .mc = {m, c}};
}

}  // namespace onoma
