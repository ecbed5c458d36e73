#ifndef SOURCE_INTERPRETER_DIALECTS_SPIRV_TYPES_H_
#define SOURCE_INTERPRETER_DIALECTS_SPIRV_TYPES_H_

#include <cstdint>

#include "mlir/IR/Types.h"
#include "source/interpreter/machine/machine.h"

namespace morph::interpreter::spirv {

// Values of SPIR-V's types. A composite is an aggregate of its members. In
// memory they follow each other without gaps, which no program can observe.

// Nothing for a type that is not of scalars and pointers, or is huge.
std::optional<uint64_t> SizeOf(mlir::Type type);
// 0 for a scalar or a pointer, and for an array of unknown length.
int64_t CountMembers(mlir::Type type);
mlir::Type MemberOf(mlir::Type composite, int64_t index);
// Null if it is no pointer.
mlir::Type PointeeOf(mlir::Type type);

// A value with `leaf(type)` for each scalar and pointer in turn. The type must
// have a size.
Value BuildValue(Machine& machine, mlir::Type type,
                 llvm::function_ref<Value(mlir::Type)> leaf);
// `value`, with members even if it is poison as a whole.
Value Expanded(Machine& machine, mlir::Type type, const Value& value);
void ForEachLeaf(Machine& machine, mlir::Type type, const Value& value,
                 llvm::function_ref<void(mlir::Type, const Value&)> visit);

}  // namespace morph::interpreter::spirv

#endif  // SOURCE_INTERPRETER_DIALECTS_SPIRV_TYPES_H_
