#ifndef SOURCE_TRANSFORMATIONS_MUTATING_UNKNOWN_OP_PIECES_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_UNKNOWN_OP_PIECES_H_

#include "source/ir/module_io.h"
#include "source/transformations/mutating/unknown_op/examples.h"

namespace morph::unknown_op {

// A top-level symbol. MLIR's own lookup stops at an unknown op.
mlir::Operation* FindSymbol(mlir::ModuleOp module, mlir::StringAttr name);

// A piece, as in any_op/piece.h, with a copy of the example and of some ops
// that feed it; or null. `take_argument` is asked for each argument that the
// piece would get.
OwnedModule CutPiece(const Examples& examples, mlir::Operation* example,
                     Random& random,
                     llvm::function_ref<bool(mlir::Type)> take_argument);

// A small module around one of the seed's unknown ops, whose name `op` gets; or
// null.
OwnedModule CutSmallSeed(mlir::ModuleOp seed, Random& random, std::string& op);

}  // namespace morph::unknown_op

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_UNKNOWN_OP_PIECES_H_
