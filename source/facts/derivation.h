#ifndef SOURCE_FACTS_DERIVATION_H_
#define SOURCE_FACTS_DERIVATION_H_

#include <optional>

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/IR/ConstantRange.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Value.h"

// What follows from a value's definition alone. None of this asks MLIR's
// folders or range analysis, which are under test.

namespace morph {

// The width of an integer or index, or of a vector's such elements; else 0.
unsigned IntegerWidth(mlir::Type type);

// The number, or dense numbers, that a constant op gives; else null.
// Specialisation constants and poison are not literals.
mlir::TypedAttr LiteralOf(mlir::Value value);

// The one integer that a constant holds, in each lane if it has several.
std::optional<llvm::APInt> UniformInteger(mlir::Attribute constant);

llvm::ConstantRange RangeOfConstant(mlir::TypedAttr constant);

llvm::ConstantRange DeriveRange(
    mlir::Value value,
    llvm::function_ref<llvm::ConstantRange(mlir::Value)> range_of);

bool DeriveNotPoison(mlir::Value value,
                     llvm::function_ref<bool(mlir::Value)> is_not_poison);

// Whether the op has an overflow, exactness, sign or fast-math flag, any of
// which can make poison.
bool HasPoisonFlags(mlir::Operation* op);

}  // namespace morph

#endif  // SOURCE_FACTS_DERIVATION_H_
