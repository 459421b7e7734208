#include "onoma/taste/opinions.h"

#include <algorithm>
#include <cassert>
#include <set>
#include <vector>

#include "onoma/text/letters.h"

namespace onoma {
namespace {

SharedNames& names_with(Taste& taste, Opinion opinion) {
  assert(opinion != Opinion::None);
  return opinion == Opinion::Liked ? taste.liked : taste.disliked;
}

}  // namespace

void teach(Taste& taste, std::span<const std::string> names, Opinion opinion) {
  std::set<std::string> taught;
  std::vector<std::string> distinct;
  for (const std::string& name : names) {
    if (taught.insert(caseless(name)).second) distinct.push_back(name);
  }
  const auto is_taught = [&](const std::string& name) { return taught.contains(caseless(name)); };
  for (SharedNames* known : {&taste.liked, &taste.disliked, &taste.forgotten}) {
    if (std::ranges::any_of(**known, is_taught)) known->edit([&](auto& edited) { std::erase_if(edited, is_taught); });
  }
  if (opinion == Opinion::None || names.empty()) return;
  names_with(taste, opinion).edit([&](auto& edited) {
    edited.insert(edited.end(), distinct.begin(), distinct.end());
    if (edited.size() > kMostOpinions) edited.erase(edited.begin(), edited.end() - kMostOpinions);
  });
}

void teach_if_unknown(Taste& taste, std::span<const std::string> names, Opinion opinion) {
  std::set<std::string> known;
  for (const SharedNames& held : {taste.liked, taste.disliked, taste.forgotten}) {
    for (const std::string& name : *held) known.insert(caseless(name));
  }
  const size_t held = names_with(taste, opinion)->size();
  std::vector<std::string> unknown;
  for (auto name = names.begin(); name != names.end() && held + unknown.size() < kMostOpinions; ++name) {
    if (known.insert(caseless(*name)).second) unknown.push_back(*name);
  }
  teach(taste, unknown, opinion);
}

}  // namespace onoma
