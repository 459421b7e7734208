#pragma once

#include <cstdlib>
#include <filesystem>
#include <map>

#include "onoma/compile/compiler.h"
#include "onoma/import/read_list.h"
#include "onoma/project/file/project_file.h"
#include "onoma/rules/generator.h"

namespace onoma::testing {

/// A list of `size` names: evenly spaced rows of the file that ONOMA_BENCH_LIST names, if it has so many, or else
/// names invented from it, or from the starter project's lists.
inline const Entries& sample_list(size_t size) {
  static std::map<size_t, Entries> made;
  if (made.contains(size)) return made[size];
  std::vector<Entry> entries;
  StyleSpec spec{.method = MarkovSettings{.temperature = 1}};
  if (const char* path = std::getenv("ONOMA_BENCH_LIST")) {
    const std::vector<Entry> real = read_list_file(path).entries;
    for (size_t row = 0; real.size() >= size && row < size; ++row) entries.push_back(real[row * real.size() / size]);
    spec.blend.push_back({path, Entries(real)});
  } else {
    for (const WordList& list : starter_project().lists)
      spec.blend.push_back({list.name, list.entries, {}, static_cast<double>(list.entries.size())});
  }
  const Tags tags[] = {Tags::parse("female"), Tags::parse("male, north")};
  for (auto& name : Generator(Compiler().pool(spec), Random("bench")).take(size - entries.size())) {
    entries.push_back({std::move(name), 1, tags[entries.size() % 2]});
  }
  return made[size] = Entries(std::move(entries));
}

}  // namespace onoma::testing
