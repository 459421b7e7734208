#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "onoma/project/project.h"

// Where sets are exported to. A project's file holds each destination as a path from its own folder, so that it is
// right for everyone who checks the project out. `file` is that file, or is empty if there is none yet.
namespace onoma {

/// As an absolute path. Nothing if the set has not been exported in that format.
std::optional<std::filesystem::path> destination_of(const NameSet& set, const std::string& format,
                                                    const std::filesystem::path& file);

void set_destination(NameSet& set, const std::string& format, const std::filesystem::path& destination,
                     const std::filesystem::path& file);

/// The project of the file `from`, exporting to the same places when it is that of the file `to`.
Project moved(Project project, const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace onoma
