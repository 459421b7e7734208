#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "onoma/base/error.h"

// What a game needs to draw names at run time. docs/embedding.md describes it. All text is UTF-8. Every fault is thrown
// as an Error, whose message says where it is and what to do.
namespace onoma {

/// The names of one style under one seed, in the order that `onoma generate --style` prints them.
///
/// Threads may share a stream: each name goes to one of them. Copies share their place in it, and it may outlive its
/// Namer.
class NameStream {
 public:
  /// Nothing once the style has no more names.
  std::optional<std::string> next();

  /// The next `count` names, or as many as are left.
  std::vector<std::string> take(size_t count);

 private:
  friend class Namer;
  struct State;
  explicit NameStream(std::shared_ptr<State> state);

  std::shared_ptr<State> state_;
};

/// A project's styles, ready to draw from. Threads may share one, and copies are cheap.
///
/// A style is compiled once, when it is first used, and holds up only those threads that want the same style.
class Namer {
 public:
  /// Throws Error if the file cannot be read, is damaged, or is of a newer format.
  explicit Namer(const std::filesystem::path& project_file);

  /// For a project in a game's own archive. Messages call it `file_name`.
  static Namer from_text(std::string_view project, std::string_view file_name = "project");

  /// In the project's order.
  std::vector<std::string> styles() const;

  /// Distinct names, each of which the stream remembers. The style's name ignores case, and the seed is any text.
  /// Throws Error if there is no such style, or it has a fault.
  NameStream names(std::string_view style, std::string_view seed) const;

  /// The same, except that a name may come again, so the stream needs no memory for them.
  NameStream names_with_repeats(std::string_view style, std::string_view seed) const;

  /// The first of names(style, seed). Throws Error, naming the rule in the way, if the style has none.
  std::string name(std::string_view style, std::string_view seed) const;

 private:
  class Styles;
  explicit Namer(std::shared_ptr<Styles> styles);

  std::shared_ptr<Styles> styles_;
};

}  // namespace onoma
