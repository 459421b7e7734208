#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Text in any script. A letter is what a reader sees as one: a Unicode extended grapheme cluster. All text is UTF-8.
namespace onoma {

/// The most letters that a name in a word list may have.
inline constexpr size_t kLongestName = 256;

/// The most letters that a made name may have. Grammars write whole sentences.
inline constexpr size_t kLongestText = 4000;

bool is_ascii(std::string_view text);

/// The one form in which a name is kept: NFC, single plain spaces between words and none around them, and no control
/// or format characters but the joiners that its script needs.
std::string tidy(std::string_view text);

/// Like tidy, but keeps a space at either end, which matters in a part of a name such as "Mac ".
std::string tidy_fragment(std::string_view text);

/// Replaces the contents of `letters` with views of each letter of `text`.
void split_letters(std::string_view text, std::vector<std::string_view>& letters);
std::vector<std::string_view> split_letters(std::string_view text);
size_t count_letters(std::string_view text);

/// In NFD: each letter as its base and its marks.
std::string decomposed(std::string_view text);

/// In lower case, letter for letter.
std::string lower_case(std::string_view text);

std::string upper_case(std::string_view text);

/// Whether the first or last letter could become one with a letter written beside it, as a bare accent would.
bool may_join_a_neighbour(std::string_view text);

/// One letter as it is written at the start of a name.
std::string capital(std::string_view letter);

/// Equal for texts that differ only in case, or in the shape of an apostrophe.
std::string caseless(std::string_view text);

/// Caseless, and without the accents of Latin, Greek and Cyrillic letters. Dotless ı is i.
std::string unaccented(std::string_view text);

/// False for spaces, punctuation, digits and symbols.
bool is_alphabetic(std::string_view letter);

/// Whether a letter is, or starts with, one of the vowels in assets/vowels.txt or its script's independent vowels.
bool is_vowel(std::string_view letter);

/// Bytes whose order is the dictionary order of the texts, in no language in particular.
std::string sort_key(std::string_view text);

}  // namespace onoma
