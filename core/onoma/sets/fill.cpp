#include "onoma/sets/fill.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "onoma/base/strings.h"
#include "onoma/compile/compiler.h"
#include "onoma/phonetics/trigram_model.h"
#include "onoma/review/name_register.h"
#include "onoma/rules/generator.h"
#include "onoma/sets/set_edits.h"
#include "onoma/text/letters.h"

namespace onoma {
namespace {

/// What is wanted of one style.
struct Order {
  const Style* style = nullptr;
  std::vector<uint32_t> rows;  // to be named again
  size_t more = 0;
};

Order& order_for(std::vector<Order>& orders, const Style& style) {
  const auto found = std::ranges::find(orders, &style, &Order::style);
  return found != orders.end() ? *found : orders.emplace_back(Order{&style});
}

/// Finds the styles of many rows, of which few differ.
class StyleFinder {
 public:
  explicit StyleFinder(const Project& project) : project_(project) {}

  const Style* operator()(const std::string& name) {
    const auto [known, is_new] = known_.try_emplace(name);
    if (is_new) known->second = find_named(project_.styles, name);
    return known->second;
  }

 private:
  const Project& project_;
  std::map<std::string, const Style*> known_;
};

std::vector<std::string> draw_free(Generator& generator, const Order& order, NameRegister& taken, Filling& filling,
                                   const Task& task) {
  constexpr size_t kMostCloseInARow = 10'000;
  const size_t wanted = order.rows.size() + order.more;
  std::vector<std::string> names;
  size_t close = 0;
  for (size_t close_in_a_row = 0; names.size() < wanted && close_in_a_row < kMostCloseInARow;) {
    task.report(names.size(), wanted);
    const auto name = generator.next(task);
    if (!name) break;
    const auto clash = taken.claim({*name});
    if (!clash) {
      names.push_back(*name);
      close_in_a_row = 0;
    } else if (clash->close) {
      ++close;
      ++close_in_a_row;
    }
  }
  if (names.size() < wanted) {
    filling.shortfalls.push_back(fmt::format(
        "{} gave {} of the {} wanted. {}", in_quotes(order.style->name), grouped(names.size()), counted(wanted, "name"),
        close > 0
            ? fmt::format("Another {} came too close to names in the project: loosen the style, or allow close names.",
                          grouped(close))
            : "It has no others that are free: loosen its rules, or give it more to draw on."));
  }
  return names;
}

/// `rows` are named again, in the order of `orders`, which then get the more that they ask for.
Filling carry_out(const Project& project, size_t set, std::vector<Order> orders, std::span<const uint32_t> rows,
                  std::string_view seed, const Task& task) {
  Filling filling{project.sets[set]};
  StyleFinder style_of(project);
  size_t orphans = 0;
  for (const uint32_t row : rows) {
    const Style* style = style_of(filling.set.names[row].style);
    if (style != nullptr) {
      order_for(orders, *style).rows.push_back(row);
    } else {
      ++orphans;
    }
  }
  if (orphans > 0) {
    filling.shortfalls.push_back(
        fmt::format("{} could not be replaced, having no style in the project.", counted(orphans, "name")));
  }
  std::erase_if(orders, [](const Order& order) { return order.rows.empty() && order.more == 0; });
  if (orders.empty()) return filling;

  // The names being replaced count as taken, since a row keeps its name if its style runs out.
  NameRegister taken(project, {.closeness = !filling.set.allow_close}, task);
  Compiler compiler;
  for (const Order& order : orders) {
    Generator generator(compiler.pool(spec_of(project, *order.style), task),
                        Random(seed, filling.set.name + "/" + order.style->name));
    std::vector<std::string> names = draw_free(generator, order, taken, filling, task);
    filling.made += names.size();
    auto name = names.begin();
    filling.set.names = filling.set.names.changed(
        std::span(order.rows).first(std::min(order.rows.size(), names.size())), [&](size_t, KeptName& kept) {
          kept.name = std::move(*name++);
          kept.state = Standing::Proposed;
          return true;
        });
    std::vector<KeptName> added(names.end() - name, kept_from(*order.style, "", Standing::Proposed));
    for (KeptName& kept : added) kept.name = std::move(*name++);
    append_kept(filling.set, std::move(added));
  }
  return filling;
}

/// Dice's measure of the runs of two and three letters that two names share.
double overlap(const Tokens& one, const Tokens& other) {
  Tokens shared;
  std::ranges::set_intersection(one, other, std::back_inserter(shared));
  return static_cast<double>(shared.size()) / static_cast<double>(one.size() + other.size());
}

/// Sorted.
Tokens runs_of(const std::string& name) {
  const Tokens letters = letter_tokens(unaccented(name));
  Tokens runs = triples_of(letters);
  for (size_t at = 1; at < letters.size(); ++at) runs.push_back(scramble(letters[at - 1]) + letters[at]);
  std::ranges::sort(runs);
  return runs;
}

}  // namespace

Filling fill(const Project& project, size_t set, std::string_view seed, const Task& task) {
  std::vector<Order> orders;
  for (const Portion& portion : project.sets[set].recipe)
    order_for(orders, style_named(project, portion.style)).more += portion.count;
  StyleFinder style_of(project);
  std::vector<uint32_t> rejected;
  project.sets[set].names.for_each([&](size_t row, const KeptName& kept) {
    if (kept.state == Standing::Rejected) rejected.push_back(static_cast<uint32_t>(row));
    const auto order = std::ranges::find(orders, style_of(kept.style), &Order::style);
    if (order != orders.end() && order->more > 0) --order->more;
  });
  return carry_out(project, set, std::move(orders), rejected, seed, task);
}

Filling reroll(const Project& project, size_t set, std::span<const uint32_t> rows, std::string_view seed,
               const Task& task) {
  std::vector<uint32_t> open;
  std::ranges::copy_if(rows, std::back_inserter(open),
                       [&](uint32_t row) { return project.sets[set].names[row].state != Standing::Locked; });
  return carry_out(project, set, {}, open, seed, task);
}

std::vector<std::string> more_like(const Project& project, const KeptName& kept, size_t count, const Task& task) {
  // A stream's likelier names tend to come first, and far down it they are oddities.
  constexpr size_t kSampleSize = 4000;
  constexpr double kCostOfComingLast = 0.12;
  const auto pool = Compiler().pool(spec_of(project, style_named(project, kept.style)), task);
  const Tokens own_runs = runs_of(kept.name);
  std::vector<std::pair<double, std::string>> ranked;
  for (std::string& name : Generator(pool, Random(kept.name)).take(kSampleSize, task)) {
    const double lateness = kCostOfComingLast * static_cast<double>(ranked.size()) / kSampleSize;
    ranked.emplace_back(lateness - overlap(own_runs, runs_of(name)), std::move(name));
  }
  std::ranges::sort(ranked);

  NameRegister taken(project, {.closeness = true}, task);
  std::vector<std::string> names;
  for (auto next = ranked.begin(); next != ranked.end() && names.size() < count; ++next) {
    if (!taken.claim({next->second})) names.push_back(next->second);
  }
  return names;
}

}  // namespace onoma
