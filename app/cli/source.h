#pragma once

#include <string>
#include <vector>

#include "commands.h"
#include "onoma/compile/compiler.h"

namespace onoma::cli {

void override_rules(Rules& rules, const Options& options);

/// Throws Error if -o names a file that the command reads.
void refuse_to_overwrite_input(const Options& options);

/// A file's text, in the encoding of --encoding if it is not Unicode.
std::string read_text(const std::string& path, const Options& options);

/// Reads a word list, and tells the user of anything that was skipped.
Entries read_entries(const std::string& path, const Options& options);

/// The names of the command's word list, in their order.
std::vector<std::string> listed_names(const Options& options);

/// That of --seed, or else a fresh one.
std::string chosen_seed(const Options& options);

/// The project of --project, or else the starter project.
Project open_project(const Options& options);

struct Source {
  StyleSpec spec;
  std::string stream;  ///< a project's style has a random stream of its own
};

/// What the source, Markov and rule options describe. Options given with --style override the style's own.
/// A grammar file is checked with `compiler`, so that its faults are placed in the file.
Source source_of(const Options& options, Compiler& compiler);

}  // namespace onoma::cli
