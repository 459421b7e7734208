#include "ui/set/respellings.h"

#include "onoma/compile/pronounce.h"
#include "onoma/phonetics/respelling.h"

namespace onoma::ui {

std::string_view Respellings::of(const KeptName& kept) {
  in_view_.push_back({.name = kept.name, .style = kept.style});
  const ByNameAndStyle* known = job_.output();
  if (known == nullptr) return {};
  const auto found = known->find({kept.name, kept.style});
  return found != known->end() ? found->second : std::string_view();
}

void Respellings::update(const Project& project) {
  job_.request({what_says_names(project), std::exchange(in_view_, {})}, [](const auto& input, const Task& task) {
    const auto& [voice, names] = input;
    ByNameAndStyle respellings;
    for (size_t index = 0; const Pronunciation& said : pronounce(voice, names, task)) {
      const KeptName& kept = names[index++];
      respellings[{kept.name, kept.style}] = said.problem.empty() ? respell(said) : "cannot be read";
    }
    return respellings;
  });
}

}  // namespace onoma::ui
