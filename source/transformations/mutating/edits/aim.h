#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_AIM_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_AIM_H_

#include "source/engine/fuzzer_context.h"

namespace morph::edits {

// Where an edit is likely to give a program that runs and shows a difference.

inline constexpr llvm::StringRef kLoopNames[] = {
    "affine.for", "affine.parallel", "scf.for", "scf.parallel", "scf.forall"};

// A loop of any kind, or a linalg op that stands for loops.
bool IsLoopNest(mlir::Operation* op);

// Whether the op is a print, or part of a loop that only reads and prints.
bool OnlyObserves(mlir::Operation* op);

// What a value ends up as, from the least to the most delicate.
enum class Purpose {
  kData,
  kDivisor,
  kShiftAmount,
  // A bound, a size or a subscript.
  kExtent,
  kStep,
  kObservation,
};

// Follows the use through calls and arithmetic, for a few steps.
Purpose PurposeOf(const IndexedModule& module, mlir::OpOperand& use);

// These give null when a few tries find nothing.

// An editable op that is part of the computation. It is never in the combiner
// of a reduction, whose result would come to depend on the order.
mlir::Operation* RandomTarget(
    FuzzerContext& context, llvm::function_ref<bool(mlir::Operation*)> wanted);
mlir::Operation* RandomTargetNamed(FuzzerContext& context,
                                   llvm::ArrayRef<llvm::StringRef> names);
// A use of a number that may become any other, and passes CanSplice.
mlir::OpOperand* RandomDataUse(FuzzerContext& context);
// An op before which effects may go: mostly a loop, an access or their like.
mlir::Operation* RandomPlace(FuzzerContext& context);

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_AIM_H_
