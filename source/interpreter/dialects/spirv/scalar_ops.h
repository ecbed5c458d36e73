#ifndef SOURCE_INTERPRETER_DIALECTS_SPIRV_SCALAR_OPS_H_
#define SOURCE_INTERPRETER_DIALECTS_SPIRV_SCALAR_OPS_H_

#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/elementwise.h"
#include "source/interpreter/values/float_ops.h"

namespace morph::interpreter::spirv {

// Registers ops of `spirv` by their names without the dialect's. What SPIR-V
// calls an undefined value is poison.

using In = llvm::ArrayRef<Value>;

// An op that works on each component. The mode is that of its first operand.
using ComponentFunction = std::function<Value(Machine&, const FloatMode&, In)>;
void AddComponentwise(SemanticsTable& table, llvm::StringRef name,
                      ComponentFunction function);

void AddInteger(SemanticsTable& table, llvm::StringRef name, IntegerOp kind);
void AddFloat(SemanticsTable& table, llvm::StringRef name, FloatOp kind);
void AddFloat(SemanticsTable& table, llvm::StringRef name, UnaryFloatOp kind);

// The flags of an integer that is computed from these.
Flags FlagsOf(In operands);
Value Number(Machine& machine, const FloatMode& mode, double number);
// The sum of the products of components, in any order.
Value Dot(Machine& machine, const FloatMode& mode, In lhs, In rhs);

}  // namespace morph::interpreter::spirv

#endif  // SOURCE_INTERPRETER_DIALECTS_SPIRV_SCALAR_OPS_H_
