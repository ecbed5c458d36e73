#include "source/transformations/preserving/functions/swaps.h"

#include <algorithm>
#include <utility>

namespace morph {

void SwapValues(Editor& editor, mlir::Value first, mlir::Value second) {
  const auto uses_of_first =
      llvm::to_vector(llvm::make_pointer_range(first.getUses()));
  editor.ReplaceUses(second, first);
  for (mlir::OpOperand* use : uses_of_first) editor.SetOperand(*use, second);
  const mlir::Type type = first.getType();
  editor.SetType(first, second.getType());
  editor.SetType(second, type);
  editor.SwapIds(first, second);
}

void SwapOperandsAt(Editor& editor, mlir::Operation* op, unsigned first,
                    unsigned second) {
  const mlir::Value value = op->getOperand(first);
  editor.SetOperand(op->getOpOperand(first), op->getOperand(second));
  editor.SetOperand(op->getOpOperand(second), value);
}

void SwapEntries(Editor& editor, mlir::Operation* op, llvm::StringRef attribute,
                 unsigned first, unsigned second) {
  const auto list = op->getAttrOfType<mlir::ArrayAttr>(attribute);
  if (!list || list.size() <= std::max(first, second)) return;
  auto entries = llvm::to_vector(list);
  std::swap(entries[first], entries[second]);
  editor.Modify(op, [&] {
    op->setAttr(attribute, editor.builder().getArrayAttr(entries));
  });
}

}  // namespace morph
