#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_DEAD_CODE_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_DEAD_CODE_H_

#include <cstdint>
#include <optional>

#include "source/engine/fuzzer_context.h"
#include "source/transformations/support/op_run.h"

namespace morph {

// A message's list of values for code that never runs. They are matched by
// type, so the message still applies when other steps change what is needed.
using Fillers = google::protobuf::RepeatedField<uint64_t>;

// For each type, the first filler that has it and is available before `point`.
std::optional<llvm::SmallVector<mlir::Value>> FindFillers(
    const IndexedModule& module, const Fillers& fillers, mlir::TypeRange types,
    mlir::Operation* point);
// Adds what FindFillers will need. False when it cannot.
bool ObtainFillers(FuzzerContext& context, mlir::TypeRange types,
                   mlir::Operation* point, Fillers& fillers);

// Gives each region of `wrapper` a block that ends in the op named `yield`. The
// run goes into the live one; the others are dead, and yield the fillers.
void FillSides(Editor& editor, Facts& facts, const OpRun& run,
               mlir::Operation* wrapper, unsigned live_region,
               llvm::StringRef yield, mlir::ValueRange fillers);

// Mostly false if there are tensors, as bufferization gives up on many of the
// places where they may stand.
bool WelcomesTypes(FuzzerContext& context, mlir::TypeRange types);

// The same, for all that the ops take and give.
bool WelcomesOps(FuzzerContext& context, llvm::ArrayRef<mlir::Operation*> ops);

// An editable op in a dead block, which is made if need be. Null when it
// cannot.
mlir::Operation* ObtainDeadPoint(FuzzerContext& context);

// Makes the dead op `user` use the value, if it has an operand of that type.
void OfferToDeadUse(FuzzerContext& context, mlir::Operation* user,
                    mlir::Value value);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_CONTROL_FLOW_DEAD_CODE_H_
