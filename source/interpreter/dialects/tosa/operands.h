#ifndef SOURCE_INTERPRETER_DIALECTS_TOSA_OPERANDS_H_
#define SOURCE_INTERPRETER_DIALECTS_TOSA_OPERANDS_H_

#include <cstdint>

#include "mlir/IR/Operation.h"
#include "source/interpreter/machine/execution.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter::tosa {

// Reads what the ops of `tosa` are given.

Shape IntegersOf(mlir::Operation* op, llvm::StringRef attribute);
int64_t AxisOf(mlir::Operation* op);
bool IsSet(mlir::Operation* op, llvm::StringRef attribute);
bool IgnoresNans(mlir::Operation* op);
bool IsBilinear(mlir::Operation* op);

enum class Rounding : uint8_t { kSingle, kDouble, kInexact };
Rounding RoundingOf(mlir::Operation* op);

// The specification's ERROR_IF and REQUIRE. Returns whether the run goes on.
bool Require(Machine& machine, bool holds, const llvm::Twine& what);

// These end the run if the operand is not what is asked for.
bool HasRank(Execution& execution, size_t operand, size_t rank);
bool HasAxis(Execution& execution, size_t operand, int64_t axis);
Value OnlyElement(Execution& execution, size_t operand);
// The numbers of a `!tosa.shape`.
Shape ExtentsOf(Execution& execution, size_t operand);
// Only an 8-bit integer may have one that is not zero.
Value ZeroPoint(Execution& execution, size_t operand);

}  // namespace morph::interpreter::tosa

#endif  // SOURCE_INTERPRETER_DIALECTS_TOSA_OPERANDS_H_
