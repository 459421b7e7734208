#include "onoma/lists/word_list.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/text/letters.h"

namespace onoma {

Tags::Tags(std::vector<std::string> tags) {
  for (std::string& tag : tags) tag = lower_case(tidy(tag));
  std::erase(tags, "");
  std::ranges::sort(tags);
  tags.erase(std::ranges::unique(tags).begin(), tags.end());
  if (!tags.empty()) tags_ = std::make_shared<const std::vector<std::string>>(std::move(tags));
}

Tags Tags::parse(std::string_view text) {
  const auto pieces = split(text, ",;|");
  return Tags({pieces.begin(), pieces.end()});
}

bool Tags::has(std::string_view tag) const { return std::ranges::binary_search(all(), tag, std::less<>()); }

bool Tags::includes(const Tags& other) const { return std::ranges::includes(all(), other.all()); }

Tags Tags::with(const Tags& more) const {
  if (includes(more)) return *this;
  if (more.includes(*this)) return more;
  std::vector<std::string> both;
  std::ranges::set_union(all(), more.all(), std::back_inserter(both));
  return Tags(std::move(both));
}

Tags Tags::without(const Tags& unwanted) const {
  std::vector<std::string> rest;
  std::ranges::set_difference(all(), unwanted.all(), std::back_inserter(rest));
  return Tags(std::move(rest));
}

std::string Tags::text() const { return join(all(), ", "); }

bool Tags::operator==(const Tags& other) const {
  return tags_ == other.tags_ || std::ranges::equal(all(), other.all());
}

std::string name_problem(std::string_view name) {
  constexpr size_t kMostBytesInALetter = 64;
  if (name.empty()) return "a name cannot be empty.";
  if (name.size() <= kLongestName) return {};
  if (name.size() <= kLongestName * kMostBytesInALetter && count_letters(name) <= kLongestName) return {};
  return fmt::format("{} is over the limit of {} letters for a name. Put each name on a line of its own.",
                     in_quotes(name), kLongestName);
}

}  // namespace onoma
