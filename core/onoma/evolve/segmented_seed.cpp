#include "onoma/evolve/segmented_seed.h"

#include <algorithm>
#include <cassert>
#include <iterator>

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/phonetics/alignment.h"
#include "onoma/phonetics/pronouncer.h"
#include "onoma/text/letters.h"
#include "onoma/text/named.h"

namespace onoma {
namespace {

std::string letters_of(const Seed& seed, const Habitat& habitat) {
  if (!seed.name.empty()) return lower_case(tidy(seed.name), habitat.case_rules);
  const std::vector<Writing> writings = Respeller(habitat.speller, seed, habitat.inventory).write(seed.sounds, 1);
  if (writings.empty())
    throw Error(fmt::format("The spelling table cannot write /{}/. Choose another table.", ipa_of(seed.sounds)));
  return writings.front().letters;
}

}  // namespace

SegmentedSeed::SegmentedSeed(const Habitat& habitat, const Seed& seed)
    : speller_(&habitat.speller), english_(habitat.is_english), letters_(letters_of(seed, habitat)) {
  cut(habitat.scripts);
  std::vector<Sounds> as_read = read(own_pieces());
  if (as_read.empty()) {
    reads_plain_ = true;
    if (!habitat.scripts.beside(letters_).empty()) {
      speller_ = &built_in_speller(kInternationalSpelling);
      english_ = false;
    }
    as_read = read(own_pieces());
  }
  for (size_t index = 0; index < as_read.size(); ++index) segments_[index].as_read = std::move(as_read[index]);
  share_sounds(seed.sounds);
}

void SegmentedSeed::cut(const ScriptLetters& scripts) {
  const auto add = [&](Segment segment) {
    for (const Segment& each : {std::move(segment), Segment()}) {
      offsets_.push_back(plain_.size());
      plain_ += each.is_break ? " " : each.plain;
      segments_.push_back(each);
    }
  };
  segments_.emplace_back();
  offsets_.push_back(0);

  // Latin letters wait here to be grouped. In any other script, each letter is a segment.
  std::vector<std::string_view> latin;
  std::string latin_plain;
  const auto group_latin = [&] {
    size_t next = 0;
    for (const std::string_view plain : segments_of(latin_plain)) {
      Segment segment{{"", std::string(plain)}};
      for (size_t count = 0; count < plain.size(); ++count) segment.letters += latin[next++];
      add(std::move(segment));
    }
    latin.clear();
    latin_plain.clear();
  };
  for (const std::string_view letter : split_letters(letters_)) {
    const std::string plain = is_alphabetic(letter) ? plain_form(letter) : "";
    if (plain.size() == 1 && scripts.beside(letter).empty()) {
      latin.push_back(letter);
      latin_plain += plain;
      continue;
    }
    group_latin();
    add({{std::string(letter), plain}, {}, {}, !is_alphabetic(letter)});
  }
  group_latin();
}

void SegmentedSeed::share_sounds(const Sounds& sounds) {
  Sounds as_read;
  std::vector<size_t> owners;
  for (size_t index = 0; index < segments_.size(); ++index) {
    as_read.insert(as_read.end(), segments_[index].as_read.begin(), segments_[index].as_read.end());
    owners.resize(as_read.size(), index);
  }
  size_t owner = owners.empty() ? 1 : owners.front();
  assert(owner < segments_.size());
  for (const Column& column : AlignmentTable(std::make_shared<const Scorer>(Grid()), as_read, sounds).best().columns) {
    if (column.seed) owner = owners[*column.seed];
    if (!column.variant) continue;
    // A sound that the table missed belongs to the next letter if that is silent, or is a vowel as the sound is, or
    // nearly is: the j of Daniel goes with its ie.
    const size_t next = owner + 2;
    if (!column.seed && next < segments_.size() && !segments_[owner].sounds.empty()) {
      const Sound& sound = sounds[*column.variant];
      const auto is_vowel_at = [&](size_t index) {
        return !segments_[index].plain.empty() && is_plain_vowel(segments_[index].plain, 0);
      };
      const bool is_silent =
          segments_[next].as_read.empty() && segments_[next].is_break == (sound.kind == Sound::Kind::Break);
      const bool is_vocalic = sound.kind == Sound::Kind::Vowel || sound.manner == Manner::Glide;
      if (is_silent || (is_vocalic && is_vowel_at(next) && !is_vowel_at(owner))) owner = next;
    }
    segments_[owner].sounds.push_back(sounds[*column.variant]);
  }
}

Site SegmentedSeed::site(size_t segment) const {
  const std::string_view plain = plain_;
  const std::string_view before = plain.substr(0, offsets_[segment]);
  const std::string_view after = plain.substr(offsets_[segment] + segments_[segment].plain.size());
  return {before.substr(before.rfind(' ') + 1), segments_[segment].plain, after.substr(0, after.find(' ')), english_};
}

std::vector<const Piece*> SegmentedSeed::own_pieces() const {
  std::vector<const Piece*> pieces;
  for (const Segment& segment : segments_) pieces.push_back(&segment);
  return pieces;
}

std::vector<Sounds> SegmentedSeed::read(const std::vector<const Piece*>& pieces) const {
  assert(pieces.size() == segments_.size());
  std::string text;
  std::vector<size_t> ends;
  for (size_t index = 0; index < pieces.size(); ++index) {
    text += reads_plain_ && !segments_[index].is_break ? pieces[index]->plain : pieces[index]->letters;
    ends.push_back(text.size());
  }
  std::vector<Sounds> sounds(pieces.size());
  try {
    size_t offset = 0;
    for (Grapheme& grapheme : speller_->read(text)) {
      const auto owner = static_cast<size_t>(std::ranges::upper_bound(ends, offset) - ends.begin());
      std::ranges::move(grapheme.sounds, std::back_inserter(sounds[std::min(owner, sounds.size() - 1)]));
      offset += grapheme.letters.size();
    }
  } catch (const Error&) {
    return {};
  }
  return sounds;
}

std::optional<Sounds> SegmentedSeed::read_in_place(size_t segment, const Piece& piece) const {
  std::vector<const Piece*> pieces = own_pieces();
  pieces[segment] = &piece;
  std::vector<Sounds> sounds = read(pieces);
  if (sounds.empty()) return std::nullopt;
  return std::move(sounds[segment]);
}

}  // namespace onoma
