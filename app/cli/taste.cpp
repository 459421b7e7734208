#include "taste.h"

#include <vector>

#include <fmt/format.h>

#include "console.h"
#include "onoma/base/error.h"
#include "onoma/base/strings.h"
#include "onoma/taste/opinions.h"

namespace onoma::cli {

TasteOptions::TasteOptions(Options& options) {
  options.heading("Taste");
  options.text("--liked", liked_, "FILE", "Lean toward what the names of a word list have in common");
  options.text("--disliked", disliked_, "FILE", "Lean away from it, and leave out those names and their twins");
  options.number("--strength", strength_, 0.0, Taste::kStrongest, "How far to lean (default: 1)");
}

void TasteOptions::teach_to(StyleSpec& spec, Inputs& inputs) const {
  Taste taste = spec.taste;
  taste.strength = strength_.value_or(taste.strength);
  if (!liked_.empty()) teach(taste, inputs.names(liked_), Opinion::Liked);
  if (!disliked_.empty()) {
    const std::vector<std::string> names = inputs.names(disliked_);
    if (names.size() > kMostOpinions) {
      throw Error({disliked_}, fmt::format("this has over {} names, which is the limit for --disliked. To avoid "
                                           "more, give them with --reserved.",
                                           grouped(kMostOpinions)));
    }
    teach(taste, names, Opinion::Disliked);
  }
  spec.set_taste(taste);
}

void TasteOptions::apply_to(StyleSpec& spec, Inputs& inputs, Compiler& compiler) const {
  teach_to(spec, inputs);
  if (liked_.empty() && disliked_.empty()) return;
  const std::string learned = in_words(*compiler.leanings(spec));
  tell(learned.empty() ? "No trait stands out in those names yet." : "Learned: " + learned + ".");
}

}  // namespace onoma::cli
