#include "onoma/project/file/file_node.h"
#include "onoma/project/name_set.h"

namespace onoma::project_file {
namespace {

/// Calls visit for each item of an array under `key`. Anything of another shape is left for the reader to report.
template <class Visit>
void for_each_under(Json& object, const char* key, Json::value_t type, Visit visit) {
  const auto array = object.find(key);
  if (array == object.end() || !array->is_array()) return;
  for (Json& item : *array) {
    if (item.type() == type) visit(item);
  }
}

/// Every name in a set of format 1 was starred, which is to say chosen.
void from_1_to_2(Json& project) {
  project.emplace("rejected", Json::array());
  project.emplace("screen", Json{{"added", ""}, {"allowed", ""}});
  for_each_under(project, "styles", Json::value_t::object, [](Json& style) {
    style.emplace("group", "");
    style.emplace("said_as", "");
  });
  for_each_under(project, "lists", Json::value_t::object, [](Json& list) { list.emplace("reserved", false); });
  for_each_under(project, "sets", Json::value_t::object, [](Json& set) {
    set.emplace("recipe", Json::array());
    set.emplace("allow_close", false);
    set.emplace("format", "text");
    set.emplace("locked_only", false);
    set.emplace("key", "");
    set.emplace("destinations", Json::array());
    for_each_under(set, "names", Json::value_t::array, [](Json& row) { row.insert(row.end(), {"locked", ""}); });
  });
}

/// A chain of which nothing but the slider was changed was the default method, and becomes the new default.
void learn_whole_names(Json& style) {
  const auto chain = style.find("markov");
  if (chain == style.end() || !chain->is_object() || !chain->contains("temperature")) return;
  const Json slider{{"temperature", (*chain)["temperature"]}};
  Json untouched{{"order", 0}, {"step", 1}, {"smoothing", true}, {"counts", true}, {"restart", false}};
  untouched.update(slider);
  if (*chain != untouched || style["method"] != "markov") return;
  style.erase(chain);
  style["method"] = "whole_names";
  style.emplace("whole_names", slider);
}

/// A project that took the default grid as it came goes on having the default.
void refit_untouched_grid(Json& project) {
  const Json::json_pointer place("/sounds/grid");
  if (!project.contains(place) || !project[place].is_object()) return;
  Json& grid = project[place];
  const auto has = [&](const char* key, const Json& value) { return grid.contains(key) && grid[key] == value; };
  if (!has("base", "features") || !has("gap", -0.15) || !has("surroundings", true) || !has("cells", Json::array()))
    return;
  grid["base"] = "fitted";
  grid["gap"] = "fitted";
}

void from_2_to_3(Json& project) {
  project.emplace("histories", Json::array());
  refit_untouched_grid(project);
  for_each_under(project, "styles", Json::value_t::object, [](Json& style) {
    if (const auto rules = style.find("rules"); rules != style.end() && rules->is_object()) {
      rules->emplace("min_syllables", 0);
      rules->emplace("max_syllables", 0);
      rules->emplace("not_starts", "");
      rules->emplace("not_ends", "");
    }
    style.emplace("taste", Json{{"strength", 1},
                                {"favoured_starts", ""},
                                {"favoured_ends", ""},
                                {"liked", Json::array()},
                                {"disliked", Json::array()},
                                {"forgotten", Json::array()}});
  });
  for_each_under(project, "styles", Json::value_t::object, learn_whole_names);
  for_each_under(project, "sets", Json::value_t::object, [](Json& set) {
    const auto text_at = [&](const char* path) {
      const Json::json_pointer place(path);
      return set.contains(place) && set[place].is_string() ? set[place].get<std::string>() : "";
    };
    const std::string first_name = text_at("/names/0/1");
    set.emplace("serial", first_name.empty() ? "" : serial_for(text_at("/name"), first_name));
    set.emplace("locale", "");
  });
  if (const auto sounds = project.find("sounds"); sounds != project.end())
    for_each_under(*sounds, "spellings", Json::value_t::object, [](Json& table) { table.emplace("stress", "first"); });
}

}  // namespace

void migrate(Json& project, int format) {
  if (format < 2) from_1_to_2(project);
  if (format < 3) from_2_to_3(project);
}

}  // namespace onoma::project_file
