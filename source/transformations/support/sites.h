#ifndef SOURCE_TRANSFORMATIONS_SUPPORT_SITES_H_
#define SOURCE_TRANSFORMATIONS_SUPPORT_SITES_H_

#include <string>

#include "protos/common.pb.h"
#include "source/engine/fuzzer_context.h"

// Looking up what a message names, with the checks that nearly every
// transformation needs. Each gives null when the check fails.

namespace morph {

// An op that may be changed, or have others put before it.
mlir::Operation* FindEditableOp(const IndexedModule& module, Id id);
template <typename OpT>
OpT FindEditableOp(const IndexedModule& module, Id id) {
  return llvm::dyn_cast_or_null<OpT>(FindEditableOp(module, id));
}

// An editable op whose results may be computed another way: it neither reads
// nor gives an irrelevant value, and no affine op relies on how it is defined.
mlir::Operation* FindRewritableOp(const IndexedModule& module,
                                  const Facts& facts, Id id);
template <typename OpT>
OpT FindRewritableOp(const IndexedModule& module, const Facts& facts, Id id) {
  return llvm::dyn_cast_or_null<OpT>(FindRewritableOp(module, facts, id));
}

// A value that is available before `point`, which may be null.
mlir::Value FindValueAt(const IndexedModule& module, Id id,
                        mlir::Operation* point);

// An operand of an editable op that still has the expected value.
mlir::OpOperand* FindUse(const IndexedModule& module, const protos::Use& use);

protos::Use NameUse(const IndexedModule& module, mlir::OpOperand& use);

// In the order of their ops' ids, since the order of use lists is arbitrary.
llvm::SmallVector<mlir::OpOperand*> SortedUses(const IndexedModule& module,
                                               mlir::Value value);

// "morph_KIND" and the serial, or empty if a symbol near `from` has that name,
// or if the nearest symbol table is no `builtin.module`.
std::string FreshSymbolName(const IndexedModule& module, mlir::Operation* from,
                            llvm::StringRef kind);

// Whether a pass should add another level of regions, or of blocks, at `point`.
// These keep deep nests and long CFGs from slowing down every later step.
bool MayNestFurther(FuzzerContext& context, mlir::Operation* point);
bool MayAddBlocks(FuzzerContext& context, mlir::Operation* point);

// Whether it holds at most so many ops. The cost is bounded by `most`.
bool HasAtMostOps(mlir::Operation* op, int most);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_SUPPORT_SITES_H_
