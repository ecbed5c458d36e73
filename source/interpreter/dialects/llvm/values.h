// Values of the `llvm` dialect's types. A pointer or an aggregate that another
// dialect made poison has `Value::Kind::kNone`, which all users must accept.

#ifndef SOURCE_INTERPRETER_DIALECTS_LLVM_VALUES_H_
#define SOURCE_INTERPRETER_DIALECTS_LLVM_VALUES_H_

#include <cstdint>
#include <vector>

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "mlir/IR/Attributes.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/machine/machine.h"
#include "source/interpreter/values/value.h"

namespace morph::interpreter::llvm_dialect {

// Pays for visiting, or holding, every part of a value of `layout`.
bool PayForValue(Machine& machine, const TypeLayout& layout);

// A value from one call of `leaf` for each scalar or pointer within, in order.
Value BuildValue(Machine& machine, const TypeLayout& layout,
                 llvm::function_ref<Value(const TypeLayout&)> leaf);
// Appends the scalars and pointers within `value`.
void Flatten(const Value& value, std::vector<Value>& leaves);

Value PoisonOf(Machine& machine, const TypeLayout& layout);
Value ZeroOf(Machine& machine, const TypeLayout& layout);
// One value that `undef` may take: an open choice, or zero by option.
Value UndefOf(Machine& machine, const TypeLayout& layout);

// The value of a constant's or a global's attribute.
Value ConstantOf(Machine& machine, const TypeLayout& layout,
                 mlir::Attribute attribute);

// Whether `value` has the representation of `layout`.
bool Conforms(const Value& value, const TypeLayout& layout);

// The bits of `scalars`, which are equally wide, cut into `count` scalars of
// `width` bits as a store and a load would. Missing bits are zero.
std::vector<Value> Regroup(Machine& machine, llvm::ArrayRef<Value> scalars,
                           unsigned width, uint64_t count);

// Whether the first operand and result of `op` are both scalars, or vectors of
// one length. The verifier lets most casts change that.
bool KeepsLanes(mlir::Operation* op);

// The lanes of a vector, or else the value itself.
inline llvm::ArrayRef<Value> Lanes(const Value& value) {
  return value.kind() == Value::Kind::kElements ? value.elements()
                                                : llvm::ArrayRef(value);
}

}  // namespace morph::interpreter::llvm_dialect

#endif  // SOURCE_INTERPRETER_DIALECTS_LLVM_VALUES_H_
