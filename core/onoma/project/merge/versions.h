#pragma once

#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "onoma/project/merge/merge.h"

// What the steps of a merge share. No public header includes this one.
namespace onoma::merging {

using Json = nlohmann::json;

template <class Value>
struct Versions {
  Value base;
  Value ours;
  Value theirs;

  const Value& of(Side side) const { return side == Side::Ours ? ours : theirs; }
  Value& of(Side side) { return side == Side::Ours ? ours : theirs; }
};

inline Side opposite(Side side) { return side == Side::Ours ? Side::Theirs : Side::Ours; }
inline const char* name_of(Side side) { return side == Side::Ours ? "ours" : "theirs"; }

struct Conflicts {
  Side preferred;
  std::vector<std::string> found;
};

/// The project as its file would have it.
Json document_of(const Project& project);

/// Gives a style, list or set that one side renamed its new name in all three versions.
void share_renames(Versions<Project>& projects, Conflicts& conflicts);

/// Changes ids until each stands for the same row in all three versions. Returns a sentence for each change.
std::vector<std::string> share_ids(Versions<NameSet*> sets);

Json merge_documents(const Versions<Json>& documents, Conflicts& conflicts);

}  // namespace onoma::merging
