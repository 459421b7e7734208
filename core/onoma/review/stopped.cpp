#include "onoma/review/stopped.h"

#include "onoma/rules/generator.h"
#include "onoma/rules/screen.h"

namespace onoma {

Stopped find_stopped(StyleSpec spec, const Task& task) {
  constexpr size_t kSampleSize = 10'000;
  const Screen screen(spec.rules.screen_words);
  spec.rules.screen = false;
  const auto pool = Compiler().pool(spec, task);
  Stopped stopped;
  for (const std::string& name : Generator(pool, Random("stopped")).take(kSampleSize, task)) {
    ++stopped.drawn;
    if (const auto word = screen.word_in(name)) stopped.names.push_back({Finding::Kind::Offensive, name, *word});
  }
  return stopped;
}

}  // namespace onoma
