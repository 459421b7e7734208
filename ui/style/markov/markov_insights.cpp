#include "ui/style/markov/markov_insights.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/markov/kneser_ney.h"
#include "onoma/rules/generator.h"
#include "ui/fonts.h"
#include "ui/theme.h"
#include "ui/widgets/charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"
#include "ui/widgets/visual_order.h"

namespace onoma::ui {
namespace {

constexpr int kColumns = 3;

float share_of_width(int parts) {
  return (ImGui::GetContentRegionAvail().x - static_cast<float>(parts - 1) * ImGui::GetStyle().ItemSpacing.x) /
         static_cast<float>(parts);
}

}  // namespace

MarkovInsights::Findings MarkovInsights::investigate(Compiler& compiler, const PreviewInput& input, const Task& task) {
  constexpr size_t kSampleSize = 20;
  constexpr size_t kLengthSampleSize = 1000;
  MarkovSettings settings = std::get<MarkovSettings>(input.spec.method);
  Findings findings{.training = compiler.training(input.spec.blend, settings, Training::Orders::Compared, task)};
  const Training& training = *findings.training;
  findings.order = training.order_for(settings);
  findings.fitted_order = best_order(training.fit());
  findings.source_lengths = training.corpus().length_counts();

  const auto pool = compiler.pool(input.spec, task);
  for (const std::string& name : Generator(pool, input.random(), Repeats::Allowed).take(kLengthSampleSize, task)) {
    const size_t length = count_letters(name);
    findings.drawn_lengths.resize(std::max(findings.drawn_lengths.size(), length + 1));
    ++findings.drawn_lengths[length];
  }

  const int highest = std::max(findings.order, static_cast<int>(training.fit().size()));
  const int last = std::min(std::max(findings.order + 1, kColumns), highest);
  for (settings.order = std::max(last - kColumns + 1, 1); settings.order <= last; ++settings.order) {
    const auto neighbour = [&] {
      return std::make_shared<const Pool>(std::make_shared<const Model>(training.model(settings, task)),
                                          input.spec.rules, task);
    };
    Generator generator(settings.order == findings.order ? pool : neighbour(), input.random());
    findings.samples.push_back({settings.order, generator.take(kSampleSize, task)});
  }
  return findings;
}

void MarkovInsights::draw_samples(StyleDraft& draft, const Findings& findings, float height) {
  const float width = share_of_width(kColumns);
  for (const Sample& sample : findings.samples) {
    if (&sample != findings.samples.data()) ImGui::SameLine();
    ImGui::PushID(sample.order);
    {
      const Card card("sample", {width, height});
      const bool in_use = sample.order == findings.order;
      {
        const UseFont font(kSmallSize, Weight::Strong);
        text(fmt::format("MEMORY {}", sample.order), in_use ? palette().accent : palette().muted);
        if (in_use || ImGui::IsWindowHovered()) {
          const char* hint = in_use ? "in use" : "click to use";
          align_right(width_of(hint));
          text(hint, in_use ? palette().accent : palette().muted);
        }
      }
      if (sample.names.empty()) muted("No name fits");
      const float line = ImGui::GetTextLineHeight() + px(6);
      ImVec2 at = ImGui::GetCursorScreenPos();
      const ImVec2 end = at + ImGui::GetContentRegionAvail();
      for (size_t index = 0; index < sample.names.size() && at.y + line <= end.y + px(6); ++index) {
        draw_fitted(sample.names[index], at, {end.x, at.y + line}, palette().text);
        at.y += line;
      }
      if (!in_use && ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        std::get<MarkovSettings>(draft.style.method).order = sample.order;
        draft.commit(true, "Change memory");
      }
    }
    ImGui::PopID();
  }
}

void MarkovInsights::draw_charts(const Findings& findings, float height) {
  const float width = share_of_width(2);
  {
    const Card card("fit", {width, height});
    caption("FIT BY MEMORY");
    tip("How surprised the chain is by letters that it was not shown: held-out nats per letter at each order.");
    {
      const UseFont font(kSmallSize);
      align_right(width_of("lower is better"));
      muted("lower is better");
    }
    line_chart(findings.training->fit(), findings.order, " nats per letter");
  }
  ImGui::SameLine();
  const Card card("lengths", {width, height});
  const std::vector<Series> series{{"source", findings.source_lengths, palette().neutral},
                                   {"new names", findings.drawn_lengths, palette().accent}};
  caption("LENGTHS");
  legend(series);
  length_chart(series);
}

void MarkovInsights::draw_rules(const Findings& findings) {
  const FoundRules* found =
      rules_.request({findings.training, findings.order, search_}, [](const RuleQuery& query, const Task& task) {
        return FoundRules{query.training, learned_rules(query.training->grams(), query.order, query.search, task)};
      });
  const Card card("rules", {0, std::max(ImGui::GetContentRegionAvail().y, px(240))});
  text_field("##search", "Search for letters", search_, px(200));
  if (found == nullptr) return;
  ImGui::SameLine();
  muted(counted(found->rules.size(), "rule") + ", commonest first");
  align_right(width_of("‹ start   › end"));
  muted("‹ start   › end");
  job_notice(rules_);

  ImGui::BeginChild("list");
  const auto columns = static_cast<size_t>(std::max(ImGui::GetContentRegionAvail().x / px(150), 1.0F));
  const float width = ImGui::GetContentRegionAvail().x / static_cast<float>(columns);
  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>((found->rules.size() + columns - 1) / columns)); clipper.Step();) {
    const size_t end = std::min(clipper.DisplayEnd * columns, found->rules.size());
    for (size_t index = clipper.DisplayStart * columns; index < end; ++index) {
      if (index % columns != 0) ImGui::SameLine(0, 0);
      ImGui::Dummy({width, ImGui::GetTextLineHeight()});
      draw_fitted(words_in_place(describe(found->training->grams(), found->rules[index])), ImGui::GetItemRectMin(),
                  ImGui::GetItemRectMax(), palette().text);
    }
  }
  ImGui::EndChild();
}

void MarkovInsights::draw(StyleDraft& draft, const std::optional<PreviewInput>& preview) {
  if (preview && std::holds_alternative<MarkovSettings>(preview->spec.method)) {
    findings_.request(*preview, [compiler = draft.desk.compiler](const PreviewInput& input, const Task& task) {
      return investigate(*compiler, input, task);
    });
  }
  const Findings* findings = findings_.output();
  segmented("tab", std::array<std::string, 2>{"Compare", "Learned rules"}, tab_);
  if (findings != nullptr) {
    const std::string learned = "learned from " + counted(findings->training->corpus().names.size(), "name");
    align_right(width_of(learned));
    muted(learned);
  }
  if (preview) job_notice(findings_);
  if (findings == nullptr) return;

  const Fade fade(findings_);
  if (tab_ == 1) return draw_rules(*findings);
  const float height = std::max(ImGui::GetContentRegionAvail().y - ImGui::GetStyle().ItemSpacing.y, px(270));
  const float chart_height = std::floor(std::min(height * 0.44F, px(260)));
  draw_samples(draft, *findings, height - chart_height);
  draw_charts(*findings, chart_height);
}

}  // namespace onoma::ui
