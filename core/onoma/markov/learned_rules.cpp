#include "onoma/markov/learned_rules.h"

#include <algorithm>

#include <fmt/format.h>

#include "onoma/text/letters.h"

namespace onoma {
namespace {

std::string token_text(const Grams& grams, Token token) {
  if (token == Grams::kEnd) return "›";
  if (token == grams.start_token()) return "‹";
  std::string text = grams.corpus()->alphabet.spell(grams.letters(token));
  std::ranges::replace(text, ' ', '_');
  return text;
}

std::string gram_text(const Grams& grams, GramId gram) {
  return gram == 0 ? "" : gram_text(grams, grams[gram].prefix) + token_text(grams, grams[gram].token);
}

}  // namespace

std::vector<LearnedRule> learned_rules(const Grams& grams, int order, std::string_view search, const Task& task) {
  const std::string wanted = lower_case(tidy(search));
  const GramId end = grams.first_of_length(order + 2);
  std::vector<LearnedRule> rules;
  for (GramId gram = grams.first_of_length(2); gram < end; ++gram) {
    task.tick(gram, end);
    const bool is_rule = gram >= grams.first_of_length(order + 1) || grams[gram].predecessors == 0;
    if (is_rule && (wanted.empty() || gram_text(grams, gram).find(wanted) != std::string::npos)) {
      rules.push_back({gram, grams[gram].weight});
    }
  }
  std::ranges::stable_sort(rules, std::greater(), &LearnedRule::weight);
  return rules;
}

std::string describe(const Grams& grams, LearnedRule rule) {
  const Gram& gram = grams[rule.gram];
  const std::string times =
      rule.weight >= 1000 ? fmt::format("{:.0f}", rule.weight) : fmt::format("{:.3g}", rule.weight);
  return fmt::format("{} → {} ×{}", gram_text(grams, gram.prefix), token_text(grams, gram.token), times);
}

}  // namespace onoma
