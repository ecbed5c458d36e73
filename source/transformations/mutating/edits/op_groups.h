#ifndef SOURCE_TRANSFORMATIONS_MUTATING_EDITS_OP_GROUPS_H_
#define SOURCE_TRANSFORMATIONS_MUTATING_EDITS_OP_GROUPS_H_

#include "mlir/IR/Operation.h"

namespace morph::edits {

using OpNames = llvm::ArrayRef<llvm::StringRef>;

// The exact ops whose operands and result all have the type, for the code at
// `point`. Empty for a type that has none.
OpNames UnaryOpsFor(mlir::Type type, mlir::Operation* point);
OpNames BinaryOpsFor(mlir::Type type, mlir::Operation* point);

// The ops that take the same operands and give the same results, with the op's
// own name among them; or none.
OpNames PeersOf(mlir::Operation* op);

// Those that arith and llvm have for comparing values of the type.
llvm::ArrayRef<llvm::StringRef> PredicatesFor(mlir::Type type);

bool IsShift(llvm::StringRef name);
// Of integers, and remainders too.
bool IsDivision(llvm::StringRef name);

}  // namespace morph::edits

#endif  // SOURCE_TRANSFORMATIONS_MUTATING_EDITS_OP_GROUPS_H_
