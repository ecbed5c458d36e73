#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_EDGES_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_EDGES_H_

#include "source/engine/fuzzer_context.h"

namespace morph {

inline constexpr llvm::StringRef kPlainBranches[] = {
    "cf.br",   "cf.cond_br",   "cf.switch",
    "llvm.br", "llvm.cond_br", "llvm.switch"};
inline constexpr llvm::StringRef kTwoWayBranches[] = {"cf.cond_br",
                                                      "llvm.cond_br"};

// One successor of a plain branch.
struct Edge {
  mlir::Block* target() const { return branch->getSuccessor(index); }
  mlir::OperandRange arguments() const;
  // MLIR 22 cannot parse `%r#1` as an argument of the default of a `cf.switch`.
  bool TakesNewArguments() const;
  void AppendArgument(Editor& editor, mlir::Value value) const;

  mlir::Operation* branch = nullptr;
  unsigned index = 0;
};

// In the order of their ids. Empty unless the block is editable, and all of
// them belong to plain branches.
llvm::SmallVector<Edge> IncomingEdges(const IndexedModule& module,
                                      mlir::Block* block);

// An unconditional branch where blocks may be added: one that is there, or one
// made by splitting a block. Null when it cannot.
mlir::Operation* ObtainBranch(FuzzerContext& context);

// Makes an unconditional branch conditional. It still goes to its target when
// the condition is `taken`, and otherwise to `other`.
void AddSecondEdge(Editor& editor, mlir::Operation* branch,
                   mlir::Value condition, bool taken, mlir::Block* other,
                   mlir::ValueRange arguments);

// Whether the block is editable, and cheap and valid to copy.
bool IsSmallBlock(const IndexedModule& module, mlir::Block* block);
// Whether no other block uses its values.
bool KeepsItsValues(mlir::Block* block);
// A copy after the block, with the same successors.
mlir::Block* CloneBlock(Editor& editor, Facts& facts, mlir::Block* block);

// Whether the value is an i1 on which a new branch before `point` is defined:
// it is not poison, or the program branches on it nearby anyway.
bool IsSafeToBranchOn(const Facts& facts, mlir::Value condition,
                      mlir::Operation* point);
// Such a value, for a branch whose direction does not matter. Null when it
// cannot.
mlir::Value ObtainAnyCondition(FuzzerContext& context, mlir::Operation* point);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_EDGES_H_
