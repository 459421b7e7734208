#include "ui/style/reader_picker.h"

#include <algorithm>

#include "onoma/base/strings.h"
#include "onoma/phonetics/pronouncer.h"
#include "onoma/phonetics/respelling.h"
#include "ui/fonts.h"
#include "ui/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

namespace onoma::ui {
namespace {

/// The project's language, as an empty name, and then each table.
std::vector<std::string> choices_of(const Phonetics& phonetics) {
  std::vector<std::string> choices(1);
  for (const Spelling& table : phonetics.all_spellings()) choices.push_back(table.name);
  return choices;
}

std::string label_of(const std::string& choice, const Phonetics& phonetics) {
  return choice.empty() ? "Project (" + phonetics.language + ")" : choice;
}

std::vector<std::string> say_samples(const std::pair<Phonetics, std::vector<std::string>>& input, const Task& task) {
  const auto& [phonetics, names] = input;
  std::vector<std::string> samples;
  for (const std::string& choice : choices_of(phonetics)) {
    std::vector<std::string> respellings;
    try {
      for (const Pronunciation& said :
           pronounce(phonetics, names, choice.empty() ? phonetics.language : choice, Voices::Used, task))
        respellings.push_back(said.problem.empty() ? respell(said) : "cannot be read");
    } catch (const Error&) {
      respellings = {"cannot be used"};
    }
    samples.push_back(join(respellings, " · "));
  }
  return samples;
}

}  // namespace

void ReaderPicker::draw(StyleDraft& draft, const std::vector<std::string>& names) {
  const Phonetics phonetics = draft.desk.project().phonetics;
  const float width = ImGui::GetContentRegionAvail().x;
  if (!begin_combo("##said", label_of(draft.style.said_as, phonetics), width)) return;
  const std::vector<std::string>* samples = samples_.request({phonetics, names}, say_samples);
  const std::vector<std::string> choices = choices_of(phonetics);
  muted(names.empty() ? "Spelling tables" : "How each says " + join(names, " · "));
  for (size_t index = 0; index < choices.size(); ++index) {
    const UseFont font(kBodySize, Weight::Phonetic);
    const bool is_known = samples != nullptr && samples_.fresh();
    ImGui::PushID(static_cast<int>(index));
    if (list_row(label_of(choices[index], phonetics), same_name(choices[index], draft.style.said_as),
                 is_known ? (*samples)[index] : "")) {
      draft.style.said_as = choices[index];
      draft.commit(true, "Change how names are said");
      ImGui::CloseCurrentPopup();
    }
    ImGui::PopID();
  }
  ImGui::EndPopup();
}

}  // namespace onoma::ui
