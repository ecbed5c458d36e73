#ifndef SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_SWAPS_H_
#define SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_SWAPS_H_

#include "source/ir/editor.h"

namespace morph {

// Two results of an op, or two arguments of a block, change places: each takes
// the type, the uses and the id of the other.
void SwapValues(Editor& editor, mlir::Value first, mlir::Value second);
void SwapOperandsAt(Editor& editor, mlir::Operation* op, unsigned first,
                    unsigned second);

// Swaps two entries of the op's `arg_attrs` or `res_attrs`, if it has those.
void SwapEntries(Editor& editor, mlir::Operation* op, llvm::StringRef attribute,
                 unsigned first, unsigned second);

}  // namespace morph

#endif  // SOURCE_TRANSFORMATIONS_PRESERVING_FUNCTIONS_SWAPS_H_
