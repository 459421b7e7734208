#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "onoma/base/json.h"
#include "onoma/base/strings.h"
#include "onoma/import/headings.h"
#include "onoma/import/list_formats.h"
#include "onoma/lists/weights.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

using Json = nlohmann::json;

class JsonListReader {
 public:
  JsonListReader(const TextFile& file, const Task& task) : file_(file), task_(task) {}

  /// Reads an array of entries, or each array in an object, tagged by its key where there are several.
  void read_group(const Json& group, const Tags& tags, int depth) {
    constexpr int kDeepest = 8;
    if (depth > kDeepest) file_.fail(fmt::format("objects are nested more than {} deep.", kDeepest));
    if (group.is_array()) {
      for (size_t index = 0; index < group.size(); ++index) {
        task_.tick(index, group.size());
        read_entry(group[index], tags);
      }
      return;
    }
    const auto is_structured = [](const Json& value) { return value.is_structured(); };
    const auto is_number = [](const Json& value) { return value.is_number(); };
    const auto groups = std::count_if(group.begin(), group.end(), is_structured);
    const bool weights_by_name = std::all_of(group.begin(), group.end(), is_number);
    for (const auto& [key, value] : group.items()) {
      if (weights_by_name) add(key, weight_of(value), tags);
      if (value.is_structured()) read_group(value, groups > 1 ? tags.with(Tags::parse(key)) : tags, depth + 1);
    }
  }

  ListReading reading;

 private:
  [[noreturn]] void fail(std::string_view what) const {
    file_.fail(fmt::format("entry {}: {}", grouped(reading.entries.size() + 1), what));
  }

  void add(std::string_view written, double weight, const Tags& tags) {
    std::string name = tidy(written);
    if (name.empty()) return;
    if (const std::string problem = name_problem(name); !problem.empty()) fail(problem);
    reading.entries.push_back({std::move(name), weight, tags});
  }

  double weight_of(const Json& value) const {
    if (value.is_null() || (value.is_string() && trim(value.get_ref<const std::string&>()).empty())) return 1;
    std::optional<double> weight;
    if (value.is_number()) weight = value.get<double>();
    if (value.is_string()) weight = parse_weight(value.get_ref<const std::string&>());
    if (!weight || *weight < 0 || *weight > kLargestWeight) {
      fail(fmt::format("its weight should be a number from 0 to {:g}.", kLargestWeight));
    }
    return *weight;
  }

  void read_entry(const Json& entry, const Tags& group_tags) {
    if (entry.is_null()) return;
    if (entry.is_string()) return add(entry.get_ref<const std::string&>(), 1, group_tags);

    const Json* name = nullptr;
    double weight = 1;
    std::string tags = group_tags.text();
    const auto add_tags = [&](const Json& value) {
      for (const Json& tag : value) {  // a lone value iterates as itself
        if (tag.is_string()) tags += "," + tag.get<std::string>();
      }
    };
    if (entry.is_array()) {
      for (const Json& value : entry) {
        if (value.is_number()) {
          weight = weight_of(value);
        } else if (name == nullptr) {
          name = &value;
        } else {
          add_tags(value);
        }
      }
    } else if (entry.is_object()) {
      Heading surest = Heading::GroupOfNames;
      for (const auto& [key, value] : entry.items()) {
        if (heading_of(key) >= surest) continue;
        surest = heading_of(key);
        name = &value;
      }
      for (const auto& [key, value] : entry.items()) {
        if (&value == name || heading_of(key) == Heading::Ignored) continue;
        if (heading_of(key) == Heading::Weight) {
          weight = weight_of(value);
        } else if (value.is_boolean() && value.get<bool>()) {
          tags += "," + key;
        } else {
          add_tags(value);
        }
      }
    }
    if (name == nullptr || !name->is_string()) {
      fail(R"(it has no name. Write "Astrid", or {"name": "Astrid", "weight": 2, "tags": ["female"]}.)");
    }
    const auto [known, is_new] = tags_.try_emplace(tags);
    if (is_new) known->second = Tags::parse(tags);
    add(name->get_ref<const std::string&>(), weight, known->second);
  }

  Heading heading_of(const std::string& key) {
    const auto [known, is_new] = headings_.try_emplace(key);
    if (is_new) known->second = recognise_heading(key);
    return known->second;
  }

  const TextFile& file_;
  const Task& task_;
  std::map<std::string, Heading> headings_;
  std::map<std::string, Tags> tags_;
};

bool looks_like_json(const TextFile& file) {
  const std::string_view text = trim(file.text);
  if (!text.starts_with('[') && !text.starts_with('{')) return has_extension(file, ".json") && text.starts_with('/');
  return has_extension(file, ".json") || trim(text.substr(1)).find_first_of("\"[]{}") == 0;
}

}  // namespace

std::optional<ListReading> read_json_list(const TextFile& file, const Task& task) {
  if (!looks_like_json(file)) return std::nullopt;
  JsonListReader reader(file, task);
  if (const Json document = parse_json(file); document.is_structured()) reader.read_group(document, {}, 0);
  return std::move(reader.reading);
}

}  // namespace onoma
