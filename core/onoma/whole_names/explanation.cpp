#include "onoma/whole_names/explanation.h"

#include <algorithm>
#include <map>

#include "onoma/text/letter_case.h"
#include "onoma/whole_names/cut.h"

namespace onoma {
namespace {

std::string written(const SourceIndex& index, Word word) {
  std::string text;
  index.training.lettering().view().append(word, text);
  return text;
}

/// The letters of `name` from `first` on, with the capitals that they have in the whole of it.
std::string written_within(const SourceIndex& index, Word name, size_t first, size_t count) {
  const std::string whole = written(index, name);
  const std::vector<std::string_view> letters = split_letters(whole);
  if (letters.size() != name.size()) return index.corpus().alphabet.spell(name.substr(first, count));
  std::string piece;
  for (size_t at = first; at < first + count; ++at) piece += letters[at];
  return piece;
}

LearnedPiece piece_of(const SourceIndex& index, const Example& example, size_t first, size_t count) {
  return {.letters = written_within(index, example.word, first, count),
          .example = written(index, example.word),
          .borrowed = example.role == Example::Role::Stranger};
}

/// Shows an affix by one of the designer's own names if any has it, and by one that is longer than it.
LearnedPiece piece_of(const SourceIndex& index, const Affix& affix, AffixTable::Side side) {
  const bool is_head = side == AffixTable::Side::Head;
  const auto unfitness = [&](const Example& example) {
    const bool has_it = is_head ? example.word.starts_with(affix.letters) : example.word.ends_with(affix.letters);
    return std::tuple(!has_it, example.role, example.word == affix.letters, -example.weight);
  };
  const Example& example = *std::ranges::min_element(index.examples, {}, unfitness);
  return piece_of(index, example, is_head ? 0 : example.word.size() - affix.letters.size(), affix.letters.size());
}

class PieceCounter {
 public:
  explicit PieceCounter(const SourceIndex& index) : index_(index) {}

  void add(const Example& example, size_t first, size_t count) {
    LearnedPiece& piece = pieces_[example.word.substr(first, count)];
    if (piece.names == 0) piece = piece_of(index_, example, first, count);
    ++piece.names;
  }

  std::vector<LearnedPiece> commonest_first(size_t fewest_names) const {
    std::vector<LearnedPiece> pieces;
    for (const auto& [letters, piece] : pieces_) {
      if (piece.names >= fewest_names) pieces.push_back(piece);
    }
    std::ranges::stable_sort(pieces, std::greater(), &LearnedPiece::names);
    return pieces;
  }

 private:
  const SourceIndex& index_;
  std::map<Word, LearnedPiece> pieces_;
};

}  // namespace

LearnedPieces::LearnedPieces(const SourceIndex& index, const Task& task) {
  PieceCounter all_heads(index);
  PieceCounter all_tails(index);
  PieceCounter all_words(index);
  SharedAffixes affixes(index);
  for (const Example& example : index.examples) {
    task.check();
    if (example.role != Example::Role::Own) continue;
    const Word name = example.word;
    affixes.find(name);
    if (const Cut cut = affixes.cleanest_cut(); cut.head != nullptr) {
      all_heads.add(example, 0, cut.head->letters.size());
      all_tails.add(example, cut.head->letters.size(), cut.tail->letters.size());
    }
    index.letters.for_each_word(name, [&](Word word) {
      if (!word.empty() && word != name)
        all_words.add(example, static_cast<size_t>(word.data() - name.data()), word.size());
    });
  }
  heads = all_heads.commonest_first(1);
  tails = all_tails.commonest_first(1);
  words = all_words.commonest_first(2);
}

std::optional<NameOrigin> origin_of(const SourceIndex& index, std::string_view name) {
  Alphabet alphabet = index.corpus().alphabet;
  std::u32string word;
  alphabet.read(learned_form(name, index.corpus().case_rules), word);
  SharedAffixes affixes(index);
  affixes.find(word);
  if (affixes.heads.empty() || affixes.tails.empty() || word.size() < 2) return std::nullopt;
  Cut cut = affixes.cleanest_cut();
  if (cut.head == nullptr) cut = {affixes.heads.back(), affixes.tails.back()};
  const size_t head = cut.head->letters.size();
  return NameOrigin{piece_of(index, *cut.head, AffixTable::Side::Head),
                    alphabet.spell(Word(word).substr(head, word.size() - head - cut.tail->letters.size())),
                    piece_of(index, *cut.tail, AffixTable::Side::Tail)};
}

}  // namespace onoma
