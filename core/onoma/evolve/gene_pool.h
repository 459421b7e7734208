#pragma once

#include <string>
#include <vector>

#include "onoma/evolve/profile.h"
#include "onoma/evolve/segmented_seed.h"

namespace onoma {

/// For each locus of a gene pool, a byte: the place there of the allele that a name has.
using Genotype = std::string;

/// One of the things that may stand at a locus.
struct Allele : Piece {
  Genome sounds;
  std::string as_read;  ///< IPA: what the table reads in it when the rest of the seed is unchanged
  std::u32string word;  ///< its letters in the habitat's alphabet
  double cost = 0;      ///< how seldom writers make this change; without letters, how unlike the sounds are
  bool wanted = false;  ///< whether a rule or the designer's taste asks for it
};

/// What the variants of one seed are made of. Each segment of the seed is a locus, as is each place between two, and
/// the first allele of a locus is what the seed has there.
class GenePool {
 public:
  /// With `sounds_alone`, the loci are the seed's sounds, any of which may become any other. That is only
  /// done if the table can spell the results. The habitat must outlive this.
  GenePool(const Habitat& habitat, const Seed& seed, bool sounds_alone);

  const std::vector<std::vector<Allele>>& loci() const { return loci_; }
  const Allele& allele(const Genotype& genotype, size_t locus) const { return loci_[locus][gene_at(genotype, locus)]; }

  /// The sounds of which genomes are made.
  const Sounds& inventory() const { return inventory_; }
  const SegmentedSeed& seed() const { return seed_; }
  bool has_letters() const { return has_letters_; }

  /// One field of each of a genotype's alleles, end to end.
  template <class Text, class Owner>
  Text joined(const Genotype& genotype, Text Owner::* field) const {
    Text text;
    for (size_t locus = 0; locus < loci_.size(); ++locus) text += allele(genotype, locus).*field;
    return text;
  }

  /// The sum of its alleles' costs.
  double cost(const Genotype& genotype) const;

  /// How a name is said, with a break between words and the seed's stress. That is its alleles' sounds, except where
  /// one change alters how another letter is read, as the c of Cedric is in Cadric.
  Sounds said(const Genotype& genotype) const;

  /// Up to `most` ways to write a name, in lower case, the best first.
  std::vector<std::string> spellings(const Genotype& genotype, size_t most) const;

 private:
  void add_sound_loci();
  void add_letter_locus(size_t segment);
  void add_allele(size_t segment, const Piece& piece, const Rewrite& rewrite, bool wanted);
  double painted_gain(size_t segment, const Sounds& sounds) const;
  Genome genome_of(const Sounds& sounds);

  const Habitat& habitat_;
  SegmentedSeed seed_;
  Sounds seed_sounds_;
  bool has_letters_;
  Sounds inventory_;
  std::vector<std::vector<Allele>> loci_;

  /// Without letters, each word is spelled from its sounds.
  struct WordSpeller {
    Respeller respeller;
    size_t end_locus;
    std::string separator;  // what follows the word
  };
  std::vector<WordSpeller> words_;
};

}  // namespace onoma
