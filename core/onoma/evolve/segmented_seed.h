#pragma once

#include <string>
#include <vector>

#include "onoma/evolve/habitat.h"
#include "onoma/evolve/respeller.h"
#include "onoma/evolve/writers_changes.h"

namespace onoma {

/// Some letters of a name, and their plain form.
struct Piece {
  std::string letters;  ///< in lower case
  std::string plain;
};

/// A seed cut into the segments that change as one, each with its share of the seed's sounds. An empty segment stands
/// between any two others and at both ends, where letters may be added.
class SegmentedSeed {
 public:
  struct Segment : Piece {
    Sounds sounds;
    Sounds as_read;  ///< by the spelling table, which may not say the seed as it is truly said

    /// A space, a hyphen or the like, which parts words and never changes.
    bool is_break = false;
  };

  /// A seed with no name is spelled by the table. The habitat must outlive this.
  SegmentedSeed(const Habitat& habitat, const Seed& seed);

  const std::vector<Segment>& segments() const { return segments_; }
  const std::string& letters() const { return letters_; }

  /// Whether the spelling table reads the seed's own letters, and not only their plain form.
  bool is_in_tables_script() const { return !reads_plain_; }

  /// A segment within its word. It views this object.
  Site site(size_t segment) const;

  /// The sounds that the table reads in each piece of a name, of which there is one for each segment. Empty if it
  /// cannot read them.
  std::vector<Sounds> read(const std::vector<const Piece*>& pieces) const;

  /// What the table reads in a piece that stands in place of one segment.
  std::optional<Sounds> read_in_place(size_t segment, const Piece& piece) const;

 private:
  void cut(const ScriptLetters& scripts);
  void share_sounds(const Sounds& sounds);
  std::vector<const Piece*> own_pieces() const;

  const Speller* speller_;
  bool english_;
  bool reads_plain_ = false;
  std::string letters_;
  std::vector<Segment> segments_;
  std::string plain_;            // with a space for each break
  std::vector<size_t> offsets_;  // of each segment in that
};

}  // namespace onoma
