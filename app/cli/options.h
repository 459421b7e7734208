#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace onoma::cli {

enum class Exit : uint8_t { Done = 0, BadInput = 1, BadUsage = 2, TooFewNames = 3, FoundSomething = 4 };

/// Options that do not go together.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Parser;

/// A command binds each of its options to a variable, and then calls parse. An option that is not given leaves its
/// variable as it was. A name with no dash stands for an argument that is known by its position.
class Options {
 public:
  explicit Options(Parser& parser) : parser_(parser) {}

  /// `Text` is a string, an optional one, or a vector for an option that may be repeated. `kind` is as in "FILE".
  template <class Text>
  void text(const char* name, Text& value, const char* kind, const char* help);
  void required(const char* name, std::string& value, const char* kind, const char* help);
  void flag(const char* name, bool& value, const char* help);

  template <class Variable, class Number>
  void number(const std::string& name, Variable& value, Number lowest, Number highest, const std::string& help) {
    add_number<Number>(name, [&value](Number given) { value = given; }, lowest, highest, help);
  }

  /// For an enumeration whose values are in the order of `names`.
  template <class Choice>
  void choice(const char* name, Choice& value, const std::vector<std::string>& names, const char* help) {
    add_choice(name, [&value](size_t index) { value = static_cast<Choice>(index); }, names, help);
  }

  /// In the help, the options that follow come under this heading.
  void heading(const char* title);

  /// Throws, to end the command, if the command line is faulty or asks for help.
  void parse();

 private:
  template <class Number>
  void add_number(const std::string& name, const std::function<void(const Number&)>& take, Number lowest,
                  Number highest, const std::string& help);
  void add_choice(const char* name, const std::function<void(size_t)>& take, const std::vector<std::string>& names,
                  const char* help);

  Parser& parser_;
};

struct Command {
  const char* name;
  const char* help;
  Exit (*run)(Options& options);  ///< throws Error for bad input, and UsageError for bad usage
};

Exit run_chosen(std::span<const Command> commands, int argc, char** argv);

}  // namespace onoma::cli
