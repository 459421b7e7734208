#include "onoma/rules/moulds.h"

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// A set of moulds, over an alphabet of their own symbols.
class Moulds {
 public:
  explicit Moulds(const Alphabet& alphabet) {
    for (Letter letter = 0; letter < alphabet.size(); ++letter) {
      const std::string& text = alphabet[letter];
      symbols_.read(!is_alphabetic(text) ? caseless(text) : is_vowel(text) ? "v" : "c", mould_);
      symbol_of_.push_back(mould_.front());
    }
  }

  void add_typed(std::string_view symbols) {
    symbols_.read(symbols, mould_);
    moulds_.insert(mould_);
  }

  void add_mould_of(Word name) {
    mould_.clear();
    for (const Letter letter : name) mould_.push_back(symbol_of_[letter]);
    moulds_.insert(mould_);
  }

  Acceptor acceptor() const { return minimal_acceptor(make_trie(moulds_.words()), symbol_of_, symbols_.size()); }

 private:
  Alphabet symbols_;
  std::vector<uint32_t> symbol_of_;
  WordSet moulds_;
  std::u32string mould_;
};

}  // namespace

Acceptor typed_moulds(std::string_view moulds, const Alphabet& alphabet) {
  Moulds set(alphabet);
  for (const auto mould : split(moulds, ",")) {
    std::string symbols = caseless(tidy(mould));
    std::ranges::replace(symbols, '_', ' ');
    for (const auto letter : split_letters(symbols)) {
      if (!is_alphabetic(letter) || letter == "c" || letter == "v") continue;
      throw Error(fmt::format("The mould {} holds {}. Write C for a consonant and V for a vowel, as in CVCCVC.",
                              in_quotes(mould), in_quotes(letter)));
    }
    set.add_typed(symbols);
  }
  return set.acceptor();
}

Acceptor moulds_of(const Words& source, const Alphabet& alphabet) {
  Moulds set(alphabet);
  for (size_t name = 0; name < source.size(); ++name) set.add_mould_of(source[name]);
  return set.acceptor();
}

}  // namespace onoma
