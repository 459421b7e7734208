#pragma once

#include <string>
#include <string_view>

#include "onoma/project/name_set.h"

// A set's locale is a code such as "fr" or "pt-BR", or else a whole heading as Unity shows it, "Elvish(x-elv)". If it
// is empty, it is "en". These functions throw Error if it is none of these.
namespace onoma {

void set_locale(NameSet& set, std::string_view typed);

/// "pt_BR".
std::string godot_locale(std::string_view locale);

/// "Portuguese (Brazil)(pt-BR)".
std::string unity_locale(std::string_view locale);

}  // namespace onoma
