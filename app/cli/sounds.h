#pragma once

#include <span>
#include <string>
#include <vector>

#include "commands.h"
#include "onoma/compile/scoring.h"
#include "onoma/phonetics/ipa.h"

namespace onoma::cli {

/// The project of --project, or else an empty one, with the options for sounds applied to it.
Project sound_project(const Options& options);

/// Whether a name is written as sounds, and not spelled.
bool is_notation(const std::string& name, const Options& options);

/// Throws Error if a name cannot be read, or has no sounds.
std::vector<Sounds> read_names(std::span<const std::string> names, const Options& options, const Phonetics& phonetics);

}  // namespace onoma::cli
