// `builtin.unrealized_conversion_cast` between a type and what the conversion
// to the `llvm` dialect makes of it. Other dialects add their own conversions.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "llvm/ADT/STLExtras.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "source/interpreter/dialects/llvm/descriptors.h"
#include "source/interpreter/dialects/llvm/type_layout.h"
#include "source/interpreter/dialects/llvm/values.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/translate/translator.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter::llvm_dialect {
namespace {

namespace LLVM = mlir::LLVM;

// `index` becomes `i64`, `ui8` becomes `i8`, and so does an 8-bit float. An
// `index` of another width is another machine than the one that is modelled.
bool IsSameScalar(mlir::Type a, mlir::Type b) {
  a = SemanticsTable::Get().StandInFor(a);
  b = SemanticsTable::Get().StandInFor(b);
  const auto is_integer_like = [](mlir::Type type) {
    return type.isIntOrIndexOrFloat() &&
           !LLVM::isCompatibleFloatingPointType(type);
  };
  return a == b || (is_integer_like(a) && is_integer_like(b) &&
                    (a.isIntOrIndex() || b.isIntOrIndex()) &&
                    ScalarWidth(a) == ScalarWidth(b));
}

// Whether `lowered` is nested arrays of vectors, or for rank 0 a vector of one.
bool IsLoweredVector(mlir::VectorType vector, mlir::Type lowered) {
  const llvm::ArrayRef<int64_t> shape = vector.getShape();
  for (int64_t dim = 0; dim + 1 < vector.getRank(); ++dim) {
    auto array = llvm::dyn_cast<LLVM::LLVMArrayType>(lowered);
    if (!array || array.getNumElements() != shape[dim] ||
        vector.getScalableDims()[dim]) {
      return false;
    }
    lowered = array.getElementType();
  }
  auto row = llvm::dyn_cast<mlir::VectorType>(lowered);
  return row && row.getRank() == 1 &&
         row.getDimSize(0) == (shape.empty() ? 1 : shape.back()) &&
         row.isScalable() == vector.isScalable() &&
         IsSameScalar(vector.getElementType(), row.getElementType());
}

bool IsLoweredComplex(mlir::Type type, mlir::Type lowered) {
  auto complex = llvm::dyn_cast<mlir::ComplexType>(type);
  auto pair = llvm::dyn_cast<LLVM::LLVMStructType>(lowered);
  return complex && pair && pair.getBody().size() == 2 &&
         llvm::all_of(pair.getBody(), [&](mlir::Type part) {
           return IsSameScalar(part, complex.getElementType());
         });
}

// Whether values of the two types are represented alike.
bool IsSameRepresentation(mlir::Type from, mlir::Type to) {
  auto shaped_from = llvm::dyn_cast<mlir::ShapedType>(from);
  auto shaped_to = llvm::dyn_cast<mlir::ShapedType>(to);
  if (llvm::isa<mlir::VectorType, mlir::TensorType>(from) && shaped_to) {
    return shaped_from.clone(shaped_to.getElementType()) == shaped_to &&
           IsSameScalar(shaped_from.getElementType(),
                        shaped_to.getElementType());
  }
  return IsSameScalar(from, to) || IsLoweredComplex(from, to) ||
         IsLoweredComplex(to, from);
}

Semantics LowerVector(const TypeLayout& layout) {
  return [&layout](Execution& execution) {
    const Value* next = execution.operand(0).elements().data();
    execution.SetResult(BuildValue(execution.machine(), layout,
                                   [&](const TypeLayout&) { return *next++; }));
  };
}

// Appends the scalars of `value`, whose parts may be poison as a whole.
void AppendScalars(Machine& machine, const TypeLayout& layout,
                   const Value& value, std::vector<Value>& scalars) {
  if (layout.is_leaf()) return scalars.push_back(value);
  if (value.is_poison()) return Flatten(PoisonOf(machine, layout), scalars);
  for (const auto [index, member] : llvm::enumerate(value.elements())) {
    AppendScalars(machine, layout.member(index), member, scalars);
  }
}

Semantics RaiseVector(const TypeLayout& layout, mlir::VectorType type) {
  return [&layout, type](Execution& execution) {
    Machine& machine = execution.machine();
    std::vector<Value> scalars;
    if (!PayForValue(machine, layout)) return;
    AppendScalars(machine, layout, execution.operand(0), scalars);
    if (execution.stopped()) return;
    execution.SetResult(
        Value::Elements(VectorShape(machine, type), std::move(scalars)));
  };
}

Semantics PrepareCast(Machine& machine, mlir::Type from, mlir::Type to) {
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(from);
      vector && IsLoweredVector(vector, to)) {
    const TypeLayout* layout = LayoutOf(machine, to);
    return layout == nullptr ? nullptr : LowerVector(*layout);
  }
  if (auto vector = llvm::dyn_cast<mlir::VectorType>(to);
      vector && IsLoweredVector(vector, from)) {
    const TypeLayout* layout = LayoutOf(machine, from);
    return layout == nullptr ? nullptr : RaiseVector(*layout, vector);
  }
  if (auto memref = llvm::dyn_cast<mlir::BaseMemRefType>(from);
      memref && IsDescriptorOf(machine, memref, to)) {
    return [&machine, memref](Execution& execution) {
      execution.SetResult(ToDescriptor(machine, memref, execution.operand(0)));
    };
  }
  if (auto memref = llvm::dyn_cast<mlir::BaseMemRefType>(to);
      memref && IsDescriptorOf(machine, memref, from)) {
    return [&machine, memref](Execution& execution) {
      execution.SetResult(
          FromDescriptor(machine, memref, execution.operand(0)));
    };
  }
  return nullptr;
}

void TranslateConversionCast(mlir::UnrealizedConversionCastOp op,
                             Translator& translator) {
  if (op->getNumOperands() != 1 || op->getNumResults() != 1) {
    return translator.EmitUnsupported("of several values");
  }
  const mlir::Type from = op->getOperand(0).getType();
  const mlir::Type to = op->getResult(0).getType();
  if (IsSameRepresentation(from, to)) {
    return translator.EmitMoves(op->getResults(), op->getOperands());
  }
  Semantics cast = PrepareCast(translator.machine(), from, to);
  if (!cast) cast = SemanticsTable::Get().FindConversion(op);
  if (!cast) return translator.EmitUnsupported("between these types");
  translator.EmitSemantics(std::move(cast));
}

const RegisterSemantics kConversionCasts([](SemanticsTable& table) {
  table.AddTranslated(TranslateConversionCast);
});

}  // namespace
}  // namespace morph::interpreter::llvm_dialect
