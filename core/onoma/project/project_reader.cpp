#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "onoma/project/fields.h"
#include "onoma/project/project_file.h"
#include "onoma/text/assets.h"
#include "onoma/text/encoding.h"
#include "onoma/text/files.h"
#include "onoma/text/json.h"

namespace onoma {
namespace {

using Json = nlohmann::json;

/// A value in the file that can say where it is. Its parent must outlive it.
class Node {
 public:
  Node(const Json& value, std::string_view file_name) : value_(value), key_(file_name) {}

  [[noreturn]] void fail(std::string_view what) const {
    std::string path;
    const Node* node = this;
    for (; node->parent_ != nullptr; node = node->parent_) {
      path.insert(0, node->key_.empty() ? fmt::format("[{}]", node->index_) : fmt::format(".{}", node->key_));
    }
    throw Error(fmt::format("{}: the project is damaged: {} {}. The file has not been changed.", node->key_,
                            path.empty() ? "it" : path.substr(1), what));
  }

  Node operator[](std::string_view key) const {
    if (!value_.is_object()) fail("should be an object");
    const auto found = value_.find(key);
    if (found == value_.end()) fail(fmt::format("has no \"{}\"", key));
    ++keys_read_;
    return {*found, this, key, 0};
  }

  /// A key that we do not read would be lost by the next save.
  void expect_no_other_keys() const {
    if (keys_read_ != value_.size()) fail("has a key that this format does not know");
  }

  size_t size() const {
    if (!value_.is_array()) fail("should be an array");
    return value_.size();
  }

  Node at(size_t index) const {
    if (index >= size()) fail("is too short");
    return {value_[index], this, {}, index};
  }

  const std::string& text() const {
    if (!value_.is_string()) fail("should be text");
    return value_.get_ref<const std::string&>();
  }

  std::string name() const {
    std::string name = tidy(text());
    if (name.empty()) fail("is empty");
    return name;
  }

  template <class Number>
  Number number(Number lowest, Number highest) const {
    const bool right_type =
        value_.is_number() && (!std::is_integral_v<Number> || std::fmod(value_.get<double>(), 1) == 0);
    if (!right_type || value_.get<double>() < lowest || value_.get<double>() > highest) {
      fail(fmt::format("should be a {}number from {} to {}", std::is_integral_v<Number> ? "whole " : "", lowest,
                       highest));
    }
    return value_.get<Number>();
  }

  void read(std::string& field) const { field = text(); }
  void read(bool& field) const {
    if (!value_.is_boolean()) fail("should be true or false");
    field = value_.get<bool>();
  }
  template <class Number>
  void read(Number& field, Number lowest, Number highest) const {
    field = number(lowest, highest);
  }

 private:
  Node(const Json& value, const Node* parent, std::string_view key, size_t index)
      : value_(value), parent_(parent), key_(key), index_(index) {}

  const Json& value_;
  const Node* parent_ = nullptr;
  std::string_view key_;
  size_t index_ = 0;
  mutable size_t keys_read_ = 0;
};

/// Reads the tags that end a row, sharing equal sets.
class TagCache {
 public:
  Tags read(const Node& row) {
    constexpr size_t kFirstTag = 2;
    texts_.clear();
    for (size_t index = kFirstTag; index < row.size(); ++index) texts_.push_back(row.at(index).text());
    const auto [known, is_new] = known_.try_emplace(texts_);
    if (is_new) known->second = Tags(texts_);
    return known->second;
  }

 private:
  std::vector<std::string> texts_;
  std::map<std::vector<std::string>, Tags> known_;
};

auto field_reader(const Node& object) {
  return [&object](std::string_view key, auto& field, auto... range) { object[key].read(field, range...); };
}

GrammarSettings read_grammar_settings(const Node& node) {
  const Node lines = node["lines"];
  std::string text;
  for (size_t line = 0; line < lines.size(); ++line) text.append(line > 0 ? "\n" : "").append(lines.at(line).text());
  GrammarSettings settings{std::move(text), node["start"].text()};
  node["even"].read(settings.even);
  node.expect_no_other_keys();
  return settings;
}

Style read_style(const Node& node) {
  Style style{.name = node["name"].name()};
  const Node source = node["source"];
  TagCache tags;
  for (size_t index = 0; index < source.size(); ++index) {
    const Node row = source.at(index);
    style.source.push_back({row.at(0).name(), tags.read(row), row.at(1).number(0.0, kLargestWeight)});
  }
  const Node method = node["method"];
  if (method.text() == "markov") {
    const Node markov = node["markov"];
    visit_markov_fields(style.method.emplace<MarkovSettings>(), field_reader(markov));
    markov.expect_no_other_keys();
  } else if (method.text() == "list") {
    style.method = ListMethod{};
  } else if (method.text() == "grammar") {
    style.method = read_grammar_settings(node["grammar"]);
  } else {
    method.fail(R"(should be "markov", "list" or "grammar")");
  }
  const Node rules = node["rules"];
  visit_rule_fields(style.rules, field_reader(rules));
  rules.expect_no_other_keys();
  return style;
}

NameSet read_set(const Node& node) {
  constexpr uint32_t kHighestId = 4'000'000'000;
  NameSet set{.name = node["name"].name(), .next_id = node["next_id"].number(1U, kHighestId + 1)};
  const Node rows = node["names"];
  std::vector<KeptName> names;
  std::set<uint32_t> ids;
  for (size_t index = 0; index < rows.size(); ++index) {
    const Node row = rows.at(index);
    if (row.size() > 3) row.fail("is too long");
    names.push_back({row.at(0).number(1U, kHighestId), row.at(1).name(), row.at(2).text()});
    if (!ids.insert(names.back().id).second) row.fail("has the id of an earlier name");
    set.next_id = std::max(set.next_id, names.back().id + 1);
  }
  set.names = SharedRows(std::move(names));
  return set;
}

WordList read_word_list(const Node& node, const Task& task) {
  WordList list{.name = node["name"].name(), .note = node["note"].text()};
  const Node rows = node["entries"];
  std::vector<Entry> entries;
  entries.reserve(rows.size());
  TagCache tags;
  for (size_t index = 0; index < rows.size(); ++index) {
    task.tick(index, rows.size());
    const Node row = rows.at(index);
    entries.push_back({row.at(0).name(), row.at(1).number(0.0, kLargestWeight), tags.read(row)});
    if (!name_problem(entries.back().name).empty()) row.fail(fmt::format("has more than {} letters", kLongestName));
  }
  list.entries = Entries(std::move(entries));
  return list;
}

template <class Item, class Read>
void read_each(const Node& array, std::vector<Item>& items, Read read) {
  std::set<std::string> names;
  for (size_t index = 0; index < array.size(); ++index) {
    const Node node = array.at(index);
    items.push_back(read(node));
    node.expect_no_other_keys();
    if (!names.insert(caseless(items.back().name)).second) node.fail("has the name of an earlier one");
  }
}

}  // namespace

Project read_project(const TextFile& file, const Task& task) {
  const Json document = parse_json(file);
  if (!document.is_object() || !document.contains("onoma_format")) {
    throw Error(fmt::format("{}: this is not an Onoma project: it has no \"onoma_format\".", file.name));
  }
  const Node root(document, file.name);
  if (const int format = root["onoma_format"].number(1, std::numeric_limits<int>::max()); format > kProjectFormat) {
    throw Error(
        fmt::format("{}: this project was saved by a newer Onoma, in format {}; this one reads up to format {}. "
                    "Update Onoma to open it. The file has not been changed.",
                    file.name, format, kProjectFormat));
  }
  Project project;
  read_each(root["styles"], project.styles, read_style);
  read_each(root["sets"], project.sets, read_set);
  read_each(root["lists"], project.lists, [&](const Node& node) { return read_word_list(node, task); });
  root.expect_no_other_keys();
  return project;
}

Project load_project(const std::filesystem::path& path, const Task& task) {
  const std::string name = to_text(path);
  std::string text;
  try {
    text = decode(read_file(path), name);
  } catch (const EncodingError&) {
    throw Error(fmt::format(
        "{}: this is damaged, or is not an Onoma project: it is not Unicode text. The file has not been changed.",
        name));
  }
  return read_project({name, text}, task);
}

Project starter_project() { return read_project({"the starter project", assets::starter_project()}); }

}  // namespace onoma
