#ifndef SOURCE_REDUCE_REDUCTIONS_H_
#define SOURCE_REDUCE_REDUCTIONS_H_

#include "source/reduce/cut.h"

// A reduction offers the cuts that it can make at one op. It need not keep the
// module valid or make it smaller: such candidates are dropped untested. To add
// one, declare it here and give it a row in reducer.cc.
namespace morph::reduce {

// drop_ops.cc
void DropUnusedSymbols(mlir::Operation* op, Cut& cut);
void DropDeadCode(mlir::Operation* op, Cut& cut);
void DropLoopsAndCalls(mlir::Operation* op, Cut& cut);
void DropOpsWithUnusedResults(mlir::Operation* op, Cut& cut);
void DropFunctionBodies(mlir::Operation* op, Cut& cut);
void UnwrapModules(mlir::Operation* op, Cut& cut);

// replace_values.cc
void ReplaceOpsByConstants(mlir::Operation* op, Cut& cut);
void ReplaceOpsByOnes(mlir::Operation* op, Cut& cut);
void ReplaceOpsByArguments(mlir::Operation* op, Cut& cut);
void ForwardOperands(mlir::Operation* op, Cut& cut);
void ReuseEarlierValues(mlir::Operation* op, Cut& cut);

// control_flow.cc
void FollowKnownBranches(mlir::Operation* op, Cut& cut);
void ReplaceOpsByTheirRegions(mlir::Operation* op, Cut& cut);
void InlineCalls(mlir::Operation* op, Cut& cut);
void PickOneSuccessor(mlir::Operation* op, Cut& cut);
void ReturnEarly(mlir::Operation* op, Cut& cut);
void DropUnreachableBlocks(mlir::Operation* op, Cut& cut);
void MergeBlocks(mlir::Operation* op, Cut& cut);

// signatures.cc
void DropFunctionArguments(mlir::Operation* op, Cut& cut);
void DropFunctionResults(mlir::Operation* op, Cut& cut);
void DropBlockArguments(mlir::Operation* op, Cut& cut);
void DropRegionResults(mlir::Operation* op, Cut& cut);

// prints_and_buffers.cc
void DropPrints(mlir::Operation* op, Cut& cut);
void NarrowPrints(mlir::Operation* op, Cut& cut);
void PrintEarlierValues(mlir::Operation* op, Cut& cut);
void InitialiseBuffersStatically(mlir::Operation* op, Cut& cut);

// shapes.cc
void ShrinkDimensions(mlir::Operation* op, Cut& cut);

// attributes.cc
void DropAttributes(mlir::Operation* op, Cut& cut);
void SimplifyAffineMaps(mlir::Operation* op, Cut& cut);
void ShrinkLoopBounds(mlir::Operation* op, Cut& cut);
void ShrinkConstants(mlir::Operation* op, Cut& cut);

}  // namespace morph::reduce

#endif  // SOURCE_REDUCE_REDUCTIONS_H_
