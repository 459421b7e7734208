#include "onoma/grammar/settings.h"

#include "onoma/grammar/syntax.h"
#include "onoma/grammar/writer.h"
#include "onoma/text/named.h"

namespace onoma {

void GrammarSettings::visit_references(const ReferenceVisitor& visit) {
  if (!may_refer()) return;
  const Grammar grammar = parse_grammar(*text);
  std::vector<std::string> names = grammar.imports;
  for (std::string& name : names) visit(Refers::StyleOrList, name);

  std::string rewritten = *text;
  for (auto use = grammar.import_uses.rbegin(); use != grammar.import_uses.rend(); ++use) {
    const std::string& name = names[use->import];
    if (same_name(name, grammar.imports[use->import])) continue;
    rewritten.replace(use->name.begin, use->name.end - use->name.begin, escape_name(name));
  }
  if (rewritten != *text) text = rewritten;
}

}  // namespace onoma
