#ifndef SOURCE_TRANSFORMATIONS_LOOPS_DEAD_CODE_H_
#define SOURCE_TRANSFORMATIONS_LOOPS_DEAD_CODE_H_

#include "source/engine/fuzzer_context.h"

namespace morph {

// Each applies steps that add an op before `before`, which is in a dead block.
Applied CopyRandomOp(FuzzerContext& context, mlir::Operation* before);
Applied AddRandomDivision(FuzzerContext& context, mlir::Operation* before);

// Adds a few ops, and mostly gives each result a use that has an effect.
void FillDeadBlock(FuzzerContext& context, mlir::Block* block);

void ReplaceDeadUse(FuzzerContext& context, mlir::OpOperand& use,
                    mlir::Value replacement);

// Whether CopyOpIntoDeadBlock takes the op: it is valid anywhere, with any
// operands of its types.
bool IsFreeToCopy(mlir::Operation* op);

inline constexpr llvm::StringRef kTrappingDivisions[] = {
    "arith.divsi",      "arith.divui",     "arith.remsi",     "arith.remui",
    "arith.floordivsi", "arith.ceildivsi", "arith.ceildivui", "index.divs",
    "index.divu",       "index.rems",      "index.remu",      "index.floordivs",
    "index.ceildivs",   "index.ceildivu",  "llvm.sdiv",       "llvm.udiv",
    "llvm.srem",        "llvm.urem"};

// An op in a dead block, or null when a few tries find none.
mlir::Operation* RandomDeadOp(FuzzerContext& context);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_LOOPS_DEAD_CODE_H_
