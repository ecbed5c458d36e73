#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_PRINTING_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_PRINTING_H_

#include <cstdint>

#include "source/ir/editor.h"

namespace morph::edits {

// Prints each scalar, where new ops go. Floats are printed as bits, since text
// would round them. The type is printable with Printing::kSmallLoops.
void PrintValue(Editor& editor, mlir::Value value);

// Adds a nest of `scf.for` over the shape, whose body `build` fills.
void ForEachElement(Editor& editor, llvm::ArrayRef<int64_t> shape,
                    llvm::function_ref<void(mlir::ValueRange)> build);

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_PRINTING_H_
