#include "onoma/evolve/gene_pool.h"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/phonetics/ipa.h"
#include "onoma/phonetics/pronouncer.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr size_t kMostAlleles = 256;

/// Plain letters in a script, the longest matches first. Empty if it cannot write them.
std::string written_in(std::span<const ScriptLetters::Entry> script, std::string_view plain) {
  const auto rank = [](const ScriptLetters::Entry& entry) {
    return std::tuple(entry.plain.size(), decomposed(entry.letter) == entry.letter, !entry.is_marked);
  };
  std::string letters;
  while (!plain.empty()) {
    const ScriptLetters::Entry* best = nullptr;
    for (const ScriptLetters::Entry& entry : script) {
      if (plain.starts_with(entry.plain) && (best == nullptr || rank(entry) > rank(*best))) best = &entry;
    }
    if (best == nullptr) return "";
    letters += best->letter;
    plain.remove_prefix(best->plain.size());
  }
  return letters;
}

/// Whether they are the same but for i and y, which are two ways to write a vowel.
bool differ_by_y(std::string_view left, std::string_view right) {
  const auto as_i = [](char letter) { return letter == 'y' ? 'i' : letter; };
  return !left.empty() && std::ranges::equal(left, right, {}, as_i, as_i);
}

/// Whether letters that are added there put a consonant against a consonant.
bool is_glued_on(const Site& site, std::string_view plain) {
  if (plain.empty()) return false;
  return (!site.after.empty() && !is_plain_vowel(site.after, 0) && !is_plain_vowel(plain, plain.size() - 1)) ||
         (!site.before.empty() && !is_plain_vowel(site.before, site.before.size() - 1) && !is_plain_vowel(plain, 0));
}

/// The marks that `unaccented` takes off.
std::string accents_of(std::string_view letters) {
  if (is_ascii(letters)) return "";
  std::string marks = decomposed(letters);
  const std::string bare = decomposed(unaccented(letters));
  size_t at = 0;
  for (const char byte : bare) {
    at = marks.find(byte, at);
    if (at == std::string::npos) return "";
    marks.erase(at, 1);
  }
  return marks;
}

/// What in the letters after a segment bears on its reading: for a vowel, whether its syllable is open, and for a
/// consonant, the kind of letter that comes next.
std::string bearing(std::string_view own, std::string_view after) {
  const bool is_vowel = !own.empty() && is_plain_vowel(own, 0);
  std::string shape;
  for (size_t at = 0; at < std::min<size_t>(after.size(), is_vowel ? 3 : 1); ++at) {
    const bool softens = !is_vowel && std::string_view("eiyh").find(after[at]) != std::string_view::npos;
    shape += softens ? (after[at] == 'h' ? 'h' : 'e') : is_plain_vowel(after, at) ? 'V' : 'C';
  }
  return shape;
}

}  // namespace

GenePool::GenePool(const Habitat& habitat, const Seed& seed, bool sounds_alone)
    : habitat_(habitat),
      seed_(habitat, seed),
      seed_sounds_(seed.sounds),
      has_letters_(!sounds_alone || !seed_.is_in_tables_script()),
      inventory_(habitat.inventory) {
  if (!has_letters_) {
    add_sound_loci();
    return;
  }
  for (size_t segment = 0; segment < seed_.segments().size(); ++segment) add_letter_locus(segment);
}

Genome GenePool::genome_of(const Sounds& sounds) {
  Genome genome;
  for (const Sound& sound : sounds) {
    const auto gene = static_cast<size_t>(std::ranges::find(inventory_, sound) - inventory_.begin());
    if (gene == inventory_.size()) inventory_.push_back(sound);
    inventory_[gene].stressed = false;
    genome.push_back(static_cast<char>(gene));
  }
  if (inventory_.size() > kLargestInventory)
    throw Error(fmt::format("Names can evolve from {} sounds at most. Remove some from the grid.", kLargestInventory));
  return genome;
}

void GenePool::add_sound_loci() {
  const Grid& grid = habitat_.scorer->grid();
  genome_of(seed_sounds_);
  const auto add_locus = [&](const Sounds& own) {
    std::vector<Allele>& locus = loci_.emplace_back(1, Allele{.sounds = genome_of(own)});
    if (!own.empty() && own.front().kind == Sound::Kind::Break) return;
    if (!own.empty()) locus.emplace_back();
    for (size_t gene = 0; gene < inventory_.size() && locus.size() < kMostAlleles; ++gene) {
      const Genome sounds(1, static_cast<char>(gene));
      if (sounds != locus.front().sounds && inventory_[gene].kind != Sound::Kind::Break)
        locus.push_back(
            {.sounds = sounds,
             .cost = own.empty() ? 0 : kFarChange * (1 - to_score(grid.value(own.front(), inventory_[gene])))});
    }
  };
  Seed word;
  const auto end_word = [&](const std::string& separator) {
    add_locus({});
    words_.push_back({Respeller(habitat_.speller, std::exchange(word, {}), inventory_), loci_.size(), separator});
  };
  for (const SegmentedSeed::Segment& segment : seed_.segments()) {
    if (segment.is_break) end_word(segment.letters);
    if (!segment.is_break) word.name += segment.letters;
    for (const Sound& sound : segment.sounds) {
      if (sound.kind != Sound::Kind::Break) {
        add_locus({});
        word.sounds.push_back(sound);
      }
      add_locus({sound});
    }
  }
  end_word("");
}

double GenePool::painted_gain(size_t segment, const Sounds& sounds) const {
  const Sounds& own = seed_.segments()[segment].sounds;
  size_t first = 0;
  for (size_t before = 0; before < segment; ++before) first += seed_.segments()[before].sounds.size();
  const Scorer& scorer = *habitat_.scorer;
  const Site site = seed_.site(segment);
  const Sound& gap = gap_mark(site.before.empty()  ? GapPlace::Start
                              : site.after.empty() ? GapPlace::End
                                                   : GapPlace::Inside);
  const auto painted_gap = [&](const Sound& from, const Sound& to) {
    return scorer.grid().value(from, to) - scorer.grid().base_value(from, to);
  };
  Points gain = 0;
  for (size_t at = 0; own.empty() && at < sounds.size(); ++at) gain += painted_gap(gap, sounds[at]);
  for (size_t at = 0; at < own.size(); ++at) {
    if (sounds.empty()) gain += painted_gap(own[at], gap) + scorer.drop(seed_sounds_, first + at).rule;
    for (const Sound& sound : sounds) {
      if (std::ranges::count(own, sound) > 0) continue;
      const ColumnScore score = scorer.change(seed_sounds_, first + at, sound);
      const Points base = scorer.grid().base_value(own[at], sound);
      // As a share of the way from the cell's usual value to 1 or 0, so that painting 1 always frees a change.
      const Points painted = score.grid + score.rule - base;
      gain += painted * kOnePoint / std::max(painted > 0 ? kOnePoint - base : base, kOnePoint / 4);
    }
  }
  return std::clamp(to_score(gain), -1.0, 1.0);
}

void GenePool::add_allele(size_t segment, const Piece& piece, const Rewrite& rewrite, bool wanted) {
  constexpr double kSoundNotKept = 3;
  constexpr double kAccentLost = 1;
  constexpr double kAccentMoved = 5.5;
  constexpr double kMereHabit = 3.5;
  constexpr double kFreeChange = -6;
  constexpr double kPaintedOut = 6;
  const SegmentedSeed::Segment& own = seed_.segments()[segment];
  std::vector<Allele>& locus = loci_.back();
  const auto known = std::ranges::find(locus, piece.letters, &Allele::letters);
  if (known != locus.end()) {
    known->wanted |= wanted && known != locus.begin();
    return;
  }
  const auto word = habitat_.word_of(piece.letters);
  const auto as_read = piece.letters.empty() ? Sounds() : seed_.read_in_place(segment, piece);
  if (!word || !as_read || locus.size() == kMostAlleles) return;

  // Any one vowel in a weak syllable is the same murmur, as in Peter and Petyr.
  const Site site = seed_.site(segment);
  const bool is_murmur = ipa_of(own.sounds) == "ə" && piece.plain.size() == 1 && !site.after.empty();
  const bool is_hiss = piece.plain == "s" && ipa_of(own.sounds) == "s";  // which a table may voice between vowels
  const bool is_same = is_murmur || is_hiss || differ_by_y(own.plain, piece.plain) ||
                       (*as_read == own.as_read && !piece.letters.empty());
  const Sounds& sounds = is_same ? own.sounds : *as_read;
  if (!is_same && std::ranges::any_of(sounds, [&](const Sound& sound) { return habitat_.lacks(sound); })) return;

  double cost = rewrite.cost + (rewrite.keeps_sound && !is_same ? kSoundNotKept : 0);
  if (accents_of(own.letters) != accents_of(piece.letters))
    cost += is_ascii(piece.letters) ? kAccentLost : kAccentMoved;
  // A list that the designer chose has more say in what is usual than writers at large.
  if (habitat_.mouthfeel.is_chosen() && cost > kMereHabit) cost = kMereHabit + (cost - kMereHabit) / 3;
  const double gain = painted_gain(segment, sounds);
  cost += gain > 0 ? gain * (kFreeChange - cost) : -gain * kPaintedOut;
  if (cost > kFarChange && !wanted) return;
  locus.push_back({piece, genome_of(sounds), ipa_of(*as_read), *word, cost, wanted});
}

void GenePool::add_letter_locus(size_t segment) {
  constexpr double kWantedCost = 4;
  constexpr double kBorrowedEnding = 1.2;
  constexpr double kRareLetter = 5.5;
  constexpr size_t kMostOfAScript = 60;
  const std::vector<SegmentedSeed::Segment>& segments = seed_.segments();
  const SegmentedSeed::Segment& own = segments[segment];
  loci_.push_back(
      {{own, genome_of(own.sounds), ipa_of(own.as_read), habitat_.word_of(own.letters).value_or(std::u32string())}});
  const Site site = seed_.site(segment);
  const bool is_fixed = own.letters.empty() ? site.before.empty() && site.after.empty() : own.plain.empty();
  if (is_fixed) return;

  const auto offer = [&](const std::string& letters, double cost, bool wanted) {
    add_allele(segment, {letters, plain_form(letters)}, {.cost = cost}, wanted);
  };
  const auto offer_wanted = [&](const std::vector<std::string>& pieces) {
    for (const std::string& piece : pieces) {
      const std::string plain = plain_form(piece);
      const double added = kWantedCost + (is_glued_on(site, plain) ? kFarChange + 2 : 1);
      offer(piece, own.plain.empty() ? added : std::min(rewrite_cost(site, plain), kWantedCost), true);
    }
  };

  const size_t neighbour = site.before.empty() ? segment + 1 : segment - 1;
  const auto script = habitat_.scripts.beside(own.letters.empty() ? segments[neighbour].letters : own.letters);
  if (script.empty() || own.letters.empty()) {
    const std::string accents = accents_of(own.letters);
    for (const Rewrite& rewrite : usual_rewrites(site)) {
      const std::string letters = script.empty() ? rewrite.letters : written_in(script, rewrite.letters);
      const double cost = rewrite.cost + (script.empty() ? 0 : kBorrowedEnding);
      add_allele(segment, {letters, rewrite.letters}, {"", cost, rewrite.keeps_sound}, false);
      // An accent stays on the vowel that takes another's place.
      if (!accents.empty() && letters.size() == 1 && is_vowel(letters)) offer(tidy(letters + accents), cost, false);
    }
  } else {
    std::vector<std::pair<double, size_t>> nearest;
    for (size_t index = 0; index < script.size(); ++index)
      nearest.emplace_back(rewrite_cost(site, script[index].plain) + (script[index].is_marked ? kRareLetter : 0),
                           index);
    std::ranges::sort(nearest);
    nearest.resize(std::min(nearest.size(), kMostOfAScript));
    for (const auto& [cost, index] : nearest) {
      if (cost <= kFarChange) add_allele(segment, {script[index].letter, script[index].plain}, {.cost = cost}, false);
    }
    offer("", segments_of(own.plain).size() == 1 ? usual_rewrites(site).back().cost : kFarChange, false);
  }
  if (segment <= 1) offer_wanted(habitat_.wishes.starts);
  if (segment + 2 >= segments.size()) offer_wanted(habitat_.wishes.ends);
  offer_wanted(habitat_.wishes.contains);
  // A wanted start takes the place of all the consonants that the seed starts with.
  const bool is_in_onset =
      segment == 3 && !is_plain_vowel(site.own, 0) && !site.before.empty() && !is_plain_vowel(site.before, 0);
  if (is_in_onset && !habitat_.wishes.starts.empty()) offer("", 1, true);
  if (!script.empty()) return;

  // The table's own ways to write a sound, for a cell that was painted, or a language with letters of its own.
  for (const auto& [sound, letters] : habitat_.usual_letters) {
    const bool is_painted = painted_gain(segment, {sound}) > 0;
    if (is_painted || (!is_ascii(letters) && !own.letters.empty()))
      offer(letters, std::max(kWantedCost, rewrite_cost(site, plain_form(letters))), false);
  }
}

double GenePool::cost(const Genotype& genotype) const {
  double sum = 0;
  for (size_t locus = 0; locus < loci_.size(); ++locus) sum += allele(genotype, locus).cost;
  return sum;
}

Sounds GenePool::said(const Genotype& genotype) const {
  if (!has_letters_) return sounds_of(joined(genotype, &Allele::sounds), inventory_);
  std::vector<const Piece*> pieces;
  for (size_t locus = 0; locus < loci_.size(); ++locus) pieces.push_back(&allele(genotype, locus));
  static const Sound word_break = read_sound("_");
  std::vector<Sounds> as_read;
  Sounds sounds;
  bool follows_change = false;
  for (size_t locus = 0; locus < loci_.size(); ++locus) {
    const Allele& own = allele(genotype, locus);
    const SegmentedSeed::Segment& segment = seed_.segments()[locus];
    const bool parts_words = segment.is_break && words_of(segment.letters).empty() && segment.sounds.empty();
    if (parts_words && !sounds.empty()) sounds.push_back(word_break);
    if (own.letters.empty()) continue;
    std::string after;
    for (size_t next = locus + 1; next < loci_.size() && !seed_.segments()[next].is_break; ++next)
      after += pieces[next]->plain;
    const Sounds usual = sounds_of(own.sounds, inventory_);
    const Site site = seed_.site(locus);
    const bool stays_weak = !after.empty() && !site.after.empty() && !usual.empty() && usual.back().symbol == "ə";
    const bool is_disturbed = (!stays_weak && bearing(own.plain, after) != bearing(own.plain, site.after)) ||
                              (follows_change && usual.empty());
    if (is_disturbed && as_read.empty()) as_read = seed_.read(pieces);
    const bool is_closed = after.size() > 1 && after[0] == after[1] && !site.after.starts_with(after.substr(0, 2));
    const bool is_read_anew = is_disturbed && !as_read.empty() && (is_closed || ipa_of(as_read[locus]) != own.as_read);
    bool is_stressed = std::ranges::any_of(segment.sounds, &Sound::stressed);
    for (Sound sound : is_read_anew ? as_read[locus] : usual) {
      sound.stressed = is_nucleus(sound) && std::exchange(is_stressed, false);
      sounds.push_back(std::move(sound));
    }
    follows_change = own.sounds != loci_[locus].front().sounds;
  }
  return sounds;
}

std::vector<std::string> GenePool::spellings(const Genotype& genotype, size_t most) const {
  if (has_letters_) return {joined(genotype, &Allele::letters)};
  std::vector<std::string> names{""};
  size_t locus = 0;
  for (const WordSpeller& word : words_) {
    Sounds sounds;
    for (; locus < word.end_locus; ++locus)
      std::ranges::copy(sounds_of(allele(genotype, locus).sounds, inventory_), std::back_inserter(sounds));
    std::erase_if(sounds, [](const Sound& sound) { return sound.kind == Sound::Kind::Break; });
    std::vector<std::string> longer;
    for (const Writing& writing : word.respeller.write(sounds, most)) {
      for (const std::string& name : names) longer.push_back(name + writing.letters + word.separator);
    }
    longer.resize(std::min(longer.size(), most));
    names = std::move(longer);
  }
  return names;
}

}  // namespace onoma
