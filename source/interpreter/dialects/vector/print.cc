#include <cstdint>

#include "llvm/ADT/ArrayRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "source/interpreter/machine/semantics_table.h"
#include "source/interpreter/values/printing.h"
#include "source/interpreter/values/types.h"

namespace morph::interpreter {
namespace {

namespace vector = mlir::vector;

void PrintScalar(Machine& machine, const Value& value, mlir::Type type) {
  if (const llvm::fltSemantics* format = FloatFormat(type)) {
    PrintFloat(machine, value, *format);
    return;
  }
  const bool is_unsigned =
      type.isIndex() || type.isUnsignedInteger() || type.isInteger(1);
  PrintInteger(machine, value,
               is_unsigned ? Signedness::kUnsigned : Signedness::kSigned);
}

void PrintVector(Machine& machine, const Value& value, mlir::Type type) {
  // A vector of rank 0 is printed as one of size 1.
  const Shape shape = value.shape().empty() ? Shape{1} : Shape(value.shape());
  const Value* next = value.elements().data();
  machine.ForEachIndex(shape, [&](llvm::ArrayRef<int64_t> indices) {
    size_t dim = shape.size();
    while (dim > 0 && indices[dim - 1] == 0) --dim;
    if (dim > 0) PrintPunctuation(machine, ", ");
    for (; dim < shape.size(); ++dim) PrintPunctuation(machine, "( ");
    PrintScalar(machine, *next++, type);
    for (; dim > 0 && indices[dim - 1] == shape[dim - 1] - 1; --dim) {
      PrintPunctuation(machine, " )");
    }
  });
}

const char* Text(vector::PrintPunctuation punctuation) {
  switch (punctuation) {
    case vector::PrintPunctuation::NoPunctuation:
      return "";
    case vector::PrintPunctuation::NewLine:
      return "\n";
    case vector::PrintPunctuation::Comma:
      return ", ";
    case vector::PrintPunctuation::Open:
      return "( ";
    case vector::PrintPunctuation::Close:
      return " )";
  }
  llvm_unreachable("unknown punctuation");
}

void Print(vector::PrintOp op, Execution& execution) {
  Machine& machine = execution.machine();
  if (const auto text = op.getStringLiteral()) {
    // The lowering passes a C string, and adds no newline.
    PrintString(machine,
                text->strref().take_until([](char c) { return c == '\0'; }));
    return;
  }
  if (op.getSource()) {
    const mlir::Type type = op.getSource().getType();
    const mlir::Type scalar = mlir::getElementTypeOrSelf(type);
    if (!scalar.isIntOrIndexOrFloat()) {
      execution.Unsupported("of elements that are not numbers");
    } else if (llvm::isa<mlir::VectorType>(type)) {
      PrintVector(machine, execution.operand(0), scalar);
    } else {
      PrintScalar(machine, execution.operand(0), scalar);
    }
  }
  PrintPunctuation(machine, Text(op.getPunctuation()));
}

const RegisterSemantics kVectorPrint([](SemanticsTable& table) {
  table.Add(Print);
});

}  // namespace
}  // namespace morph::interpreter
