#include "onoma/import/tracery.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "onoma/base/json.h"
#include "onoma/base/strings.h"
#include "onoma/grammar/syntax.h"
#include "onoma/grammar/writer.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

using Json = nlohmann::json;

/// Rewrites one option.
class Translator {
 public:
  explicit Translator(std::string_view source) : source_(source) {}

  std::string translate() {
    try {
      return sequence("", 0);
    } catch (const Error& fault) {
      return "[" + escape_name(fmt::format("{}{} in {}", kUnreadable, fault.what(), in_quotes(source_))) + "]";
    }
  }

 private:
  bool next_is(char byte) const { return at_ < source_.size() && source_[at_] == byte; }

  void expect(char byte, const char* fault) {
    if (!next_is(byte)) throw Error(fault);
    ++at_;
  }

  std::string plain(std::string_view stops) {
    std::string text;
    while (at_ < source_.size() && stops.find(source_[at_]) == std::string_view::npos) {
      if (source_[at_] == '\\') ++at_;
      if (at_ < source_.size()) text += source_[at_++];
    }
    return text;
  }

  std::string sequence(const std::string& stops, int depth) {
    constexpr int kDeepest = 15;
    if (depth > kDeepest) throw Error("actions nested too deep");
    for (std::string text;;) {
      text += escape_text(plain("#[" + stops));
      if (next_is('#')) {
        text += tag(depth);
      } else if (next_is('[')) {
        text += action(depth, nullptr);
      } else {
        return text;
      }
    }
  }

  /// #[k:v]symbol.modifier#, whose actions last only as long as the symbol.
  std::string tag(int depth) {
    ++at_;
    std::string text;
    std::string undo;
    while (next_is('[')) text += action(depth, &undo);
    const std::string symbol = plain("#.[");
    std::string modifiers;
    while (next_is('.')) modifiers += modifier();
    std::string later_actions;
    while (next_is('[')) later_actions += action(depth, &undo);
    expect('#', "an unclosed #");
    if (symbol.empty() && text.empty()) throw Error("an empty ##");
    // A tag that only has actions is the usual way to set variables for good.
    return symbol.empty() ? text : text + later_actions + "[" + escape_name(symbol) + modifiers + "]" + undo;
  }

  std::string modifier() {
    ++at_;
    const std::string name = plain("#.([");
    std::string text = "." + escape_name(name);
    if (!next_is('(')) return text;
    std::vector<std::string> arguments;
    for (; next_is(arguments.empty() ? '(' : ',');) {
      ++at_;
      arguments.emplace_back();
      for (const char byte : tidy_fragment(plain(",)")))
        arguments.back().append(byte == '\\' || byte == ',' || byte == ')' || byte == '/' ? "\\" : "").push_back(byte);
    }
    expect(')', "an unclosed (");
    if (name == "replace" && (arguments.size() != 2 || arguments[0].empty())) throw Error("a faulty replace");
    return text + "(" + join(arguments, ",") + ")";
  }

  std::string action(int depth, std::string* undo) {
    const size_t start = ++at_;
    const std::string key = plain(":#[]");
    std::string text;
    if (!next_is(':') || tidy(key).empty()) {
      at_ = start;
      text = "[_ = " + protect_ends(sequence("]", depth + 1)) + "][-_]";
    } else if (source_.substr(at_).starts_with(":POP]")) {
      at_ += 4;
      text = "[-" + escape_name(key) + "]";
    } else {
      std::vector<std::string> values;
      do {
        ++at_;
        values.push_back(protect_ends(sequence(",]", depth + 1)));
      } while (next_is(','));
      text = "[" + escape_name(key) + " = " + join(values, " | ") + "]";
      if (undo != nullptr) *undo += "[-" + escape_name(key) + "]";
    }
    expect(']', "an unclosed [");
    return text;
  }

  std::string_view source_;
  size_t at_ = 0;
};

std::string translate(const Json& option) {
  // Some ports give an option several forms, of which "normal" is the plain one.
  const Json& plain = option.is_object() && option.contains("normal") ? option["normal"] : option;
  if (plain.is_string()) return Translator(plain.get_ref<const std::string&>()).translate();
  return plain.is_number() ? plain.dump() : fmt::format("[{}it is not text]", kUnreadable);
}

}  // namespace

bool looks_like_tracery(std::string_view text) {
  if (!trim(text).starts_with('{')) return false;
  const size_t hash = text.find('#');
  const size_t next = hash != std::string_view::npos ? text.find_first_of("#\"", hash + 1) : hash;
  const Json document = Json::parse(text, nullptr, false, true);
  // A list may have an origin too, such as "Norway"; a grammar's is an array or uses rules.
  return (document.contains("origin") && document["origin"].is_array()) ||
         (next != std::string_view::npos && text[next] == '#');
}

TraceryImport import_tracery(const TextFile& file) {
  TraceryImport import;
  std::vector<std::string> keys;
  const Json document = parse_json(file, &keys);
  if (!document.is_object() || std::ranges::all_of(keys, [](const std::string& key) { return tidy(key).empty(); })) {
    throw Error(
        fmt::format(R"({}: a Tracery grammar is an object of rules, such as {{"origin": ["Ada", "Bo"]}}.)", file.name));
  }
  for (const std::string& key : keys) {
    if (tidy(key).empty()) continue;
    const Json& value = document[key];
    std::vector<std::string> options;
    if (!value.is_array()) options.push_back(translate(value));
    for (size_t index = 0; value.is_array() && index < value.size(); ++index)
      options.push_back(translate(value[index]));
    import.text += write_rule(key, options) + '\n';
    import.rules.push_back(tidy(key));
  }
  return import;
}

}  // namespace onoma
