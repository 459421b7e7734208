#include "onoma/evolve/respeller.h"

#include <algorithm>

#include "onoma/base/error.h"
#include "onoma/phonetics/alignment.h"

namespace onoma {

std::vector<KeptLetters> share_letters(const std::vector<Grapheme>& graphemes, const Sounds& sounds) {
  std::vector<size_t> owners;
  for (size_t index = 0; index < graphemes.size(); ++index)
    owners.resize(owners.size() + graphemes[index].sounds.size(), index);
  if (owners.empty()) return {};
  std::vector<size_t> counts(graphemes.size());
  size_t owner = owners.front();
  for (const Column& column :
       AlignmentTable(std::make_shared<const Scorer>(Grid()), sounds_of(graphemes), sounds).best().columns) {
    if (column.seed) owner = owners[*column.seed];
    counts[owner] += column.variant ? 1 : 0;
  }
  // Silent letters go with the sound before them, or at the start with the one after.
  std::vector<KeptLetters> runs{{0, 0, ""}};
  for (size_t index = 0; index < graphemes.size(); ++index) {
    if (counts[index] > 0 && runs.back().sounds > 0) runs.push_back({runs.back().first + runs.back().sounds, 0, ""});
    runs.back().sounds += counts[index];
    runs.back().letters += graphemes[index].letters;
  }
  return runs;
}

Respeller::Respeller(const Speller& speller, const Seed& seed, const Sounds& others)
    : speller_(speller), scorer_(std::make_shared<const Scorer>(Grid::flat())) {
  std::ranges::copy_if(others, std::back_inserter(stand_ins_),
                       [&](const Sound& sound) { return speller.writes(sound); });
  seed_ = writable(seed.sounds);
  std::vector<Grapheme> graphemes;
  try {
    graphemes = speller.read(seed.name);
  } catch (const Error&) {
    return;  // a seed in another script has no letters to keep
  }
  if (graphemes.empty() || seed_.empty()) return;
  letters_ = share_letters(graphemes, seed_);
}

Sounds Respeller::writable(const Sounds& sounds) const {
  Sounds result;
  for (const Sound& sound : sounds) {
    if (speller_.writes(sound)) {
      result.push_back(sound);
    } else if (!stand_ins_.empty() && sound.kind != Sound::Kind::Tone && sound.kind != Sound::Kind::Break) {
      result.push_back(
          *std::ranges::max_element(stand_ins_, {}, [&](const Sound& other) { return likeness(sound, other); }));
    }
  }
  return result;
}

std::vector<Writing> Respeller::write(const Sounds& variant, size_t most) const {
  const Sounds sounds = writable(variant);
  if (sounds.empty()) return {};
  std::vector<KeptLetters> kept;
  if (!letters_.empty()) {
    std::vector<size_t> places(seed_.size(), sounds.size());
    for (const Column& column : AlignmentTable(scorer_, seed_, sounds).best().columns) {
      if (column.seed && column.variant) places[*column.seed] = *column.variant;
    }
    for (const KeptLetters& run : letters_) {
      const size_t place = places[run.first];
      if (place + run.sounds <= sounds.size() && std::ranges::equal(std::span(seed_).subspan(run.first, run.sounds),
                                                                    std::span(sounds).subspan(place, run.sounds))) {
        kept.push_back({place, run.sounds, run.letters});
      }
    }
  }
  return write_name(speller_, sounds, most, kept);
}

}  // namespace onoma
