#include "source/engine/step_diff.h"

#include <algorithm>

namespace morph {

std::string PrintWithIds(const IndexedModule& module) {
  const auto name_of = [&](mlir::Value value) {
    std::string name = FormatId(module.IdOf(value));
    name.front() = 'v';
    std::ranges::replace(name, '~', '$');
    return mlir::NameLoc::get(mlir::StringAttr::get(module.context(), name));
  };
  module.root().walk([&](mlir::Operation* op) {
    if (op->getNumResults()) op->setLoc(name_of(op->getResult(0)));
  });
  module.root().walk([&](mlir::Block* block) {
    for (auto argument : block->getArguments())
      argument.setLoc(name_of(argument));
  });
  std::string text;
  llvm::raw_string_ostream out(text);
  module.root().print(
      out, mlir::OpPrintingFlags().useLocalScope().printNameLocAsPrefix());
  return text;
}

}  // namespace morph
