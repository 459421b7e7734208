#include "onoma/import/headings.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "onoma/text/letters.h"

namespace onoma {
namespace {

constexpr auto kHeadings = std::to_array<std::pair<Heading, std::string_view>>({
    {Heading::Name, " name names displayname "},
    {Heading::KindOfName,
     " forename forenames surname surnames nickname firstname lastname givenname familyname"
     " fullname vorname nachname prenom prenoms apellido cognome voornaam fornavn fornamn имя "},
    {Heading::MaybeName,
     " word words entry entries text value town towns place places city cities nom nombre nome"
     " naam navn namn nimi imie "},
    {Heading::GroupOfNames, " male female males females men women boy boys girl girls masculine feminine unisex "},
    {Heading::Weight,
     " weight weights count counts frequency freq occurrences number n probability odds chance"
     " popularity total births share percent percentage population anzahl gewicht haufigkeit poids"
     " frequence peso frecuencia aantal antall вес "},
    {Heading::Tags, " tags tag labels keywords "},
    {Heading::Category,
     " gender sex region class trade culture category type kind group race origin language label"
     " year geschlecht sexe sexo "},
    {Heading::Ignored,
     "  id key index rank no nr row note notes comment comments description meaning pronunciation"
     " url source fingerprint "},
});

}  // namespace

Heading recognise_heading(std::string_view text) {
  constexpr size_t kLongestHeading = 40;
  if (text.size() > kLongestHeading) return Heading::Unknown;
  const std::string words = unaccented(text.substr(0, text.find_first_of("([", 1)));
  std::string key = " " + words + " ";
  const auto is_punctuation = [](char byte) { return is_ascii({&byte, 1}) && (byte < 'a' || byte > 'z'); };
  key.erase(std::remove_if(key.begin() + 1, key.end() - 1, is_punctuation), key.end() - 1);
  for (const auto& [heading, known] : kHeadings) {
    if (known.find(key) != std::string_view::npos) return heading;
  }
  const bool qualified_name = key.ends_with("names ") || words.ends_with(" name") || words.ends_with("_name");
  return qualified_name ? Heading::KindOfName : Heading::Unknown;
}

}  // namespace onoma
