#include "onoma/grammar/phonology.h"

#include <algorithm>
#include <array>
#include <functional>

#include "onoma/base/strings.h"

namespace onoma {
namespace {

/// What a soft, a mixed and a harsh language choose from. A sound that is listed twice is twice as likely.
using Stock = std::array<std::string_view, 3>;

constexpr Stock kLiquids{"l l l r", "l r", "r r r l"};
constexpr Stock kNasals{"m n", "m n", "m n n"};
constexpr Stock kStops{"t d d b p", "t t k k p b d g", "k k k g g t d d b"};
constexpr Stock kOthers{"l l m n r s s sh sh v v f h w y y th th z",
                        "l r m n s s sh v f h w y th z j ch t k p b d g ts",
                        "k g t d b r z z kh kh sh th v h j zh ch s m"};
constexpr Stock kLinks{"l l l n n r r s th m", "l l n n r r s sh m t k", "r r n n l z sh k g d m"};
constexpr Stock kOnsetClusters{"fl sl sw fr thr bl dr br",
                               "br dr tr kr gr fr pr bl fl kl gl pl st sk sp sw sv thr shr kw",
                               "kr gr dr br tr thr sk st skr str khr vr gl kv"};
constexpr Stock kMiddleClusters{
    "ll nn mm ss lm lv ln rl rn rv nd nth lth mb ls ld",
    "nd nt mb mp ng nk nz nj ld lt lk lm lv rd rt rk rm rn rs st sk sht ll nn ss tt kk rr mm pp dr br tr",
    "rg rk rd rt rz rb rkh zg zd zm sk st shk sht gg kk dd rr zz ng nk nd gr kr dr br lg ld kt gd"};
constexpr Stock kCodas{"l l n n s m r th sh", "n n r r l s m t k d sh th ng nd st",
                       "k k g r r z d t kh sh th m n rk rg rd rn sk nd ng"};
constexpr Stock kVowels{"e e e e i i i i o o", "e e e i i i o o o u u", "o o o u u u e e i"};
constexpr Stock kRichVowels{"ae ai ea ia ie ei ee io ua é", "ai au ei ou oo ee aa ia ua oa á í ó",
                            "au ou oo aa ai ö ü û ô"};

bool has(const Spellings& sounds, std::string_view sound) { return std::ranges::find(sounds, sound) != sounds.end(); }

void shuffle(Random& random, Spellings& sounds) {
  for (size_t left = sounds.size(); left > 1; --left)
    std::swap(sounds[left - 1], sounds[random.below(static_cast<uint32_t>(left))]);
}

/// Adds sounds from the stock that pass `allowed` until there are `count`, or none is left.
void fill(Random& random, Spellings& sounds, size_t count, std::string_view stock,
          const std::function<bool(std::string_view)>& allowed = {}) {
  std::vector<std::string_view> left = split(stock, " ");
  std::erase_if(left, [&](std::string_view sound) { return has(sounds, sound) || (allowed && !allowed(sound)); });
  while (sounds.size() < count && !left.empty()) {
    sounds.emplace_back(left[random.below(static_cast<uint32_t>(left.size()))]);
    std::erase(left, sounds.back());
  }
}

/// Whether a cluster is a run of the language's own consonants.
bool is_made_of(std::string_view cluster, const Spellings& consonants) {
  const auto leads = [&](const std::string& first) {
    const bool splits_a_digraph = cluster.size() > first.size() && cluster[first.size()] == 'h';
    return cluster.starts_with(first) && !splits_a_digraph && is_made_of(cluster.substr(first.size()), consonants);
  };
  return cluster.empty() || std::ranges::any_of(consonants, leads);
}

}  // namespace

Phonology invent_phonology(Random& random, LanguageTaste::Sound sound) {
  const auto taste = static_cast<size_t>(sound);
  const auto between = [&](uint32_t least, uint32_t most) { return least + random.below(most - least + 1); };
  const auto one_in = [&](uint32_t odds) { return random.below(odds) == 0; };

  // A small inventory is what makes a language's names kin, and unlike another's.
  Spellings consonants;
  fill(random, consonants, 1, kLiquids[taste]);
  fill(random, consonants, 2, kNasals[taste]);
  fill(random, consonants, 3 + taste, kStops[taste]);
  fill(random, consonants, between(8, 11), kOthers[taste]);
  const auto is_own = [&](std::string_view cluster) { return is_made_of(cluster, consonants); };

  Phonology language{.onsets = consonants, .simple_middles = consonants, .starts_with_vowels = one_in(2)};
  fill(random, language.links, 2, kLinks[taste], [&](std::string_view link) { return has(consonants, link); });

  // Glides and h blur into the vowels around them.
  const auto blurs = [](const std::string& middle) { return middle == "h" || middle == "w" || middle == "y"; };
  std::erase_if(language.simple_middles, blurs);
  shuffle(random, language.simple_middles);
  std::ranges::stable_partition(language.simple_middles,
                                [&](const std::string& middle) { return !has(language.links, middle); });
  std::erase_if(language.simple_middles,
                [&](const std::string& middle) { return middle.size() > 1 && has(language.links, middle); });
  language.simple_middles.resize(std::min<size_t>(language.simple_middles.size(), between(4, 6)));
  language.middles = language.simple_middles;

  // What is commonest in the middle of a word is rare at its start, again against stuttering.
  const Spellings commonest(language.middles.begin(), language.middles.begin() + 3);
  shuffle(random, language.onsets);
  std::ranges::stable_partition(language.onsets, [&](const std::string& onset) { return !has(commonest, onset); });
  const auto is_marked_elsewhere = [&](const std::string& onset) {
    return onset.size() > 1 && (has(language.middles, onset) || has(language.links, onset));
  };
  std::erase_if(language.onsets, is_marked_elsewhere);
  if (sound == LanguageTaste::Sound::Harsh || one_in(2))
    fill(random, language.onsets, language.onsets.size() + between(1, 3), kOnsetClusters[taste], is_own);
  fill(random, language.middles, language.middles.size() + between(taste == 2 ? 3 : 1, 5), kMiddleClusters[taste],
       is_own);

  if (sound == LanguageTaste::Sound::Harsh || !one_in(4))
    fill(random, language.codas, between(2, 4 + static_cast<uint32_t>(taste)), kCodas[taste], is_own);
  fill(random, language.vowels, between(language.codas.empty() ? 3 : 2, 4), kVowels[taste]);
  language.vowels.insert(language.vowels.begin() + random.below(2), "a");
  if (!one_in(3)) fill(random, language.rich_vowels, between(1, 2), kRichVowels[taste]);
  return language;
}

}  // namespace onoma
